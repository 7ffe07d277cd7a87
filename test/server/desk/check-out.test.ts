import { expect, test } from 'vitest';
import { listActionItems } from '../../../src/contract/desk/action-items';
import { markPaid } from '../../../src/contract/desk/bookings';
import { refundSale } from '../../../src/contract/desk/sales';
import { checkOut } from '../../../src/contract/desk/visit-bill';
import { openPayLink, payByLink } from '../../../src/contract/pay-link';
import { DAY } from '../../../src/domain/time';
import { cards, sandboxToken } from '../../support/cards';
import { atBill, openSpa, paidOf, totalOf } from '../../support/server-bills';
import { expectRefusal, june, sandboxLedger, tally } from '../../support/server-clinic';
import { demoStaff, workUntil } from '../../support/server-desk';
import { readPdf } from '../../support/server-forms';
import { challengedCard, challengeOf, withStripe } from '../../support/server-stripe';

const receipts = async ({ server, client }) =>
  (await server.outbox(client.email)).filter(({ subject }) => subject.includes('receipt'));
const tokenIn = ({ link }) => link.url.split('#')[1];

async function botoxWithSplitTenders() {
  const spa = await openSpa({ botox: 1 });
  await spa.change('line', { id: 'botox', count: 32 });
  await spa.change('add', { id: 'boost' });
  await spa.change('discount', { off: { percent: 10 }, reason: 'First visit' });
  await spa.change('tip', { amount: 6000 });
  await spa.change('code', { code: 'GIFT100' });
  return { ...spa, split: { cash: 10_000, rest: 'card', cardId: spa.cardId, hasAgreed: true } };
}

test('32 units and an add-on, less 10%, with a tip are $465.90, of which the card pays $215.90', async () => {
  const spa = await botoxWithSplitTenders();
  await expectRefusal(spa.pay({ ...spa.split, hasAgreed: false }), 'bill.needsSaySo');
  await expectRefusal(spa.pay({ cash: 30_000, terminal: 2000 }), 'bill.overpaid');
  const bill = await spa.pay(spa.split);
  expect(totalOf(bill)).toBe(46_590);
  expect(bill).toMatchObject({ state: 'paid', left: 0, saySos: [{ amount: 21_590, by: spa.admin.name }] });
  expect((await sandboxLedger(spa.server)).map(({ amount }) => amount)).toEqual([5000, 21_590]);

  const [mail, ...more] = await receipts(spa);
  expect(more).toEqual([]);
  const text = JSON.stringify(await readPdf({ base64: mail.attachments[0].content }));
  for (const line of [/gift card\W+\$100\.00/, /in cash\W+\$100\.00/, /Visa ending in \d+\W+\$265\.90/])
    expect(text).toMatch(line);
  expect(text).not.toContain('First visit');
});

test('each refund goes back to the tender that staff choose, and none turns into a debt', async () => {
  const { server, admin, id, split, pay, read } = await botoxWithSplitTenders();
  await pay({ ...split, terminal: 2000 });
  const refund = (amount, way = {}) => admin.call(refundSale, { saleId: id, amount, ...way });
  await refund(3000);
  await expectRefusal(refund(10_001, { byHand: true, tender: 'cash' }), 'refund.tooMuch');
  await refund(4000, { byHand: true, tender: 'cash' });
  await refund(2000, { byHand: true, tender: 'terminal' });
  await refund(1000, { toGiftCard: true });
  await workUntil(server, server.clock.now() + DAY);
  const bill = await read();
  expect(paidOf(bill)).toEqual(['card 21590', 'cash 6000']);
  expect(bill).toMatchObject({ state: 'paid', left: 0, giftCards: [{ amount: 9000 }] });
});

test('a double press, and two people pressing at once, pay once', async () => {
  const spa = await botoxWithSplitTenders();
  const request = { bookingId: spa.id, version: (await spa.read()).version, ...spa.split };
  const outcomes = await tally(
    ['a', 'a', 'b'].map((idempotencyKey) => spa.admin.call(checkOut, request, { idempotencyKey })),
  );
  expect(Object.keys(outcomes).sort()).toEqual(['bill.changed', 'ok']);
  expect(paidOf(await spa.read())).toEqual(['card 26590', 'cash 10000']);
  expect(await receipts(spa)).toHaveLength(1);
});

test('a declined balance leaves the deposit and the cash paid, and the rest to collect', async () => {
  const spa = await botoxWithSplitTenders();
  await spa.server.db.updateTable('sandboxCards').set({ behavior: 'declinePayments' }).execute();
  const declined = await spa.pay(spa.split);
  expect(declined).toMatchObject({
    state: 'owing',
    isDeclined: true,
    left: 21_590,
    booking: { status: 'completed' },
  });
  expect(paidOf(declined)).toEqual(['card 5000', 'cash 10000']);
  expect(await spa.admin.call(listActionItems, {})).toMatchObject([{ kind: 'cardDeclined', amount: 21_590 }]);
  expect(await receipts(spa)).toEqual([]);

  await spa.change('code', { code: 'GIFT500' });
  expect(await spa.read()).toMatchObject({ state: 'paid', left: 0 });
  expect(await spa.admin.call(listActionItems, {})).toEqual([]);
  expect(await receipts(spa)).toHaveLength(1);
});

test('paying in another way releases the hold, and another card needs a say-so', async () => {
  const { server, client, pay } = await openSpa();
  const { cardId } = await client.addCard(sandboxToken(cards.masterCard));
  await expectRefusal(pay({ rest: 'card', cardId }), 'bill.needsSaySo');
  await pay({ rest: 'card', cardId, hasAgreed: true, terminal: 900, mailsReceipt: false });
  expect(await sandboxLedger(server)).toMatchObject([
    { state: 'voided' },
    { state: 'captured', amount: 19_000 },
  ]);
  expect(await receipts({ server, client })).toEqual([]);
});

test('a deposit that is more than the bill comes back', async () => {
  const { server, change, pay, read } = await openSpa({ botox: 1 });
  expect((await change('line', { id: 'botox', count: 2 })).left).toBe(-2400);
  await pay();
  await workUntil(server, server.clock.now() + DAY);
  expect(paidOf(await read())).toEqual(['card 2600']);
});

test('a link is mailed, names nobody, takes a tip, and pays once', async () => {
  const spa = await openSpa();
  const { server, client, pay, read } = spa;
  const sent = await pay({ rest: 'link' });
  const token = tokenIn(sent);
  expect((await server.outbox(client.email)).filter(({ text }) => text.includes(sent.link.url))).toHaveLength(
    1,
  );
  expect(await server.call(openPayLink, { token })).toEqual({
    state: 'owing',
    reference: sent.booking.reference,
    left: 19_900,
    tip: { amount: 0, of: 19_900 },
    card: { brand: 'Visa', lastFour: expect.any(String) },
    isDeclined: false,
  });
  await expectRefusal(server.call(payByLink, { token, tip: 3000, expectedAmount: 19_900 }), 'bill.changed');
  await expectRefusal(
    server.call(payByLink, { token, tip: 30_000, expectedAmount: 49_900 }),
    'bill.tipTooLarge',
  );
  await tally([1, 2].map(() => server.call(payByLink, { token, tip: 3000, expectedAmount: 22_900 })));
  expect(await sandboxLedger(server)).toMatchObject([
    { state: 'captured', amount: 19_900 },
    { amount: 3000 },
  ]);
  expect(await read()).toMatchObject({ state: 'paid', link: null, saySos: [{ amount: 22_900, by: null }] });
  expect(await receipts(spa)).toHaveLength(1);
});

test('a card that is declined through a link can be followed by another', async () => {
  const { server, pay } = await openSpa();
  const request = { token: tokenIn(await pay({ rest: 'link', cash: 900 })), expectedAmount: 19_000 };
  const payWith = (card) => server.call(payByLink, { ...request, cardToken: sandboxToken(card) });
  expect(await payWith(cards.declinedOnPaying)).toMatchObject({ state: 'owing', isDeclined: true });
  expect(await payWith(cards.masterCard)).toMatchObject({ state: 'paid' });
  expect((await sandboxLedger(server)).filter(({ state }) => state === 'captured')).toMatchObject([
    { amount: 19_000 },
  ]);
});

test('a link ends with a newer one, or after a day, when the hold is released', async () => {
  const { server, pay } = await openSpa();
  const first = tokenIn(await pay({ rest: 'link' }));
  const token = tokenIn(await pay({ rest: 'link' }));
  await expectRefusal(server.call(openPayLink, { token: first }), 'link.invalid');
  await workUntil(server, server.clock.now() + DAY);
  await expectRefusal(server.call(payByLink, { token, expectedAmount: 19_900 }), 'link.invalid');
  expect(await sandboxLedger(server)).toMatchObject([{ state: 'voided' }]);
});

test('a link charges nothing once the desk has been paid', async () => {
  const { server, admin, id, pay } = await openSpa();
  const token = tokenIn(await pay({ rest: 'link' }));
  await admin.call(markPaid, { bookingId: id, amount: 19_900 });
  expect(await server.call(payByLink, { token, expectedAmount: 19_900 })).toMatchObject({ state: 'paid' });
  expect(await sandboxLedger(server)).toMatchObject([{ state: 'voided' }]);
});

test('a link puts the bank’s challenge to the client, again after a reload, and bears its being left', async () => {
  const { server, double, book, pay } = await withStripe();
  const desk = atBill(await demoStaff(server), (await book(june(1))).id);
  const request = { token: tokenIn(await desk.pay({ rest: 'link' })), tip: 1000, expectedAmount: 20_900 };
  const withCard = () => ({ ...request, cardToken: double.token(challengedCard) });
  await expectRefusal(pay(payByLink, withCard(), 'pass', 'leave'), 'payment.notApproved');
  expect(await desk.read()).toMatchObject({ state: 'owing', left: 20_900, paid: [] });

  await challengeOf(server.call(payByLink, request));
  expect(await server.call(openPayLink, request)).toMatchObject({ state: 'challenged' });
  await expectRefusal(desk.pay({ cash: 20_900 }), 'bill.paying');
  expect(await pay(payByLink, request)).toMatchObject({ state: 'paid' });
  expect(paidOf(await desk.read())).toEqual(['card 20900']);
});
