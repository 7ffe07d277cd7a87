import { expect, test } from 'vitest';
import { selectionOf } from '../../src/blocks/booking-draft/selection';
import { stepsOf, stepToShow } from '../../src/blocks/booking-draft/steps';

const service = (id, changes = {}) => ({
  id,
  categoryId: 'iv',
  facilityPrice: 100,
  mobilePrice: 120,
  ...changes,
});

const widget = {
  kinds: ['facility', 'mobile'],
  facilities: [
    { id: 'north', serviceIds: ['drip', 'shot', 'boost'] },
    { id: 'south', serviceIds: ['drip'] },
  ],
  services: [service('drip'), service('shot', { mobilePrice: null }), service('boost', { categoryId: null })],
  provider: null,
};

const line = (id, quantity = 1) => ({ id, quantity });
const chosen = { kind: 'facility', facilityId: 'north', lines: [line('drip')], providerId: null, start: 1 };

function flow(draft, { business = widget, entries = {}, signedIn = false } = {}) {
  const whole = { lines: [], ...draft };
  const steps = stepsOf(whole, selectionOf(business, whole, entries), signedIn);
  return { names: steps.map(({ name }) => name).join(' '), show: (wanted) => stepToShow(steps, wanted) };
}

test('a call-out asks for an address, and a group for its people', () => {
  expect(flow(chosen).names).toBe('kind facility services time sign-in checkout');
  expect(flow({ kind: 'mobile', lines: [line('drip', 2)] }, { signedIn: true }).names).toBe(
    'kind address services time people checkout',
  );
});

test('a step with one option is left out', () => {
  const business = {
    ...widget,
    kinds: ['facility'],
    facilities: [widget.facilities[0]],
    provider: { id: 'ana' },
  };
  expect(flow({}, { business, signedIn: true }).names).toBe('services time checkout');
});

test.each([
  ['nothing', {}, 'kind'],
  ['everything', chosen, 'sign-in'],
  ['no time', { ...chosen, start: undefined }, 'time'],
  ['a facility that has closed', { ...chosen, facilityId: 'west' }, 'facility'],
  ['a service that is gone', { ...chosen, lines: [line('old')] }, 'services'],
  ['only an add-on', { ...chosen, lines: [line('boost')] }, 'services'],
  ['a call-out, whose address has gone with its tab', { ...chosen, kind: 'mobile' }, 'address'],
])('a draft with %s resumes where it must, whatever later step is asked for', (_, draft, step) => {
  expect([undefined, 'checkout', 'nonsense'].map(flow(draft).show)).toEqual([step, step, step]);
});

test('an earlier step can be gone back to, and one that is left out gives way to the next', () => {
  expect(['kind', 'address', 'time'].map(flow(chosen).show)).toEqual(['kind', 'services', 'time']);
});

test('a service is offered only where it has a price and a room', () => {
  const offered = (draft) => selectionOf(widget, { lines: [], ...draft }, {}).services.map(({ id }) => id);
  expect(offered({ kind: 'mobile' })).toEqual(['drip', 'boost']);
  expect(offered({ kind: 'facility', facilityId: 'south' })).toEqual(['drip']);
});

test('somebody who came for one service is offered only the ways to have it', () => {
  expect(flow({ lines: [line('shot')], givenServiceId: 'shot' }).names).toBe(
    'services time sign-in checkout',
  );
});

test('an add-on goes when no chosen service takes it', () => {
  const business = { ...widget, services: [service('drip', { addOnIds: [] }), ...widget.services.slice(1)] };
  const kept = (...ids) =>
    selectionOf(business, { ...chosen, lines: ids.map((id) => line(id)) }, {}).lines.map(
      (each) => each.service.id,
    );
  expect(kept('drip', 'boost')).toEqual(['drip']);
  expect(kept('drip', 'shot', 'boost')).toEqual(['drip', 'shot', 'boost']);
});
