import { expect, test } from 'vitest';
import { listTimes } from '../../src/contract/availability';
import { listBookings } from '../../src/contract/bookings';
import { listActionItems } from '../../src/contract/desk/action-items';
import { searchBookings } from '../../src/contract/desk/bookings';
import { getCalendar } from '../../src/contract/desk/calendar';
import { findClients, listClients } from '../../src/contract/desk/clients';
import { reportNames } from '../../src/contract/desk/report-shapes';
import { getBusinessReport } from '../../src/contract/desk/reports';
import { getDay } from '../../src/contract/desk/schedule';
import { HOUR } from '../../src/domain/time';
import { personNumber } from '../support/busy-clinic';
import { atClinic } from '../support/server-clinic';
import { demoStaff } from '../support/server-desk';
import { openBusyClinic } from './databases';
import { report, rounded, timeInTurns } from './figures';

/** What people ask of a clinic with this much behind it. Each call checks its answer. */
async function callsOf({ server, regular }) {
  const desk = await demoStaff(server);
  const client = await server.newClient();
  const payment = await client.addCard();
  const timesIn = async (month) => (await server.call(listTimes, { visit: atClinic(), month })).starts;
  const free = (await timesIn('2027-12')).filter((start) => start % HOUR === 0);
  const { reference } = (await regular.call(listBookings, {})).bookings[0];
  const { firstName, lastName, email, phone } = personNumber(7);
  const month = { fromDate: '2027-09-01', toDate: '2027-09-30' };
  /** As the screen does it, for clients and for bookings. */
  async function search(search: string) {
    await desk.call(findClients, { search });
    expect((await desk.call(searchBookings, { search })).total).toBeGreaterThan(0);
  }

  return {
    Availability: async () => expect((await timesIn('2027-11')).length).toBeGreaterThan(500),
    async Booking() {
      const booking = await client.book({ visit: atClinic(), start: free.pop(), payment });
      expect(booking.status).toBe('upcoming');
    },
    async "A weekly client's appointments"() {
      expect((await regular.call(listBookings, { pageSize: 10 })).bookings).toHaveLength(10);
    },
    async "The desk's day"() {
      const { providers } = await desk.call(getDay, { date: '2027-11-02' });
      expect(providers.flatMap(({ bookings }) => bookings)).toHaveLength(400);
    },
    async "A month's reports"() {
      const read = (report) => desk.call(getBusinessReport, { report, ...month });
      for (const report of reportNames.filter((name) => name !== 'service')) await read(report);
      expect((await read('service')).tables[0].total[2]).toBe(12_000);
    },
    "The desk's action items": () => desk.call(listActionItems, {}),
    async "A month's report of what is owed"() {
      const { figures } = await desk.call(getBusinessReport, { report: 'owed', ...month });
      expect(Math.min(...figures.map(({ value }) => value))).toBeGreaterThan(0);
    },
    async "The desk's week"() {
      const { visits } = await desk.call(getCalendar, { date: '2027-11-10', view: 'week' });
      expect(visits).toHaveLength(2800);
    },
    async 'The client list'() {
      expect((await desk.call(listClients, {})).clients).toHaveLength(50);
    },
    'A search for a reference': () => search(reference),
    'A search for a full name': () => search(`${firstName} ${lastName}`),
    'A search for the end of a phone number': () => search(phone.slice(-7)),
    'A search for an email address': () => search(email),
    'A search for a last name': () => search(lastName),
    'A search for a service': () => search('drip'),
  };
}

const quick = { atMost: 1.3, rounds: 61, warmUp: 10 };
const plans = {
  Availability: { atMost: 1.3, rounds: 41, warmUp: 4 },
  Booking: { atMost: 1.3, rounds: 61, warmUp: 10 },
  "A weekly client's appointments": { atMost: 1.3, rounds: 201, warmUp: 20 },
  "The desk's day": { atMost: 1.3, rounds: 31, warmUp: 4 },
  "A month's reports": { atMost: 1.3, rounds: 11, warmUp: 2 },
  "The desk's action items": { rounds: 3, warmUp: 1 },
  "A month's report of what is owed": { atMost: 1.3, rounds: 21, warmUp: 2 },
  "The desk's week": { atMost: 1.3, rounds: 11, warmUp: 2 },
  'The client list': quick,
  'A search for a reference': quick,
  'A search for a full name': quick,
  'A search for the end of a phone number': quick,
  'A search for an email address': quick,
  'A search for a last name': quick,
  'A search for a service': quick,
};

test.each(['SQLite', 'PostgreSQL'])('ten times the history, on %s', async (engine) => {
  const now = '2027-10-31T12:00-04:00';
  const long = await openBusyClinic(engine, { pastVisits: 500_000, now, hasBalances: true });
  const short = await openBusyClinic(engine, { pastVisits: 50_000, now, hasBalances: true });
  const sides = [await callsOf(long), await callsOf(short)];

  for (const [name, { atMost, ...plan }] of Object.entries(plans)) {
    const [slow, fast] = await timeInTurns(
      sides.map((calls) => calls[name]),
      plan,
    );
    report(name, slow / fast, '×', { atMost, detail: `${rounded(slow)} ms against ${rounded(fast)} ms` });
  }
});
