import { CompiledQuery } from 'kysely';
import { expect, onTestFinished, test } from 'vitest';
import { listProviders, listTimes } from '../../src/contract/availability';
import { listBookings } from '../../src/contract/bookings';
import { reserveTime } from '../../src/contract/checkout';
import { listActionItems } from '../../src/contract/desk/action-items';
import { searchBookings } from '../../src/contract/desk/bookings';
import { getCalendar } from '../../src/contract/desk/calendar';
import { countClients, findClients, listClients } from '../../src/contract/desk/clients';
import { reportNames } from '../../src/contract/desk/report-shapes';
import { getBusinessReport } from '../../src/contract/desk/reports';
import { getDay } from '../../src/contract/desk/schedule';
import { listClientTasks } from '../../src/contract/next-steps';
import { busyClinicFile, fillClinic, personNumber } from '../support/busy-clinic';
import { queriesOf } from '../support/query-log';
import { startServer } from '../support/server';
import { atClinic, atHome, facility, june, nurse, openClinic } from '../support/server-clinic';
import { demoStaff, newStaff } from '../support/server-desk';

test('the queries for availability do not grow with providers or days', async () => {
  async function countsFor(providers: number, now: string) {
    const nurses = Array.from({ length: providers }, (_, index) => nurse(`nurse-${index}`));
    const server = await openClinic({ providers: nurses }, { now });
    const visit = atClinic();
    return [
      (await queriesOf(server, () => server.call(listTimes, { visit, month: '2027-06' }))).length,
      (await queriesOf(server, () => server.call(listProviders, { visit }))).length,
    ];
  }
  const forOneDay = await countsFor(1, '2027-06-30T12:00:00Z');
  expect(Math.min(...forOneDay)).toBeGreaterThan(0);
  expect(await countsFor(50, '2027-06-01T12:00:00Z')).toEqual(forOneDay);
});

const growing =
  /^(SCAN|SEARCH) (bookings|sales|attendees|calendar_entries|entry|payment_attempts|attempt|clients|audit_log|sale_entries|first|parent|consultations|business_clients|gift_cards|package_services|search_bookings|search_clients|found VIRTUAL)\b/;
/** A search by the business alone, or by a provider with no time, goes through every year too. */
const readsAll = /^SCAN|AUTOMATIC|\((business_id|provider_id|facility|staff_id)=\?\)/;

/** How SQLite reaches the tables that grow. */
async function stepsOf(server, queries) {
  const steps = [];
  // The plan of a plain insert lists a search for rows that refer to it, which runs only in a restore.
  for (const { sql, parameters } of queries.filter(
    (each) => !/^insert into \S+ \([^)]*\) values/.test(each.sql),
  )) {
    const { rows } = await server.db.executeQuery(CompiledQuery.raw(`explain query plan ${sql}`, parameters));
    steps.push(...rows.filter(({ detail }) => growing.test(detail)).map(({ detail }) => ({ detail, sql })));
  }
  return steps;
}

/** Those that go through a range of rows, as against finding one by its key. */
async function rangesOf(server, act) {
  const steps = await stepsOf(server, await queriesOf(server, act));
  return [
    ...new Set(
      steps
        .map(({ detail }) => detail)
        .filter(
          (detail) => !/^SEARCH .*sqlite_autoindex|audit_log_by_staff|by_mailbox|barred_clients/.test(detail),
        ),
    ),
  ];
}

// SQLite keeps no statistics, so its plan for a few rows is its plan for millions. PostgreSQL's is not.
const onSqlite = test.skipIf(process.env.TEST_DATABASE_URL);

onSqlite('no everyday call reads through the whole history', async () => {
  const server = await openClinic({ facilities: [{ ...facility, capacity: 4 }] });
  const [client, desk] = [await server.newClient(), await demoStaff(server)];
  const payment = await client.addCard();
  const queries = await queriesOf(server, async () => {
    await client.call(listTimes, { visit: atClinic() });
    await client.call(listTimes, { visit: atHome('10001') });
    await client.call(reserveTime, { visit: atClinic(), start: june(2) });
    await client.book({ visit: atClinic(), start: june(2), payment, codes: ['SAVE15'] });
    await client.call(listBookings, {});
    await client.call(listClientTasks, {});
    await desk.call(getDay, { date: '2027-06-02' });
    await desk.call(getCalendar, { date: '2027-06-02', view: 'week' });
    await desk.call(searchBookings, { clientId: client.id });
    await desk.call(listActionItems, {});
  });

  const steps = await stepsOf(server, queries);
  expect(steps.length).toBeGreaterThan(20);
  expect(steps.filter(({ detail }) => readsAll.test(detail))).toEqual([]);
});

onSqlite(
  "a page of appointments is found and counted in an index, and read in that index's order",
  async () => {
    const server = await openClinic();
    const client = await server.newClient();
    await client.book({ visit: atClinic(), start: june(2) });
    const list = () => client.call(listBookings, { pageSize: 1 });
    expect(await rangesOf(server, list)).toEqual([
      'SEARCH bookings USING COVERING INDEX bookings_by_client (client_id=? AND business_id=? AND starts_at>?)',
      'SEARCH bookings USING COVERING INDEX bookings_by_client (client_id=? AND business_id=?)',
      'SEARCH attendees USING INDEX attendees_by_guest (guest_email=?)',
    ]);

    const { sql, parameters } = (await queriesOf(server, list)).find((query) => query.sql.includes('behind'));
    const { rows } = await server.db.executeQuery(CompiledQuery.raw(`explain query plan ${sql}`, parameters));
    const history = rows.find(({ detail }) => detail.endsWith('(client_id=? AND business_id=?)'));
    expect(rows.filter(({ parent }) => parent === history.parent)).toEqual([history]);
  },
);

onSqlite('the action items read what needs staff, and not the visits of the last months', async () => {
  const server = await openClinic();
  const doctor = await newStaff(server, 'doctor');
  expect(await rangesOf(server, () => doctor.call(listActionItems, {}))).toEqual([
    'SEARCH sales USING INDEX sales_in_trouble (trouble_at>?)',
    'SEARCH payment_attempts USING INDEX payment_attempts_by_state (state=?)',
    'SEARCH bookings USING INDEX bookings_to_give (local_date>? AND local_date<?)',
    'SEARCH bookings USING COVERING INDEX bookings_by_client (client_id=? AND business_id=? AND starts_at>?)',
    'SEARCH attendees USING INDEX attendees_by_guest (guest_email=?)',
  ]);
});

/** With enough bookings that the name of their service is common. */
async function openBusyDesk() {
  const server = await startServer({ file: busyClinicFile(4) });
  onTestFinished(server.close);
  await fillClinic(server, { daysAhead: 1 });
  return { server, desk: await demoStaff(server) };
}

onSqlite("the desk's search, client list and week read no more as the years go by", async () => {
  const { server, desk } = await openBusyDesk();
  const ranges = (call, input) => rangesOf(server, () => desk.call(call, input));
  const search = personNumber(1).lastName;
  // Each search first looks at the latest few, to see whether its words are common.
  expect(await ranges(searchBookings, { search })).toEqual([
    'SCAN search_bookings',
    'SCAN found VIRTUAL TABLE INDEX 0:M1',
    'SEARCH search_bookings USING INTEGER PRIMARY KEY (rowid=?)',
  ]);
  for (const call of [findClients, listClients])
    expect(await ranges(call, { search })).toEqual([
      'SCAN search_clients',
      'SCAN found VIRTUAL TABLE INDEX 0:M1',
      'SEARCH search_clients USING INTEGER PRIMARY KEY (rowid=?)',
    ]);
  // These stop when the page is full, and ten more are counted.
  expect(await ranges(searchBookings, { search: 'drip' })).toEqual([
    'SCAN search_bookings',
    'SEARCH bookings USING COVERING INDEX bookings_by_start (starts_at>?)',
    'SCAN found VIRTUAL TABLE INDEX 0:M1',
    'SEARCH search_clients USING INTEGER PRIMARY KEY (rowid=?)',
    'SCAN bookings USING COVERING INDEX bookings_by_start',
  ]);
  // Each stops at its limit: the page by name, and the count in the order in which the rows lie.
  expect(await ranges(listClients, {})).toEqual(['SCAN clients USING INDEX clients_by_name', 'SCAN clients']);
  expect((await ranges(countClients, {})).join()).toContain('INDEX unshown_clients');
  expect(await ranges(getCalendar, { date: '2027-06-02', view: 'week' })).toEqual([
    'SEARCH bookings USING INDEX bookings_by_start (starts_at>? AND starts_at<?)',
    'SEARCH calendar_entries USING INDEX calendar_entries_by_provider (provider_id=? AND ends_at>?)',
    'SEARCH consultations USING INDEX consultations_by_business (business_id=? AND status=? AND starts_at>? AND starts_at<?)',
  ]);
});

test.runIf(process.env.TEST_DATABASE_URL)(
  'PostgreSQL can search, and list clients, through their indexes',
  async () => {
    const { server, desk } = await openBusyDesk();
    const search = personNumber(1).lastName;
    const queries = await queriesOf(server, async () => {
      await desk.call(searchBookings, { search });
      await desk.call(findClients, { search });
      await desk.call(listClients, {});
    });
    const plans = await server.context.transact({}, async (db) => {
      // With so few rows, it would otherwise read and sort them all.
      await db.executeQuery(CompiledQuery.raw('set local enable_seqscan = off; set local enable_sort = off'));
      const found = [];
      for (const { sql, parameters } of queries)
        found.push((await db.executeQuery(CompiledQuery.raw(`explain ${sql}`, parameters))).rows);
      return JSON.stringify(found);
    });
    for (const index of ['search_bookings_trigrams', 'search_clients_trigrams', 'clients_by_name'])
      expect(plans).toContain(index);
  },
);

onSqlite('a report reads the rows of its own dates', async () => {
  const server = await openClinic();
  const admin = await demoStaff(server);
  const ranges = new Set();
  for (const report of reportNames)
    for (const range of await rangesOf(server, () => admin.call(getBusinessReport, { report })))
      ranges.add(range);
  expect([...ranges].sort()).toEqual([
    // For the first booking ever, at which it stops.
    'SCAN bookings USING COVERING INDEX bookings_by_start',
    'SEARCH attempt USING INDEX payment_attempts_by_time (created_at>? AND created_at<?)',
    'SEARCH bookings USING COVERING INDEX bookings_by_start (starts_at>? AND starts_at<?)',
    'SEARCH bookings USING INDEX bookings_by_start (starts_at>? AND starts_at<?)',
    'SEARCH bookings USING INDEX bookings_with_source (business_id=? AND created_at>? AND created_at<?)',
    'SEARCH calendar_entries USING INDEX time_off_by_end (ends_at>?)',
    'SEARCH consultations USING INDEX consultations_by_business (business_id=? AND status=? AND starts_at>? AND starts_at<?)',
    // For a client's first visit.
    'SEARCH first USING COVERING INDEX bookings_by_client (client_id=? AND business_id=?)',
    // What is owed: only the gift cards and packages that are not over.
    'SEARCH gift_cards USING INDEX gift_cards_by_movement (business_id=? AND moved_on>?)',
    'SEARCH gift_cards USING INDEX gift_cards_unspent (business_id=? AND is_spent=? AND voided_at=? AND until=?)',
    'SEARCH gift_cards USING INDEX gift_cards_unspent (business_id=? AND is_spent=? AND voided_at=? AND until>?)',
    'SEARCH gift_cards USING INDEX gift_cards_unspent (business_id=? AND is_spent=? AND voided_at>?)',
    'SEARCH package_services USING INDEX package_services_by_movement (business_id=? AND moved_on>?)',
    'SEARCH package_services USING INDEX package_services_unspent (business_id=? AND is_spent=? AND good_until=?)',
    'SEARCH package_services USING INDEX package_services_unspent (business_id=? AND is_spent=? AND good_until>?)',
    'SEARCH sale_entries USING INDEX sale_entries_by_balance (item=?)',
    'SEARCH sale_entries USING INDEX sale_entries_by_date (business_id=? AND account=? AND date>? AND date<?)',
  ]);
});
