import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fullTimes } from '../../src/domain/availability/capacity';
import { freeStarts } from '../../src/domain/availability/free-starts';
import { wallClock } from '../../src/domain/availability/wall-clock';
import { dayOf, MINUTE } from '../../src/domain/time';
import { visitMinutes } from '../../src/domain/visit';
import { seedOr } from '../support/seeds';

function startsOn(zone, date, [opens, closes], minutes, intervalMinutes, busy = []) {
  const clock = wallClock(zone);
  const day = dayOf(date);
  const hours = { weekly: [], dated: new Map([[day, [{ opens: opens * 60, closes: closes * 60 }]]]) };
  const window = { start: clock.instantAt(day), end: clock.instantAt(day + 2) };
  const starts = freeStarts({ hours, busy }, { clock, window, visitMinutes: minutes, intervalMinutes });
  return starts.map((start) => new Date(start).toISOString().slice(8, 16));
}

test('the hour that the clocks skip offers no start', () => {
  expect(startsOn('America/New_York', '2027-03-14', [1, 5], 60, 60)).toEqual([
    '14T06:00',
    '14T07:00',
    '14T08:00',
  ]);
});

test('the hour that the clocks repeat offers two', () => {
  expect(startsOn('America/New_York', '2027-11-07', [0, 3], 60, 60)).toEqual([
    '07T04:00',
    '07T05:00',
    '07T06:00',
    '07T07:00',
  ]);
});

test.each([
  ['America/New_York', '2027-03-13', '13T14:00'],
  ['America/New_York', '2027-03-15', '15T13:00'],
  ['America/Phoenix', '2027-03-13', '13T16:00'],
  ['America/Phoenix', '2027-03-15', '15T16:00'],
  ['Australia/Lord_Howe', '2027-10-03', '02T22:00'],
])('nine in the morning in %s on %s is %s UTC', (zone, date, first) => {
  expect(startsOn(zone, date, [9, 17], 60, 60)[0]).toBe(first);
});

test('a visit fits up to a busy time, and from its end', () => {
  const busy = [{ start: Date.parse('2027-06-01T10:30-05:00'), end: Date.parse('2027-06-01T11:30-05:00') }];
  expect(startsOn('America/Chicago', '2027-06-01', [9, 13], 60, 15, busy)).toEqual(
    ['14:00', '14:15', '14:30', '16:30', '16:45', '17:00'].map((time) => `01T${time}`),
  );
});

test('hours may run past midnight', () => {
  expect(startsOn('America/Los_Angeles', '2027-06-04', [22, 26], 90, 60)).toEqual([
    '05T05:00',
    '05T06:00',
    '05T07:00',
  ]);
});

function startsWith(weekly, minutes, intervalMinutes) {
  const window = { start: Date.parse('2027-06-01T00:00Z'), end: Date.parse('2027-06-02T06:00Z') };
  const shifts = weekly.map((day) => day.map(([from, to]) => ({ opens: from * 60, closes: to * 60 })));
  const search = { clock: wallClock('UTC'), window, visitMinutes: minutes, intervalMinutes };
  return freeStarts({ hours: { weekly: shifts }, busy: [] }, search).map((start) =>
    new Date(start).toISOString().slice(11, 16),
  );
}

test('shifts that meet or overlap are one shift', () => {
  const overnight = ['22:00', '22:45', '23:30', '00:15', '01:00'];
  expect(startsWith([[], [[22, 26]]], 60, 45)).toEqual(overnight);
  expect(startsWith([[], [[22, 24]], [[0, 2]]], 60, 45)).toEqual(overnight);
  expect(startsWith([[], [[22, 25]], [[0, 2]]], 60, 45)).toEqual(overnight);
  expect(
    startsWith(
      [
        [],
        [
          [9, 10],
          [10, 11],
        ],
      ],
      90,
      30,
    ),
  ).toEqual(['09:00', '09:30']);
  expect(
    startsWith(
      [
        [],
        [
          [9, 10],
          [10.25, 11],
        ],
      ],
      90,
      30,
    ),
  ).toEqual([]);
});

test('hours that never close offer every start', () => {
  const starts = startsWith(Array(7).fill([[0, 24]]), 60, 30);
  expect(starts).toHaveLength(60);
  expect(starts.slice(46, 49)).toEqual(['23:00', '23:30', '00:00']);
});

test('a group must be done, buffer included, by closing', () => {
  const minutes = visitMinutes([{ duration: 45, buffer: 15, extraPerPerson: 10, quantity: 3 }]);
  expect(minutes).toBe(80);
  expect(startsOn('UTC', '2027-06-01', [9, 16], minutes, 15).at(-1)).toBe('01T14:30');
});

const between = (min, max) => fc.integer({ min, max });

test('starts are within the hours, clear of busy times, and the same whichever days are asked for', () => {
  const clock = wallClock('America/New_York');
  const firstDay = dayOf('2027-03-12');
  const stretch = fc.tuple(between(0, 5760), between(1, 400)).map(([from, length]) => {
    const start = clock.instantAt(firstDay) + from * MINUTE;
    return { start, end: start + length * MINUTE };
  });
  const shift = fc
    .tuple(between(0, 95), between(1, 96))
    .map(([from, length]) => ({ opens: from * 15, closes: (from + length) * 15 }));

  fc.assert(
    fc.property(
      fc.array(shift, { maxLength: 3 }),
      fc.array(stretch),
      stretch,
      between(10, 180),
      between(15, 90),
      (shifts, busy, window, minutes, intervalMinutes) => {
        const hours = { weekly: Array(7).fill(shifts) };
        const search = { clock, visitMinutes: minutes, intervalMinutes };
        const fortnight = { start: clock.instantAt(firstDay - 7), end: clock.instantAt(firstDay + 7) };
        const expected = freeStarts({ hours, busy: [] }, { ...search, window: fortnight }).filter(
          (start) =>
            start >= window.start &&
            start < window.end &&
            !busy.some((each) => each.start < start + minutes * MINUTE && each.end > start),
        );
        expect(freeStarts({ hours, busy }, { ...search, window })).toEqual(expected);

        const days = Array.from({ length: 8 }, (_, at) => firstDay - 1 + at);
        const isOpen = (at) =>
          days.some((day) =>
            shifts.some(
              ({ opens, closes }) => clock.instantAt(day, opens) <= at && at < clock.instantAt(day, closes),
            ),
          );
        for (const start of expected) {
          for (let at = 0; at < minutes; at += 5) if (!isOpen(start + at * MINUTE)) expect.fail('closed');
        }
      },
    ),
    { seed: seedOr(20270314), numRuns: 500 },
  );
});

test('a facility is full just when one more party would overfill it', () => {
  const seating = fc
    .tuple(between(0, 30), between(1, 10), between(1, 3))
    .map(([start, length, people]) => ({ start, end: start + length, people }));
  fc.assert(
    fc.property(fc.array(seating), between(1, 6), between(1, 7), (seatings, capacity, party) => {
      const full = fullTimes(seatings, capacity, party);
      for (let at = 0; at <= 40; at++) {
        const covers = ({ start, end }) => start <= at && at < end;
        const seated = seatings.filter(covers).reduce((sum, { people }) => sum + people, 0);
        expect(full.some(covers)).toBe(seated + party > capacity);
      }
    }),
    { seed: seedOr(6) },
  );
});
