import { expect, test } from 'vitest';
import { getBooking, getReceipt } from '../../../src/contract/bookings';
import {
  completeVisit,
  getDeskBooking,
  markNoShow,
  markPaid,
  moveBooking,
  undoNoShow,
} from '../../../src/contract/desk/bookings';
import { refundSale } from '../../../src/contract/desk/sales';
import { atClinic, drip, june, openClinic } from '../../support/server-clinic';
import { demoStaff, workUntil } from '../../support/server-desk';
import { readPdf } from '../../support/server-forms';

/** A visit with a deposit of $100.00, and a late fee of 50%. */
async function booked(service: object, cardOnFile = false) {
  const server = await openClinic({
    services: [{ ...drip, ...service }],
    groupDiscount: undefined,
    payments: { gateway: { kind: 'sandbox' }, deposit: { amount: 100 }, cardOnFile, atVisit: true },
  });
  const [client, admin] = [await server.newClient(), await demoStaff(server)];
  const payment = { ...(await client.addCard()), ...(cardOnFile && { method: 'atVisit' }) };
  const { id } = await client.book({ visit: atClinic(), start: june(1), payment });
  return {
    server,
    refund: (amount: number, more = {}) => admin.call(refundSale, { saleId: id, amount, ...more }),
    async act(call, more = {}) {
      await workUntil(server, Math.max(server.clock.now(), june(1, '10:10')));
      await admin.call(call, { bookingId: id, ...more });
    },
    /** In dollars: all that has been charged, all that has gone back, and what is held. */
    async money() {
      const { paid, refunded, authorized } = (await client.call(getBooking, { id })).billing;
      return [paid / 100, refunded / 100, authorized / 100];
    },
    /** What the client's bill, the desk's list and the receipt say is still to go back. */
    async waiting() {
      const { payments } = await admin.call(getDeskBooking, { id });
      const { text } = await readPdf(await client.call(getReceipt, { id }));
      return [
        (await client.call(getBooking, { id })).billing.refundWaiting,
        payments.find(({ state }) => state === 'waiting')?.amount,
        text.match(/To be refunded (\S+)/)?.[1],
      ];
    },
    lastMail: async () => (await server.outbox(client.email)).at(-1).text.replace(/\s+/g, ' '),
  };
}

test('handing back part of a deposit changes neither the hold nor what the visit charges', async () => {
  const { refund, act, money } = await booked({ price: 400 });
  await refund(2000, { byHand: true });
  expect(await money()).toEqual([100, 20, 300]);
  await act(completeVisit);
  expect(await money()).toEqual([400, 20, 0]);
});

test.each([
  ['a fee above the deposit', { price: 400 }, 200],
  ['a fee that is the deposit', { price: 150 }, 100],
  ['a deposit above the estimate', { price: 13, unit: 'unit' }, 100],
])('with %s, a no-show does not take back what was handed back', async (_, service, charged) => {
  const { server, refund, act, money } = await booked(service);
  await refund(2000, { byHand: true });
  await act(markNoShow);
  await workUntil(server, june(4));
  expect(await money()).toEqual([charged, 20, 0]);
});

test('what was handed back stays given up when the no-show is undone', async () => {
  const { refund, act, money } = await booked({ price: 400 });
  await refund(2000, { byHand: true });
  for (const call of [markNoShow, undoNoShow, completeVisit]) await act(call);
  const [paid, refunded] = await money();
  expect(paid - refunded).toBe(380);
});

test('what was handed back after the start stays given up too', async () => {
  const { server, refund, act, money } = await booked({ price: 400 });
  await workUntil(server, june(1, '10:05'));
  await refund(2000, { byHand: true });
  for (const call of [markNoShow, undoNoShow, completeVisit]) await act(call);
  expect(await money()).toEqual([400, 20, 0]);
});

test('undoing a no-show says that a refund which was waiting counts toward the visit', async () => {
  const { refund, act, money, lastMail } = await booked({ price: 150 });
  await act(markNoShow);
  await refund(3000);
  expect(await lastMail()).toContain('We will send $30.00 back');
  await act(undoNoShow);
  expect(await lastMail()).toContain('The $30.00 that was to go back to your card counts toward the visit');
  await act(completeVisit);
  expect(await money()).toEqual([150, 0, 0]);
});

/** Of the $100.00 that the fee took beyond the deposit, $20.00 was handed back, so it cannot be voided. */
async function withRefundWaiting(cardOnFile = false) {
  const visit = await booked({ price: 400 }, cardOnFile);
  await visit.act(markNoShow);
  await visit.refund(2000, { byHand: true });
  await visit.act(undoNoShow);
  return visit;
}

test('a refund that waits before a visit is shown and mailed, and the hold does not wait for it', async () => {
  const { server, money, waiting, lastMail } = await withRefundWaiting();
  expect(await waiting()).toEqual([8000, 8000, '$80.00']);
  expect(await money()).toEqual([200, 20, 300]);
  expect(await lastMail()).toMatch(
    /We will send \$80.00 back.*\$80.00 of it counts toward the visit instead/,
  );

  const mails = (await server.outbox()).length;
  await workUntil(server, june(3));
  expect(await waiting()).toEqual([0, undefined, undefined]);
  expect(await money()).toEqual([200, 100, 300]);
  expect((await server.outbox()).slice(mails).filter(({ subject }) => /refund/i.test(subject))).toEqual([]);
});

test('completing the visit first sets the refund that waits against it', async () => {
  const { server, act, money, waiting } = await withRefundWaiting();
  await act(completeVisit);
  await workUntil(server, june(3));
  expect(await waiting()).toEqual([0, undefined, undefined]);
  expect(await money()).toEqual([420, 20, 0]);
});

test('handing back the refund that waits does not lower the price of the visit', async () => {
  const { act, refund, money, lastMail } = await withRefundWaiting();
  await refund(8000, { byHand: true });
  expect(await lastMail()).toContain('That takes the place of $80.00');
  await act(completeVisit);
  expect(await money()).toEqual([500, 100, 0]);
});

test('nor does it once the visit has been moved, missed again and restored', async () => {
  const { server, act, refund, money } = await withRefundWaiting();
  await refund(8000, { byHand: true });
  await act(moveBooking, { start: june(2) });
  await workUntil(server, june(2, '10:10'));
  await act(markNoShow);
  await refund(5000, { byHand: true });
  for (const call of [undoNoShow, completeVisit]) await act(call);
  const [paid, refunded] = await money();
  expect(paid - refunded).toBe(400);
});

test('handing back the refund that waits leaves no debt on a visit that was paid ahead at the desk', async () => {
  const { server, act, refund, money, waiting, lastMail } = await withRefundWaiting(true);
  await act(markPaid, { amount: 30_000 });
  await refund(3000, { byHand: true });
  expect(await waiting()).toEqual([5000, 5000, '$50.00']);
  expect(await lastMail()).toContain('That takes the place of $30.00');
  await workUntil(server, june(3));
  expect(await money()).toEqual([500, 100, 0]);
});

test('a visit that is paid ahead at the desk still gets its refund, as the mail says', async () => {
  const { server, act, money, lastMail } = await withRefundWaiting(true);
  expect(await lastMail()).toContain('If the visit takes place before then and is still unpaid, $80.00');
  await act(markPaid, { amount: 30_000 });
  await act(completeVisit);
  await workUntil(server, june(3));
  expect(await money()).toEqual([500, 100, 0]);
});

test('a no-show’s mail accounts for what was handed back of the fee', async () => {
  const { refund, act, lastMail } = await booked({ price: 400 });
  await refund(2000, { byHand: true });
  await act(markNoShow);
  expect(await lastMail()).toMatch(
    /fee is \$200.00. We keep \$80.00 .* charging \$100.00 .* not ask again for \$20.00 that we refunded/,
  );
});

test('a second no-show says that it keeps the refund that was waiting', async () => {
  const { act, lastMail } = await withRefundWaiting();
  await act(markNoShow);
  expect(await lastMail()).toContain(
    'We keep $180.00 that you have already paid. That includes $80.00 that was to go back',
  );
});
