import { expect, test } from 'vitest';
import { getPaymentOptions } from '../../../src/contract/cards';
import { refundSale } from '../../../src/contract/desk/sales';
import { buyPackage, listPurchases } from '../../../src/contract/shop';
import { sum } from '../../../src/domain/pricing/cents';
import { DAY, HOUR, MINUTE } from '../../../src/domain/time';
import { atClinic, clinicFile, june } from '../../support/server-clinic';
import { demoStaff } from '../../support/server-desk';
import { expectReportsToAddUp, exportedPayments } from '../../support/server-reports';
import { withStripe } from '../../support/server-stripe';
import { cancelByStaff, completeVisit, refundBooking } from '../../support/server-visits';

async function paidVisit() {
  const rig = await withStripe();
  const visit = await rig.book();
  await completeVisit(rig.server.context, visit.id);
  return { ...rig, visit };
}

test('only a fresh signature under the secret is believed', async () => {
  const { server, double, hook } = await paidVisit();
  const [event] = double.events;
  expect(await double.deliver(hook, event, { secret: 'whsec_other' })).toBe(403);
  expect(await double.deliver(hook, event, { at: server.clock.now() - 6 * MINUTE })).toBe(403);
  expect((await fetch(hook, { method: 'POST', body: '{}' })).status).toBe(403);
  expect(await double.deliver(`${hook}-unknown`, event)).toBe(404);
  expect(await double.deliver(hook, { ...event, type: 'payout.paid' })).toBe(200);
});

test('events that come late, twice and backward change nothing', async () => {
  const { server, double, visit, book, hear, wait, items } = await paidVisit();
  await refundBooking(server.context, visit.id, 5000);
  await cancelByStaff(server.context, (await book(june(4))).id, { withFee: false });
  const books = () => server.db.selectFrom('paymentAttempts').selectAll().orderBy('id').execute();
  const before = [await books(), double.ledger()];
  await wait(2 * DAY);
  await hear([...double.events.toReversed(), ...double.events]);
  expect([await books(), double.ledger()]).toEqual(before);
  expect(await items()).toEqual([]);
});

test('a refund that fails later is due again, and staff return it by hand', async () => {
  const { server, double, visit, hear, items, billingOf } = await paidVisit();
  await refundBooking(server.context, visit.id, 5000);
  double.failRefund(double.refunds[0]);
  await hear(double.events.toReversed());
  await hear();
  expect(double.refunds).toHaveLength(1);
  expect((await billingOf(visit)).refunded).toBe(0);
  expect(await items()).toMatchObject([{ kind: 'refundDue', amount: 5000 }]);
  await (await demoStaff(server)).call(refundSale, { saleId: visit.id, amount: 5000, byHand: true });
  await hear();
  expect([await items(), (await billingOf(visit)).refunded]).toEqual([[], 5000]);
});

test.each([
  ['won', []],
  ['lost', [{ kind: 'disputeLost' }]],
])('a dispute is an action item until it is %s, even after a change of gateway', async (end, left) => {
  const { server, double, visit, hear, items } = await paidVisit();
  await server.apply(clinicFile());
  const dispute = double.dispute(double.intents[0]);
  const answerBy = server.clock.now() + 10 * DAY;
  await hear();
  await hear();
  expect(await items()).toMatchObject([
    { kind: 'disputed', amount: 19900, answerBy, name: 'Pat Example', booking: { id: visit.id } },
  ]);
  double.closeDispute(dispute, end);
  await hear(double.events.toReversed());
  expect(await items()).toMatchObject(left);
});

test('a lost dispute leaves the books once, with what is left of its package, and is not charged again', async () => {
  const packages = [{ key: 'six', name: 'Six', price: 900, services: [{ service: 'drip', count: 6 }] }];
  const { server, double, client, payment, book, hear, items, billingOf } = await withStripe({
    file: clinicFile({ packages }),
  });
  const visit = await book();
  await completeVisit(server.context, visit.id);
  await refundBooking(server.context, visit.id, 5000);
  await client.call(buyPackage, { packageId: 'six', expectedTotal: 90_000, cardId: payment.cardId });
  await completeVisit(server.context, (await client.book({ visit: atClinic(), start: june(4) })).id);
  for (const intent of double.intents) double.closeDispute(double.dispute(intent), 'lost');
  await hear();
  await hear();
  expect([double.intents.length, double.refunds.length]).toEqual([2, 1]);
  expect(await billingOf(visit)).toMatchObject({ paid: 19_900, refunded: 19_900, refundDue: 0 });
  expect((await client.call(listPurchases, {})).packages).toEqual([]);
  expect(await items()).toMatchObject([{ kind: 'disputeLost' }, { kind: 'disputeLost' }]);
  const payments = await exportedPayments(server, 'clinic');
  expect(sum(payments.map(({ net }) => net))).toBe(0);
  await expectReportsToAddUp(await demoStaff(server), payments, '2027-06-01', '2027-06-30');
});

test("a refund or a capture in Stripe's dashboard is shown to staff, and a cancelled hold is placed again", async () => {
  const { double, book, hear, items } = await paidVisit();
  await book(june(2));
  await book(june(4));
  const [paid, captured, cancelled] = double.intents;
  double.refund({ payment_intent: paid.id, amount: 1000, metadata: {} });
  double.capture(captured, 2000);
  double.cancel(cancelled);
  await hear();
  await hear();
  expect((await items()).map(({ kind, amount }) => `${kind} ${amount}`).sort()).toEqual([
    'paidOutside 2000',
    'refundedOutside 1000',
  ]);
  expect(double.ledger().slice(2)).toEqual(['canceled 19900', 'requires_capture 19900']);
});

test('a payment that turns up after it was given up for lost is shown to staff', async () => {
  const { double, book, wait, hear, items } = await withStripe();
  double.line.ignores = /POST payment_intents/;
  await book();
  await wait(4 * HOUR);
  const invoice = /invoice\]=(\w+)/.exec(
    double.requests.find(({ call }) => call === 'POST payment_intents').form,
  )[1];
  const [{ id: payment_method, customer }] = double.methods;
  double.pay({ amount: 19900, customer, payment_method, capture_method: 'manual', metadata: { invoice } });
  await hear();
  expect(await items()).toMatchObject([{ kind: 'paidOutside', amount: 19900 }]);
});

test('a card that the bank reissues keeps its place, under its new number and expiry', async () => {
  const { double, client, payment, hear, book } = await withStripe();
  double.reissue(double.methods[0], { last4: '4242', exp_year: 2052, fingerprint: 'new' });
  await hear();
  expect((await client.call(getPaymentOptions, {})).cards).toMatchObject([
    { id: payment.cardId, lastFour: '4242', expiry: '2052-12' },
  ]);
  expect((await book()).status).toBe('upcoming');
});
