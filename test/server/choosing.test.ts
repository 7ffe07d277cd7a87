import { expect, test } from 'vitest';
import { listNearestFacilities, listTimes } from '../../src/contract/availability';
import { joinMembership } from '../../src/contract/benefits';
import { listTimesToMove, rescheduleBooking } from '../../src/contract/bookings';
import { createBooking, priceOrder } from '../../src/contract/checkout';
import { addDependent } from '../../src/contract/people';
import { saveReview } from '../../src/contract/reviews';
import { openWidget } from '../../src/contract/widget';
import { checkBusinessFile } from '../../src/server/platform/catalog/read-business-file';
import { entriesOf } from '../support/server-affiliates';
import {
  address,
  atClinic,
  clinicFile,
  drip,
  expectRefusal,
  facility,
  june,
  nurse,
  openClinic,
  timesOn,
} from '../support/server-clinic';
import { completeVisit } from '../support/server-visits';
import { request } from './guards/request';

const providers = [nurse('ana'), nurse('ben')];
const dripFor = ({ id }) => [{ serviceId: 'drip', personId: id }];
const addChild = (client) =>
  client.call(addDependent, { firstName: 'Kit', lastName: 'Example', birthDate: '2020-01-15' });

test('facilities come nearest first, with their miles', async () => {
  const albany = { key: 'albany', name: 'Albany', address: { ...address, city: 'Albany', zip: '12207' } };
  const server = await openClinic({ facilities: [facility, albany] });
  const from = async (latitude, longitude) =>
    (await server.call(listNearestFacilities, { latitude, longitude })).map(({ id, miles }) => [
      id,
      Math.round(miles),
    ]);
  expect(await from(40.75, -74)).toEqual([
    ['main', 0],
    ['albany', 132],
  ]);
  expect(await from(42.66, -73.75)).toEqual([
    ['albany', 0],
    ['main', 133],
  ]);
});

test('a client is not offered times at which they are already here, though their child is', async () => {
  const server = await openClinic({ providers });
  const client = await server.newClient();
  await client.book({ visit: atClinic(), start: june(10, '11:00') });
  const offered = await timesOn(client, 10);
  const hidden = (await timesOn(server, 10)).filter((time) => !offered.includes(time));
  expect(hidden).toEqual(['10:30', '10:45', '11:00', '11:15', '11:30']);

  const attendees = dripFor(await addChild(client));
  const { starts } = await client.call(listTimes, { visit: atClinic(), month: '2027-06', attendees });
  expect(starts).toContain(june(10, '11:00'));
  const justBefore = { visit: atClinic(), start: june(10, '10:15'), attendees: dripFor(client) };
  expect((await client.book(justBefore)).status).toBe('upcoming');
});

test.each([
  ['is at another visit', {}, june(10, '10:30'), 'person.busy'],
  ['had a dose too lately', { minDaysApart: 7 }, june(12), 'dose.tooClose'],
  ['is too young', { forms: ['nadInformedConsent'] }, june(20), 'form.underAge'],
])('the price says that someone %s, as booking would', async (_, terms, start, problem) => {
  const server = await openClinic({ providers, services: [{ ...drip, ...terms }] });
  const client = await server.newClient();
  const child = await addChild(client);
  const order = { visit: atClinic(), start, attendees: dripFor(child) };
  if (!terms.forms) await client.book({ ...order, start: june(10) });

  expect(await client.call(priceOrder, order)).toMatchObject({ problem, bill: { total: 19900 } });
  await expectRefusal(client.book(order), problem);
  expect((await client.call(priceOrder, { ...order, attendees: dripFor(client) })).problem).toBeNull();
  expect((await client.call(priceOrder, { visit: atClinic(), start })).problem ?? null).toBeNull();
});

test("the price tells nothing of another client's visits or doses", async () => {
  const server = await openClinic({ providers, services: [{ ...drip, minDaysApart: 7 }] });
  const [client, other] = [await server.newClient(), await server.newClient()];
  await other.book({ visit: atClinic(), start: june(10) });
  const order = { visit: atClinic(), start: june(10), attendees: dripFor(other) };
  expect((await client.call(priceOrder, order)).problem).toBeNull();
});

test("the price gives a member's allowance, and no more of the plan", async () => {
  const plan = { key: 'drips', name: 'Drips', price: 90, services: [{ service: 'drip', count: 2 }] };
  const server = await openClinic({ plans: [plan] });
  const client = await server.newClient();
  const order = { visit: atClinic(), start: june(10), useMembership: true };
  const allowance = async () =>
    (await request(server, { ...client, code: 'clinic' }, priceOrder, order)).data.allowance;
  expect(await allowance()).toBeNull();
  await client.call(joinMembership, {
    planId: 'drips',
    cardId: (await client.addCard()).cardId,
    expectedPrice: 9000,
  });
  await client.book({ ...order, start: june(9) });
  expect(await allowance()).toEqual({ name: 'Drips', credits: null, services: [{ id: 'drip', count: 1 }] });
});

/** Ana has the client on the 10th and somebody else on the 11th. Cy gives no drips. */
async function withAnaTaken(wish) {
  const commission = { visits: { amount: 30 } };
  const server = await openClinic({
    providers: ['ana', 'cy', 'ben'].map((key) =>
      nurse(key, { commission, email: `${key}@example.com`, ...(key === 'cy' && { services: ['fluids'] }) }),
    ),
  });
  const [client, other] = [await server.newClient(), await server.newClient()];
  const { id: bookingId, provider } = await client.book({
    visit: atClinic({ drip: 1 }, wish),
    start: june(10),
    payment: await client.addCard(),
  });
  expect(provider.id).toBe('ana');
  await other.book({ visit: atClinic({ drip: 1 }, { providerId: 'ana' }), start: june(11) });
  const { starts } = await client.call(listTimesToMove, { bookingId, month: '2027-06' });
  return {
    server,
    bookingId,
    starts,
    moveTo: (start) => client.call(rescheduleBooking, { bookingId, start }),
  };
}

test('a visit with any provider moves to whoever is free, who keeps it and earns from it', async () => {
  const { server, bookingId, starts, moveTo } = await withAnaTaken({});
  expect(starts).toContain(june(11));
  expect((await moveTo(june(11))).provider).toEqual({ id: 'ben', name: 'Nurse ben' });
  expect(await server.outbox('ben@example.com')).toHaveLength(1);
  expect(await server.outbox('ana@example.com')).toHaveLength(3);
  expect((await moveTo(june(12))).provider.id).toBe('ben');

  server.clock.set(june(12, '11:00'));
  await completeVisit(server.context, bookingId);
  expect(await entriesOf(server, 'provider ben')).toEqual([3000]);
  expect(await entriesOf(server, 'provider ana')).toEqual([]);
});

test('a visit with a chosen provider moves only to their times', async () => {
  const { starts, moveTo } = await withAnaTaken({ providerId: 'ana' });
  expect(starts).not.toContain(june(11));
  await expectRefusal(moveTo(june(11)), 'time.taken');
});

const addOn = (key) => ({ key, addOn: true, name: key, duration: 0, price: 10 });

test('an add-on goes only with a service that lists it, or that has no list', async () => {
  const services = [
    { ...drip, addOns: ['boost'] },
    { ...drip, key: 'plain', addOns: [] },
    { ...drip, key: 'open' },
    addOn('boost'),
    addOn('zinc'),
  ];
  const server = await openClinic({ services });
  const client = await server.newClient();
  const widget = await server.call(openWidget, { code: 'clinic' });
  expect(widget.services.slice(0, 3).map(({ addOnIds }) => addOnIds)).toEqual([['boost'], [], undefined]);

  const good = await client.prepare({ visit: atClinic({ drip: 1, boost: 1 }), start: june(10) });
  for (const lines of [{ drip: 1, zinc: 1 }, { plain: 1, boost: 1 }, { boost: 1 }])
    await expectRefusal(
      client.call(createBooking, { ...good, visit: atClinic(lines) }),
      'service.addOnAlone',
    );
  expect((await client.call(createBooking, good)).billing.bill.total).toBe(20900);
  expect((await client.book({ visit: atClinic({ open: 1, zinc: 1 }), start: june(11) })).status).toBe(
    'upcoming',
  );
});

test.each([
  [[{ ...drip, addOns: ['drip'] }], 'services.0.addOns.0: No service with addOn: true has the key "drip".'],
  [
    [drip, { ...addOn('zinc'), addOns: ['zinc'] }],
    'services.1.addOns.0: An add-on has no add-ons of its own.',
  ],
])('a wrong list of add-ons is named', (services, message) => {
  expect(() => checkBusinessFile(clinicFile({ services }), '.')).toThrow(message);
});

test("a business's rating is the mean of all its providers' reviews, unless reviews are off", async () => {
  const review = (rating) => ({ author: 'Al', rating, text: 'Fine.', date: '2027-01-01' });
  const rated = [nurse('ana', { reviews: [review(5), review(5)] }), nurse('ben', { reviews: [review(4)] })];
  const server = await openClinic({ providers: rated });
  const shown = async () => (await server.call(openWidget, { code: 'clinic' })).business;
  expect(await shown()).toMatchObject({ rating: 4.7, reviewCount: 3 });

  const client = await server.newClient();
  const { id } = await client.book({ visit: atClinic(), start: june(1) });
  await completeVisit(server.context, id);
  await client.call(saveReview, { bookingId: id, rating: 2, text: 'Slow.', showsName: true });
  expect(await shown()).toMatchObject({ rating: 4, reviewCount: 4 });

  await server.apply(clinicFile({ providers: rated, features: { reviews: false } }));
  expect(await shown()).toMatchObject({ rating: null, reviewCount: 0 });
});
