import { expect, test } from 'vitest';
import { usZones, zoneFor } from '../../src/domain/state-zones';
import { stateNames } from '../../src/domain/us-states';

test.each([
  ['CO', 'UTC', 'America/Denver'],
  ['CO', 'America/New_York', 'America/Denver'],
  ['CO', 'America/Phoenix', 'America/Denver'],
  ['CO', '', 'America/Denver'],
  ['AZ', 'America/Los_Angeles', 'America/Phoenix'],
  ['ID', 'America/Boise', 'America/Boise'],
  ['MI', 'America/Detroit', 'America/Detroit'],
  ['TX', 'America/Denver', 'America/Denver'],
  ['TX', 'Europe/Lisbon', 'America/Chicago'],
  [undefined, 'Europe/Lisbon', 'Europe/Lisbon'],
])('a clinic in %s that is set up from "%s" keeps the time of %s', (state, from, zone) => {
  expect(zoneFor(state, from)).toBe(zone);
});

test('every state has a zone', () => {
  for (const state of stateNames.keys()) expect(usZones, state).toContain(zoneFor(state, 'Asia/Tokyo'));
});
