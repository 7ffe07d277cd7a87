import { expect, test } from 'vitest';
import { getPaymentOptions } from '../../../src/contract/cards';
import { createBooking } from '../../../src/contract/checkout';
import { listActionItems } from '../../../src/contract/desk/action-items';
import { testStripe } from '../../../src/contract/desk/connections';
import { refundSale } from '../../../src/contract/desk/sales';
import { DAY, MINUTE } from '../../../src/domain/time';
import { checkGateway } from '../../../src/server/office/checks/gateway';
import { cards } from '../../support/cards';
import {
  atClinic,
  clinicFile,
  expectRefusal,
  june,
  passTo,
  sandboxLedger,
} from '../../support/server-clinic';
import { demoStaff } from '../../support/server-desk';
import { clinicToRestore } from '../../support/server-restore';
import { openStripe, withStripe } from '../../support/server-stripe';
import { cancelByStaff, completeVisit, refundBooking } from '../../support/server-visits';

test('a visit is held, captured and refunded, and Stripe is sent only ids and sums', async () => {
  const { server, double, client, book, billingOf } = await withStripe();
  const visit = await book();
  expect(double.ledger()).toEqual(['requires_capture 19900']);
  await completeVisit(server.context, visit.id);
  await refundBooking(server.context, visit.id, 5000);
  expect(double.ledger()).toEqual(['succeeded 19900']);
  expect(await billingOf(visit)).toMatchObject({ paid: 19900, refunded: 5000 });

  const sent = JSON.stringify(double.requests);
  for (const secret of [
    'Drip',
    'drip',
    'Pat',
    'Example',
    client.email,
    client.id,
    visit.reference,
    'telemetry',
  ])
    expect(sent).not.toContain(secret);
});

test('a late cancellation captures only the fee, and a free one lets the hold go', async () => {
  const { server, double, book } = await withStripe();
  const [late, early] = [await book(june(1, '15:00')), await book()];
  await cancelByStaff(server.context, late.id, { withFee: true });
  await cancelByStaff(server.context, early.id, { withFee: false });
  expect(double.ledger()).toEqual(['succeeded 9950', 'canceled 19900']);
});

test('a hold that would run out before the visit is placed anew, and only then let go', async () => {
  const { server, double, book, billingOf } = await withStripe();
  double.quirks.holdLasts = 2 * DAY;
  const visit = await book(june(3, '15:00'));
  await passTo(server, june(2, '19:59'));
  expect(double.ledger()).toEqual(['requires_capture 19900']);
  await passTo(server, june(2, '20:00'));
  expect(double.ledger()).toEqual(['canceled 19900', 'requires_capture 19900']);
  await passTo(server, june(3, '16:00'));
  await completeVisit(server.context, visit.id);
  expect(double.ledger()).toEqual(['canceled 19900', 'succeeded 19900']);
  expect(await billingOf(visit)).toMatchObject({ paid: 19900, authorized: 0 });
});

test('a declined renewal keeps the old hold to its end, and then the client and the desk are told', async () => {
  const { server, double, book, billingOf, items } = await withStripe();
  double.quirks.holdLasts = 2 * DAY;
  const visit = await book(june(4));
  double.quirks.declinesAll = true;
  await passTo(server, june(2, '20:00'));
  await passTo(server, june(3, '07:00'));
  expect(double.ledger()).toEqual(['requires_capture 19900', 'requires_payment_method 19900']);
  await passTo(server, june(3, '08:00'));
  expect(await billingOf(visit)).toMatchObject({ authorized: 0, needsCard: true });
  expect(await items()).toMatchObject([{ kind: 'cardDeclined' }]);
});

test('a visit that is completed after its hold ran out is charged afresh', async () => {
  const { server, double, book, billingOf } = await withStripe();
  const visit = await book();
  await passTo(server, june(9));
  expect((await billingOf(visit)).authorized).toBe(0);
  await completeVisit(server.context, visit.id);
  expect(double.ledger()).toEqual(['canceled 19900', 'succeeded 19900']);
});

test('under 50 cents is not held, and is left for the desk with no word of a decline', async () => {
  const file = clinicFile({ giftCards: [{ code: 'GIFT', value: 198.7 }] });
  const { server, double, client, pay, order, items } = await withStripe({ file });
  const visit = await pay(createBooking, await order(june(3), { codes: ['GIFT'] }));
  expect(visit.status).toBe('upcoming');
  await completeVisit(server.context, visit.id);
  expect(double.ledger()).toEqual([]);
  expect(await items()).toMatchObject([{ kind: 'paymentDue', amount: 30 }]);
  expect((await server.outbox(client.email)).filter(({ subject }) => /card/i.test(subject))).toEqual([]);
});

test('a purchase under 50 cents says why it fails', async () => {
  const { book } = await withStripe({ payments: { deposit: { amount: 0.25 } } });
  await expectRefusal(book(), 'payment.tooSmall');
});

test.each(['loses', 'ignores'])(
  'a payment and a refund that the line %s each move money once',
  async (how) => {
    const { server, double, book, wait, billingOf } = await withStripe();
    async function withNoAnswer(act) {
      double.line[how] = /POST (payment_intents|refunds)/;
      const result = await act();
      double.line[how] = undefined;
      await wait(2 * MINUTE);
      return result;
    }
    const visit = await withNoAnswer(book);
    expect(visit.status).toBe('confirming');
    await withNoAnswer(() => completeVisit(server.context, visit.id));
    await withNoAnswer(() => refundBooking(server.context, visit.id, 5000));
    expect(double.ledger()).toEqual(['succeeded 19900']);
    expect(double.refunds).toHaveLength(1);
    expect(await billingOf(visit)).toMatchObject({ paid: 19900, refunded: 5000 });
  },
);

test('a card that is saved again is one card, and pays by its newest approval', async () => {
  const { double, client, payment, book } = await withStripe();
  expect(await client.addCard(double.token(cards.visa))).toEqual(payment);
  await book();
  expect(double.methods.map(({ customer }) => !!customer)).toEqual([false, true]);
  await expectRefusal(
    client.addCard(double.token({ ...cards.visa, number: '3566002020360505' })),
    'card.brand',
  );
  expect(double.methods.at(-1).customer).toBeNull();
});

test('an Apple Pay card pays in person only just after its approval, and later with the client away', async () => {
  const card = { ...cards.visa, wallet: 'apple_pay' };
  const { server, double, client, payment, book, wait } = await withStripe({ card });
  await book(june(9));
  await wait(15 * MINUTE);
  expect((await client.call(getPaymentOptions, {})).awayOnly).toEqual([payment.cardId]);
  await expectRefusal(book(), 'card.approveAgain');
  await passTo(server, june(6));
  expect(double.ledger()).toEqual(['requires_capture 19900']);
  expect(await client.addCard(double.token(card))).toEqual(payment);
  expect((await book(june(7))).status).toBe('upcoming');
});

test('the Test button and the check tell good keys from wrong and mismatched ones', async () => {
  const { server, double } = await withStripe();
  const admin = await demoStaff(server);
  const { accountId, publishableKey } = double.keys;
  const tried = async (changes) =>
    (await admin.call(testStripe, { accountId, publishableKey, secretKey: 'STRIPE_KEY', ...changes }))
      .outcome;
  expect(await tried({})).toBe('works');
  expect(await tried({ accountId: 'acct_other' })).toBe('stripeMismatch');
  expect(await tried({ publishableKey: 'pk_live_other' })).toBe('stripeMismatch');
  expect(await tried({ publishableKey: 'sk_test_pasted' })).toBe('publishableKey');
  expect(await tried({ secretKey: { secret: 'sk_test_other' } })).toBe('stripeKey');
  expect(await tried({ secretKey: { secret: publishableKey } })).toBe('secretKey');
  expect(await tried({ secretKey: 'STRIPE_HOOK' })).toBe('unknownSecret');

  const check = async () => checkGateway(server.context, await server.context.catalogs.business('clinic'));
  expect(await check()).toMatchObject({ verdict: 'note', code: 'gatewaySandbox' });
  double.line.acceptedKey = 'rolled';
  expect(await check()).toMatchObject({ verdict: 'fail', code: 'stripeKeys' });
});

test('a secret key cannot be saved as the publishable one', async () => {
  const { server, gateway } = await withStripe();
  const file = clinicFile({ payments: { gateway: { ...gateway, publishableKey: 'sk_live_pasted' } } });
  await expect(server.apply(file)).rejects.toThrow('Never put the secret key here');
});

test('after a change of gateway, a hold is captured and refunded through the account that has it', async () => {
  const { server, double, book, billingOf, items } = await withStripe();
  const visit = await book();
  await server.apply(clinicFile());
  await completeVisit(server.context, visit.id);
  await refundBooking(server.context, visit.id, 5000);
  expect([double.ledger(), double.refunds.length]).toEqual([['succeeded 19900'], 1]);

  double.line.ignores = /./;
  await refundBooking(server.context, visit.id, 1000);
  double.line.ignores = undefined;
  await passTo(server, server.clock.now() + 2 * MINUTE);
  expect((await billingOf(visit)).refunded).toBe(6000);

  double.line.acceptedKey = 'closed';
  await refundBooking(server.context, visit.id, 2000);
  expect(await items()).toMatchObject([{ kind: 'refundDue', amount: 2000 }]);
  await (await demoStaff(server)).call(refundSale, { saleId: visit.id, amount: 2000, byHand: true });
  expect([await items(), (await billingOf(visit)).refunded]).toEqual([[], 8000]);
  expect(await sandboxLedger(server)).toEqual([]);
});

test('a restore finds what Stripe took since the backup, and its disputes', async () => {
  let clock = () => june(1, '08:00');
  const stripe = await openStripe(() => clock());
  const { double } = stripe;
  const { old, backUp, restore } = await clinicToRestore(clinicFile(), stripe);
  clock = old.clock.now;
  const client = await old.newClient();
  const payment = await client.addCard(double.token(cards.visa));
  const book = (start) => client.book({ visit: atClinic(), start, payment });
  const [paid, held] = [await book(june(2)), await book(june(3))];
  await completeVisit(old.context, paid.id);
  await backUp();
  await completeVisit(old.context, held.id);
  double.dispute(double.intents[0]);

  const server = await restore();
  await server.runJobs();
  await passTo(server, server.clock.now() + 5 * MINUTE);
  const items = await (await demoStaff(server)).call(listActionItems, {});
  expect(items.map(({ kind, booking }) => [kind, booking?.id]).sort()).toEqual([
    ['disputed', paid.id],
    ['gatewayCharged', held.id],
    ['restored', undefined],
  ]);
  expect(double.ledger()).toEqual(['succeeded 19900', 'succeeded 19900']);
});
