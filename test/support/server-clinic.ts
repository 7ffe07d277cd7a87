import { expect, onTestFinished, vi } from 'vitest';
import { listTimes } from '../../src/contract/availability';
import { startServer } from './server';

export const nurse = (key, changes = {}) => ({
  key,
  name: `Nurse ${key}`,
  licenses: [{ state: 'NY' }],
  hours: { main: { 'mon-sun': '09:00-17:00' }, callOuts: { 'mon-sun': '09:00-17:00' } },
  ...changes,
});

export const address = { line1: '1 Example Street', city: 'New York', state: 'NY', zip: '10001' };

export const facility = { key: 'main', name: 'Main Clinic', address };

export const drip = {
  key: 'drip',
  category: 'iv',
  name: { en: 'Drip', fr: 'Perfusion éclair' },
  duration: 45,
  buffer: 15,
  extraPerPerson: 10,
  price: 199,
  callOutPrice: 199,
};

/** A small business in New York with round numbers, and whatever a test changes about it. */
export const clinicFile = (changes = {}) => ({
  format: 1,
  businesses: [
    {
      code: 'clinic',
      name: 'Example Clinic',
      phone: '(212) 555-0100',
      email: 'desk@example.com',
      state: 'NY',
      timeZone: 'America/New_York',
      allowedOrigins: ['https://www.example.com'],
      scheduling: { noticeMinutes: 0, horizonDays: 365, maxUpcoming: 1000 },
      cancellation: { freeHours: 24, feePercent: 50 },
      payments: { gateway: { kind: 'sandbox' }, tips: true },
      facilities: [facility],
      callOuts: {
        baseZip: '10001',
        radiusMiles: 15,
        bands: [
          { upToMiles: 5, minutes: 15, fee: 25 },
          { upToMiles: 15, minutes: 30, fee: 40 },
        ],
      },
      categories: [{ key: 'iv', name: 'IV therapy' }],
      services: [
        drip,
        { key: 'fluids', category: 'iv', name: 'Fluids', duration: 60, price: 149, callOutPrice: 149 },
        { key: 'boost', addOn: true, name: 'Boost', duration: 0, price: 35, callOutPrice: 35 },
      ],
      providers: [nurse('ana')],
      groupDiscount: { people: 2, percent: 10 },
      promoCodes: [{ code: 'SAVE15', percent: 15 }],
      giftCards: [{ code: 'GIFT', value: 50 }],
      ...changes,
    },
  ],
});

/** A server for that business, closed when the test ends. It is 8 AM there, on Tuesday, June 1, 2027. */
export async function openClinic(changes = {}, options = {}) {
  const server = await startServer({ file: clinicFile(changes), ...options });
  onTestFinished(server.close);
  return server;
}

const linesOf = (quantities) => Object.entries(quantities).map(([id, quantity]) => ({ id, quantity }));

export const atClinic = (quantities = { drip: 1 }, more = {}) => ({
  kind: 'facility',
  facilityId: 'main',
  lines: linesOf(quantities),
  ...more,
});

export const atHome = (zip, quantities = { drip: 1 }) => ({
  kind: 'mobile',
  zip,
  lines: linesOf(quantities),
});

/** A time in New York in June 2027. */
export const june = (day: number, time = '10:00') =>
  Date.parse(`2027-06-${String(day).padStart(2, '0')}T${time}-04:00`);

/** The free starts on one day of June 2027, as a clock in New York shows them. */
export async function timesOn(caller, day: number, visit = atClinic()) {
  const { starts } = await caller.call(listTimes, { visit, month: '2027-06' });
  return starts
    .filter((start) => start >= june(day, '00:00') && start <= june(day, '23:59'))
    .map((start) =>
      new Date(start).toLocaleTimeString('en-GB', { timeZone: 'America/New_York', timeStyle: 'short' }),
    );
}

export const expectRefusal = (pending: Promise<unknown>, code: string) =>
  expect(pending).rejects.toMatchObject({ code });

export const expectFault = (pending: Promise<unknown>, field: string, message: string) =>
  expect(pending).rejects.toMatchObject({
    code: 'request.invalid',
    status: 400,
    fields: [{ field, message }],
  });

/** How many of these ended each way: `ok`, or the code of a refusal. */
export async function tally(pending: Promise<unknown>[]) {
  const counts = {};
  for (const result of await Promise.allSettled(pending)) {
    const outcome = result.status === 'fulfilled' ? 'ok' : result.reason.code;
    counts[outcome] = (counts[outcome] ?? 0) + 1;
  }
  return counts;
}

/** What the sandbox gateway itself has on its books, oldest first. */
export const sandboxLedger = (server) =>
  server.db
    .selectFrom('sandboxTransactions')
    .select(['kind', 'state', 'amount'])
    .orderBy('invoice')
    .execute();

/** As a card that is near its limit would. */
export const declineNextHold = ({ context }) =>
  vi
    .spyOn(context.gatewayOf({ payments: { gateway: { kind: 'sandbox' } } }), 'authorize')
    .mockResolvedValueOnce({ outcome: 'declined', reason: 'declined' });

/** Moves the clock, and runs the jobs that fall due. */
export async function passTo(server, time: number | string) {
  server.clock.set(time);
  await server.runJobs();
}
