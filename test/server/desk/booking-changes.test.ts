import { isDeepStrictEqual } from 'node:util';
import { sql } from 'kysely';
import { expect, onTestFinished, test } from 'vitest';
import { cancelBooking, rescheduleBooking } from '../../../src/contract/bookings';
import { completeVisit, getDeskBooking, markPaid, refundBooking } from '../../../src/contract/desk/bookings';
import { markArrived } from '../../../src/contract/desk/calendar';
import { listBookingChanges } from '../../../src/contract/desk/changes';
import { saveClientNote } from '../../../src/contract/desk/client-notes';
import { correctClient } from '../../../src/contract/desk/clients';
import { getScreening, liftScreening } from '../../../src/contract/desk/screenings';
import { closeChangeList } from '../../../src/server/office/changes/positions';
import { cards, sandboxToken } from '../../support/cards';
import { startServer } from '../../support/server';
import { atClinic, expectRefusal, june, openClinic } from '../../support/server-clinic';
import { demoStaff } from '../../support/server-desk';
import { sign } from '../../support/server-forms';
import { newKey } from '../../support/server-keys';
import { inAustin } from '../../support/server-virtual';

const visit = atClinic();

/** Other software, which keeps a cursor. `read` goes to the end of the list. */
function readerWith(key, limit = 100) {
  const reader = {
    cursor: null,
    async read() {
      const found = { ids: [], removed: [], isFromStart: false };
      for (let hasMore = true; hasMore; ) {
        const page = await key.call(listBookingChanges, { cursor: reader.cursor, limit });
        expect(page.bookings.length).toBeLessThanOrEqual(limit);
        found.ids.push(...page.bookings.map(({ id }) => id));
        found.removed.push(...page.removed);
        found.isFromStart ||= page.isFromStart;
        [reader.cursor, hasMore] = [page.cursor, page.hasMore];
      }
      return found;
    },
  };
  return reader;
}

async function clinicWithBookings(count: number) {
  const server = await openClinic();
  const [client, key] = [await server.newClient(), await newKey(server)];
  const ids = [];
  for (let day = 1; day <= count; day++) ids.push((await client.book({ visit, start: june(day + 7) })).id);
  return { server, client, key, ids };
}

test('it begins with every booking, misses nothing that changes between pages, and then is quiet', async () => {
  const { server, client, key, ids } = await clinicWithBookings(3);
  expect(await server.db.selectFrom('bookingTouches').selectAll().execute()).toEqual([]);
  const first = await key.call(listBookingChanges, { limit: 2 });
  expect(first).toMatchObject({
    isFromStart: true,
    hasMore: true,
    bookings: [{ id: ids[0] }, { id: ids[1] }],
  });
  await client.call(rescheduleBooking, { bookingId: ids[0], start: june(4) });
  const reader = Object.assign(readerWith(key, 2), { cursor: first.cursor });
  expect(await reader.read()).toMatchObject({ ids: [ids[2], ids[0]], isFromStart: false });
  expect((await reader.read()).ids).toEqual([]);
  // A reader who lost a reply asks again.
  expect((await Object.assign(readerWith(key), { cursor: first.cursor }).read()).ids).toEqual([
    ids[2],
    ids[0],
  ]);
});

test('a booking that falls through is named as removed, a cursor is checked, and a restore starts again', async () => {
  const { server, client, key, ids } = await clinicWithBookings(1);
  const reader = readerWith(key);
  await reader.read();
  const payment = await client.addCard(sandboxToken(cards.declinedOnPaying));
  await expectRefusal(client.book({ visit, start: june(3), payment }), 'payment.declined');
  expect(await reader.read()).toMatchObject({ ids: [], removed: [expect.any(String)] });
  await expectRefusal(key.call(listBookingChanges, { cursor: 'yesterday' }), 'request.invalid');
  await closeChangeList(server);
  expect(await reader.read()).toMatchObject({ ids, isFromStart: true });
});

test.runIf(process.env.TEST_DATABASE_URL)(
  'a change that commits after a later one is not skipped',
  async () => {
    const { server, key, ids } = await clinicWithBookings(2);
    const reader = readerWith(key);
    const change = (db, id) =>
      db.updateTable('bookings').set({ isAttending: 1 }).where('id', '=', id).execute();
    await reader.read();
    await server.context.transact({}, async (slow) => {
      await change(slow, ids[0]);
      await change(server.db, ids[1]);
      expect((await reader.read()).ids).toEqual([ids[1]]);
    });
    expect((await reader.read()).ids).toEqual([ids[0]]);
  },
);

test.runIf(process.env.TEST_DATABASE_URL)(
  'the very first reader waits for a change that is under way',
  async () => {
    const { server, key, ids } = await clinicWithBookings(1);
    const waiting = sql`select 1 from pg_locks where relation = 'booking_touches'::regclass and not granted`;
    const [first] = await server.context.transact({}, async (slow) => {
      await slow.updateTable('bookings').set({ isAttending: 1 }).where('id', '=', ids[0]).execute();
      const reply = key.call(listBookingChanges, {});
      await expect.poll(async () => (await waiting.execute(slow)).rows, { timeout: 20_000 }).not.toEqual([]);
      return [reply];
    });
    expect((await first).bookings).toMatchObject([{ isAttending: true }]);
  },
);

test('whatever alters a booking as the desk shows it, that booking is listed', async () => {
  const server = await startServer();
  onTestFinished(() => server.close());
  const [admin, doctor] = [
    await demoStaff(server, 'admin', 'demo'),
    await demoStaff(server, 'doctor', 'demo'),
  ];
  const [client, other] = [await server.newClient(), await server.newClient('other@example.com')];
  const payment = await client.addCard();
  const downtown = (...ids) => ({
    kind: 'facility',
    facilityId: 'downtown',
    lines: ids.map((id) => ({ id, quantity: 1 })),
  });
  for (const each of [client, other]) await sign(each, 'medicalConsent');
  const byCard = await client.book({ visit: downtown('athletic-recovery'), start: inAustin(1), payment });
  const atDesk = await client.book({ visit: downtown('hydration'), start: inAustin(1, '15:00') });
  const screened = await client.book({ visit: downtown('hydration', 'toradol'), start: inAustin(8) });
  const namesakes = await other.book({ visit: downtown('hydration', 'toradol'), start: inAustin(9) });
  const ids = [byCard, atDesk, screened, namesakes].map(({ id }) => id);
  const views = () => Promise.all(ids.map((id) => admin.call(getDeskBooking, { id })));
  const reader = readerWith(await newKey(server, {}, 'demo'));
  await reader.read();

  let recordId: string;
  const acts = {
    'a form is signed': () => sign(client, 'infusionConsent'),
    'an answer rules it out': async () => {
      recordId = (await sign(client, 'toradol', { answers: { drugAllergy: { yes: true } } })).id;
    },
    'that is lifted': async () => {
      const { liftable } = await doctor.call(getScreening, { recordId });
      await doctor.call(liftScreening, { recordId, exclusionIds: liftable, reason: 'A mistake' });
    },
    'a note is written': () =>
      admin.call(saveClientNote, { clientId: client.id, kind: 'note', text: 'Mornings' }),
    'the client is renamed': () =>
      admin.call(correctClient, {
        clientId: client.id,
        firstName: 'Ann',
        lastName: 'Other',
        email: client.email,
      }),
    'they arrive': () => admin.call(markArrived, { bookingId: byCard.id, hasArrived: true }),
    'it is completed': () => admin.call(completeVisit, { bookingId: byCard.id }),
    'a part is refunded': () =>
      admin.call(refundBooking, { bookingId: byCard.id, amount: 100, byHand: true }),
    'it is paid at the desk': async () => {
      const { owed } = await admin.call(completeVisit, { bookingId: atDesk.id });
      await reader.read();
      await admin.call(markPaid, { bookingId: atDesk.id, amount: owed });
    },
    'it is cancelled': () => client.call(cancelBooking, { bookingId: screened.id, expectedFee: 0 }),
  };
  let before = await views();
  for (const [name, act] of Object.entries(acts)) {
    await act();
    const after = await views();
    const changed = ids.filter((_, at) => !isDeepStrictEqual(before[at], after[at]));
    expect(changed, name).not.toEqual([]);
    if (name === 'an answer rules it out') expect(changed).toContain(namesakes.id);
    expect((await reader.read()).ids, name).toEqual(expect.arrayContaining(changed));
    before = after;
  }
});
