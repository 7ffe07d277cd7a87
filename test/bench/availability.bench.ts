import { sql } from 'kysely';
import { expect, onTestFinished, test } from 'vitest';
import { listTimes } from '../../src/contract/availability';
import { mergeStarts } from '../../src/domain/availability/free-starts';
import { wallClock } from '../../src/domain/availability/wall-clock';
import { readCalendarRecords } from '../../src/server/clinic/calendar/calendar-records';
import { providerStarts } from '../../src/server/clinic/calendar/provider-starts';
import { planVisit } from '../../src/server/clinic/calendar/visit-plan';
import { busyClinicFile, fillClinic, ZONE } from '../support/busy-clinic';
import { queriesOf } from '../support/query-log';
import { startServer } from '../support/server';
import { atClinic, drip, facility } from '../support/server-clinic';
import { report, rounded, timeInTurns } from './figures';

// The clocks go back on the 7th.
const november = { start: Date.parse('2027-11-01T00:00-04:00'), end: Date.parse('2027-12-01T00:00-05:00') };
const origin = november.start;
const openings = Int32Array.from({ length: 30 }, (_, day) => day * 1440 + (day < 6 ? 480 : 540));

const ROOMS = 38;

/** Whether a room is left, for each quarter of an hour. Every visit takes one for four quarters. */
function roomsLeft(calendars: { times: { start: number }[] }[]) {
  const held = new Uint8Array(31 * 96);
  for (const { times } of calendars) {
    for (const { start } of times) {
      const first = ((start - origin) / 900_000) | 0;
      for (let quarter = first; quarter < first + 4; quarter++) held[quarter]++;
    }
  }
  return held.map((_, at) => +(Math.max(held[at], held[at + 1], held[at + 2], held[at + 3]) < ROOMS));
}

/**
 * The least that gives the same answer, in whole minutes. It is handed the opening times, takes the visits to
 * be in order, and knows nothing of zones, licenses, holidays, travel or capacity.
 */
function bareSweep(calendars: { times: { start: number; end: number }[] }[], needsRoom: boolean) {
  const hasRoom = needsRoom && roomsLeft(calendars);
  const isFree = new Uint8Array(31 * 96);
  const each = calendars.map(({ times }) => {
    const starts = [];
    let [next, from, to] = [0, 0, 0];
    for (let day = 0; day < 30; day++) {
      for (let minute = openings[day], last = minute + 660; minute <= last; minute += 15) {
        while (to <= minute) {
          const visit = times[next++];
          from = visit ? ((visit.start - origin) / 60_000) | 0 : 1e9;
          to = visit ? ((visit.end - origin) / 60_000) | 0 : 1e9;
        }
        if (from < minute + 60 || (hasRoom && !hasRoom[(minute / 15) | 0])) continue;
        starts.push(origin + minute * 60_000);
        isFree[(minute / 15) | 0] = 1;
      }
    }
    return starts;
  });
  const all = [];
  for (let quarter = 0; quarter < isFree.length; quarter++)
    if (isFree[quarter]) all.push(origin + quarter * 900_000);
  return { each, all };
}

const withRooms = {
  facilities: [{ ...facility, resources: [{ key: 'room', name: 'Room', count: ROOMS }] }],
  services: [{ ...drip, needs: ['room'] }],
};

async function clinicWith(providers: number, days: number, changes: object) {
  const file = busyClinicFile(providers, {
    scheduling: { noticeMinutes: 0, horizonDays: days + 1 },
    ...changes,
  });
  const server = await startServer({ file, now: '2027-10-31T12:00-04:00' });
  onTestFinished(server.close);
  await fillClinic(server, { daysAhead: days });
  return { server, ask: () => server.call(listTimes, { visit: atClinic(), month: '2027-11' }) };
}

test.each([
  ['', {}],
  [', with rooms', withRooms],
])('availability for 50 providers, 30 days and 12,000 visits%s', async (variant, changes) => {
  const sweep = (calendars) => bareSweep(calendars, changes === withRooms);
  const { server, ask } = await clinicWith(50, 30, changes);
  const [business] = (await server.context.catalogs.current()).businesses;
  const plan = planVisit({ business, provider: null }, atClinic({ drip: 1 }, { people: 1 }));
  const read = () => readCalendarRecords(server.context, plan, november, {});
  function product(records) {
    const each = providerStarts(plan, wallClock(ZONE), november, records).map(({ starts }) => starts);
    return { each, all: mergeStarts(each) };
  }
  async function readPlainly() {
    const { rows } = await sql`select provider_id as id, starts_at as start, ends_at as "end"
      from calendar_entries where ends_at > ${november.start} order by provider_id, ends_at`.execute(
      server.db.withoutPlugins(),
    );
    const calendars = new Map(plan.providers.map(({ key }) => [key, { times: [] }]));
    for (const row of rows) calendars.get(row.id).times.push(row);
    return [...calendars.values()];
  }

  const records = await read();
  const calendars = plan.providers.map(({ key }) =>
    records.stops.find(({ providerId }) => providerId === key),
  );
  for (const { times } of calendars) times.sort((a, b) => a.start - b.start);
  const expected = sweep(await readPlainly());
  expect(calendars.flatMap(({ times }) => times)).toHaveLength(12_000);
  expect(expected.each.flat().length).toBeGreaterThan(500);
  if (changes === withRooms) expect(expected).not.toEqual(bareSweep(calendars, false));
  expect(sweep(calendars)).toEqual(expected);
  expect(product(records)).toEqual(expected);
  expect((await ask()).starts).toEqual(expected.all);

  const compare = (name, [ours, bare]) =>
    report(name + variant, ours / bare, '×', {
      atMost: 3,
      detail: `${rounded(ours)} ms against ${rounded(bare)} ms`,
    });
  compare(
    'Free starts, over a bare sweep',
    await timeInTurns([() => product(records), () => sweep(calendars)], { rounds: 1001, warmUp: 500 }),
  );
  const withReading = [async () => product(await read()), async () => sweep(await readPlainly())];
  compare(
    'The same, each reading the database first',
    await timeInTurns(withReading, { rounds: 31, warmUp: 5 }),
  );
  report(
    `The whole call, through HTTP${variant}`,
    (await timeInTurns([ask], { rounds: 31, warmUp: 5 }))[0],
    ' ms',
  );

  const small = await clinicWith(1, 30, changes);
  const [many, few] = [await queriesOf(server, ask), await queriesOf(small.server, small.ask)];
  report(`Queries in that call${variant}`, many.length, '', {
    atMost: few.length,
    detail: 'which one provider takes',
  });
});
