import { expect, test } from 'vitest';
import { joinMembership } from '../../../src/contract/benefits';
import { priceOrder } from '../../../src/contract/checkout';
import { listAuditEntries } from '../../../src/contract/desk/audit';
import * as desk from '../../../src/contract/desk/bookings';
import { refundSale } from '../../../src/contract/desk/sales';
import { atClinic, expectRefusal, june, openClinic, timesOn } from '../../support/server-clinic';
import { demoStaff, workUntil } from '../../support/server-desk';
import { expectReportsToAddUp, exportedPayments, readReport } from '../../support/server-reports';
import { startWebServer } from '../../support/server-web';

const plans = [{ key: 'credits', name: 'Credits', price: 90, credits: { count: 5, value: 20 } }];
const giftCards = [{ code: 'GIFT', value: 150 }];

async function missed(order = {}, changes = {}, options = {}) {
  const server = await openClinic({ plans, giftCards, ...changes }, options);
  const [client, admin] = [await server.newClient(), await demoStaff(server)];
  const payment = await client.addCard();
  await client.call(joinMembership, { planId: 'credits', cardId: payment.cardId, expectedPrice: 9000 });
  const { id: bookingId } = await client.book({ visit: atClinic(), start: june(1), payment, ...order });
  await workUntil(server, june(1, '10:10'));
  const act = (call, more = {}) => admin.call(call, { bookingId, ...more });
  await act(desk.markNoShow);
  return {
    ...{ server, client, admin, act, bookingId },
    quote: () => client.call(priceOrder, { visit: atClinic(), start: june(9), codes: ['GIFT'] }),
    lastMail: async () => (await server.outbox(client.email)).at(-1),
  };
}

test('an undone no-show has its time again, and costs its price and no more', async () => {
  const { server, client, admin, act, lastMail } = await missed();
  expect((await lastMail()).text).toContain(
    'We are charging $99.50 to your card. We are releasing $99.50 that was held on your card.',
  );
  await act(desk.refundBooking, { amount: 3000 });
  expect(await act(desk.undoNoShow)).toMatchObject({
    status: 'upcoming',
    billing: { fee: 0, paid: 9950, refunded: 9950, authorized: 19_900 },
  });
  expect((await timesOn(client, 1))[0]).toBe('11:00');
  expect((await server.outbox(client.email)).slice(-2)).toMatchObject([
    {
      subject: expect.stringContaining('no longer marked as missed'),
      text: expect.stringContaining('we may hold $199.00 on it'),
    },
    // The first $30.00 had a mail of its own.
    { text: expect.stringContaining('We have sent $69.50 back') },
  ]);
  await expectRefusal(act(desk.undoNoShow), 'booking.locked');
  const { billing } = await act(desk.completeVisit);
  expect(billing.paid - billing.refunded).toBe(19_900);
  expect((await admin.call(listAuditEntries, {})).entries.map(({ action }) => action)).toContain(
    'undidNoShow',
  );
});

test('a fee that was refunded to a gift card is no refund of the visit, once the no-show is undone', async () => {
  const { server, admin, act, quote, bookingId, lastMail } = await missed({ codes: ['GIFT'] });
  expect((await lastMail()).text).toContain('We are releasing $49.00 that was held on your card.');
  await admin.call(refundSale, { saleId: bookingId, amount: 3000, toGiftCard: true });
  await act(desk.undoNoShow);
  expect((await quote()).bill.giftCard).toBe(0);
  expect((await lastMail()).text).toContain('Spent again: $80.50 of gift card balance');
  const { billing, payments } = await act(desk.completeVisit);
  expect([billing.paid - billing.refunded, billing.giftRefunded ?? 0]).toEqual([4900, 0]);
  expect(payments.filter(({ via }) => via === 'giftCard')).toMatchObject([
    { kind: 'refund', amount: 3000 },
    { kind: 'charge', amount: 3000 },
  ]);
  const day = '2027-06-01';
  expect((await readReport(admin, 'tender', day)).toMoney).toMatchObject({
    netSales: 28_900,
    giftCardUsed: -15_000,
  });
  await expectReportsToAddUp(admin, await exportedPayments(server, 'clinic'), day, day);
});

test('a deposit that was handed back before the visit is not owed again after an undone no-show', async () => {
  const server = await openClinic({ payments: { gateway: { kind: 'sandbox' }, deposit: { amount: 50 } } });
  const [client, admin] = [await server.newClient(), await demoStaff(server)];
  const { id: bookingId } = await client.book({
    visit: atClinic(),
    start: june(1),
    payment: await client.addCard(),
  });
  await admin.call(refundSale, { saleId: bookingId, amount: 5000, byHand: true });
  await workUntil(server, june(1, '10:10'));
  for (const call of [desk.markNoShow, desk.undoNoShow]) await admin.call(call, { bookingId });
  const { billing } = await admin.call(desk.completeVisit, { bookingId });
  expect(billing.paid - billing.refunded).toBe(14_900);
});

test('a waived fee gives everything back, undoing takes it again, and webhooks hear of both', async () => {
  const peer = await startWebServer();
  const webhooks = [{ url: `${peer.url}/hook`, secretEnv: 'HOOK_SECRET', events: ['booking.changed'] }];
  const environment = { HOOK_SECRET: `whsec_${btoa('0'.repeat(32))}`, ALLOW_INTERNAL_ADDRESSES: 'true' };
  const { server, act, quote, lastMail } = await missed(
    { credits: 2, codes: ['GIFT'] },
    { webhooks },
    { environment },
  );
  expect(await act(desk.waiveNoShowFee)).toMatchObject({ status: 'incomplete', actions: ['undoNoShow'] });
  expect(await quote()).toMatchObject({ usableCredits: 5, bill: { giftCard: 15_000 } });
  expect((await lastMail()).text).toContain('2 membership credits');
  await expectRefusal(act(desk.waiveNoShowFee), 'booking.locked');

  await act(desk.undoNoShow);
  expect(await quote()).toMatchObject({ usableCredits: 3, bill: { giftCard: 0 } });
  expect((await lastMail()).text).toContain(
    'Spent again: 2 membership credits; $150.00 of gift card balance',
  );
  await server.runJobs();
  expect(peer.requests).toHaveLength(2);
});

test('a waived fee goes back to the card', async () => {
  const { act, lastMail } = await missed();
  expect((await act(desk.waiveNoShowFee)).billing).toMatchObject({ fee: 0, paid: 9950, refunded: 9950 });
  expect((await lastMail()).text).toContain('$99.50 goes back to your card.');
});

test('undoing is refused once the time or the gift card has gone to another visit', async () => {
  const { server, client, admin, act, quote } = await missed({ credits: 2, codes: ['GIFT'] });
  const other = await server.newClient();
  const walkIn = await other.book({
    visit: atClinic(),
    start: june(1, '10:30'),
    payment: await other.addCard(),
  });
  await expectRefusal(act(desk.undoNoShow), 'desk.timeGone');
  await admin.call(desk.cancelAtDesk, { bookingId: walkIn.id, withFee: false });

  const next = await client.book({
    visit: atClinic(),
    start: june(9),
    codes: ['GIFT'],
    payment: await client.addCard(),
  });
  await expectRefusal(act(desk.undoNoShow), 'desk.benefitsGone');
  await admin.call(desk.cancelAtDesk, { bookingId: next.id, withFee: false });
  await act(desk.undoNoShow);
  expect(await quote()).toMatchObject({ usableCredits: 3, bill: { giftCard: 0 } });
});
