import { expect, test } from 'vitest';
import { getBooking } from '../../../src/contract/bookings';
import { listAuditEntries } from '../../../src/contract/desk/audit';
import * as desk from '../../../src/contract/desk/bookings';
import { getDeskReceipt } from '../../../src/contract/desk/sales';
import { MINUTE } from '../../../src/domain/time';
import {
  atClinic,
  expectRefusal,
  june,
  nurse,
  openClinic,
  sandboxLedger,
  tally,
  timesOn,
} from '../../support/server-clinic';
import { demoStaff, newStaff, workUntil } from '../../support/server-desk';
import { readPdf } from '../../support/server-forms';
import { sheetOf } from '../../support/server-records';

async function booked({ byCard = true, start = june(2), changes = {} } = {}) {
  const server = await openClinic(changes);
  const [client, admin] = [await server.newClient(), await demoStaff(server)];
  const payment = byCard ? await client.addCard() : { method: 'atVisit' };
  const { id: bookingId } = await client.book({ visit: atClinic(), start, payment });
  const act = (call, input, idempotencyKey) =>
    admin.call(call, { bookingId, ...input }, idempotencyKey && { idempotencyKey });
  return {
    server,
    client,
    admin,
    bookingId,
    act,
    read: () => admin.call(desk.getDeskBooking, { id: bookingId }),
  };
}

test('a visit is started and completed on its day, which captures once', async () => {
  const { server, client, bookingId, act, read } = await booked();
  expect((await read()).actions).toEqual(['move', 'cancel']);
  await expectRefusal(act(desk.completeVisit), 'booking.locked');

  await workUntil(server, june(2, '09:55'));
  expect((await read()).actions).toEqual(['start', 'complete', 'move', 'cancel']);
  expect(await act(desk.startVisit)).toMatchObject({ status: 'inProgress', actions: ['complete', 'cancel'] });
  expect(await tally([1, 2, 3].map(() => act(desk.completeVisit, {}, 'one click')))).toEqual({ ok: 3 });
  await expectRefusal(act(desk.completeVisit), 'booking.completed');

  expect(await read()).toMatchObject({
    owed: 0,
    actions: ['refund'],
    payments: [{ kind: 'authorize' }, { kind: 'capture', state: 'approved', amount: 19900, via: 'card' }],
  });
  expect(await sandboxLedger(server)).toMatchObject([{ state: 'captured', amount: 19900 }]);
  expect((await client.call(getBooking, { id: bookingId })).billing.paid).toBe(19900);
});

test('a refund is made once for a key, waits for settlement, and never exceeds the payment', async () => {
  const { server, act, read } = await booked({ start: june(1) });
  await act(desk.completeVisit);
  await Promise.all([1, 2].map(() => act(desk.refundBooking, { amount: 5000 }, 'one click')));
  expect((await read()).refund).toMatchObject({ most: 14900, waiting: 5000 });
  await expectRefusal(act(desk.refundBooking, { amount: 15000 }), 'refund.tooMuch');
  await workUntil(server, june(3));
  expect(await read()).toMatchObject({ billing: { refunded: 5000 }, refund: { waiting: 0 } });

  const refunds = (await sheetOf(server, 'payments'))
    .map((row) => row.slice(row.indexOf('refund'), -3))
    .filter((row) => row.length > 0);
  const outcomes = refunds.map(([, state, reason]) => [state, reason]);
  expect(outcomes[0]).toEqual(['postponed', 'waitsForSettlement']);
  expect(outcomes.filter(([state]) => state !== 'postponed')).toEqual([['approved', null]]);
});

test('a visit that is paid at the desk is marked as paid, and refunded by hand', async () => {
  const { server, admin, bookingId, act } = await booked({ byCard: false, start: june(1) });
  expect(await act(desk.completeVisit)).toMatchObject({ owed: 19900, actions: ['markPaid'] });
  await expectRefusal(act(desk.markPaid, { amount: 100 }), 'desk.amountChanged');
  expect(await tally([1, 2].map(() => act(desk.markPaid, { amount: 19900 })))).toEqual({
    ok: 1,
    'desk.amountChanged': 1,
  });
  expect(await act(desk.refundBooking, { amount: 4900 })).toMatchObject({
    owed: 0,
    refund: { most: 15000 },
    payments: [
      { kind: 'charge', via: 'desk' },
      { kind: 'refund', via: 'desk' },
    ],
  });
  expect((await readPdf(await admin.call(getDeskReceipt, { id: bookingId }))).text).toMatch(
    /Paid \$199.00 Refunded -\$49.00$/,
  );
  expect(await sandboxLedger(server)).toEqual([]);
});

test('a no-show is marked once the visit has begun, and costs the fee', async () => {
  const { server, act } = await booked();
  await expectRefusal(act(desk.markNoShow), 'booking.locked');
  await workUntil(server, june(2, '10:20'));
  expect(await act(desk.markNoShow)).toMatchObject({
    status: 'incomplete',
    billing: { fee: 9950, paid: 9950 },
  });
});

test.each([
  [true, 9950],
  [false, 0],
])('cancelling late, withFee %s, takes %i', async (withFee, paid) => {
  const { server, act, read } = await booked();
  expect((await read()).cancellationFee).toBe(0);
  await workUntil(server, june(2, '08:00'));
  await expectRefusal(act(desk.cancelAtDesk, { withFee: true, expectedFee: 0 }), 'booking.feeChanged');
  const cancelled = await act(desk.cancelAtDesk, { withFee, expectedFee: 9950 });
  expect(cancelled).toMatchObject({ status: 'cancelled', billing: { paid, authorized: 0 } });
  expect(await timesOn(server, 2)).toContain('10:00');
});

test('staff move a visit past the cutoff and without notice, but not onto another', async () => {
  const { server, client, act } = await booked({ changes: { scheduling: { noticeMinutes: 240 } } });
  await client.book({ visit: atClinic(), start: june(2, '14:00') });
  await workUntil(server, june(2, '08:30'));
  expect((await act(desk.listDeskTimesToMove)).times.starts[0]).toBe(june(2, '09:00'));
  await expectRefusal(act(desk.moveBooking, { start: june(2, '14:00') }), 'time.taken');
  expect((await act(desk.moveBooking, { start: june(2, '09:00') })).start).toBe(june(2, '09:00'));
  expect((await server.outbox(client.email)).map(({ text }) => text)).toContainEqual(
    expect.stringMatching(/new time.*9:00\sAM/s),
  );
});

test('a visit goes to another provider who offers it, and everyone is told', async () => {
  const providers = ['ana', 'bo', 'cy'].map((key) => nurse(key, { email: `${key}@example.com` }));
  providers[2].services = ['fluids'];
  const { server, client, act } = await booked({ changes: { providers } });
  expect((await act(desk.listDeskTimesToMove)).providers.map(({ id }) => id)).toEqual(['ana', 'bo']);
  await expectRefusal(act(desk.moveBooking, { start: june(2), providerId: 'cy' }), 'provider.notFound');
  expect((await act(desk.moveBooking, { start: june(2), providerId: 'bo' })).provider.name).toBe('Nurse bo');

  expect(await timesOn(server, 2, atClinic({ drip: 1 }, { providerId: 'ana' }))).toContain('10:00');
  expect(await timesOn(server, 2, atClinic({ drip: 1 }, { providerId: 'bo' }))).not.toContain('10:00');
  for (const to of [client.email, 'ana@example.com', 'bo@example.com']) {
    expect((await server.outbox(to)).at(-1).text).toContain('Provider: Nurse bo');
  }
});

test('a booking offers each role only its own actions', async () => {
  const { server, bookingId } = await booked({ byCard: false, start: june(1) });
  const provider = await newStaff(server, 'provider', { providerId: 'ana' });
  expect((await provider.call(desk.getDeskBooking, { id: bookingId })).actions).toEqual([
    'start',
    'complete',
    'markPaid',
  ]);
});

test('the audit log has each deed, a polled read once, and nothing that was refused', async () => {
  const { server, client, admin, bookingId, act, read } = await booked({ byCard: false, start: june(1) });
  await read();
  await read();
  await expectRefusal(act(desk.markNoShow), 'booking.locked');
  await act(desk.markPaid, { amount: 19900 });
  server.clock.advance(11 * MINUTE);
  await read();

  const { entries, total } = await admin.call(listAuditEntries, {});
  expect(entries.map(({ action }) => action)).toEqual([
    'viewedBooking',
    'markedPaid',
    'viewedBooking',
    'signedIn',
  ]);
  expect(entries[1]).toMatchObject({
    staff: { name: 'Avery Quinn' },
    client: { id: client.id, name: 'Pat Example' },
    booking: { id: bookingId },
    amount: 19900,
    address: '127.0.0.1',
  });
  expect((await admin.call(listAuditEntries, { clientId: client.id })).total).toBe(3);
  expect(await admin.call(listAuditEntries, { page: 2 })).toMatchObject({ entries: [], total });
  await expect(server.db.deleteFrom('auditLog').execute()).rejects.toThrow('never changes');
});
