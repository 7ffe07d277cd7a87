import { expect, test } from 'vitest';
import { joinMembership } from '../../src/contract/benefits';
import { cancelBooking } from '../../src/contract/bookings';
import { saveCard } from '../../src/contract/cards';
import { createBooking, priceOrder } from '../../src/contract/checkout';
import { eraseClient, mergeClients, previewErasure } from '../../src/contract/desk/client-removal';
import { listGiftCards } from '../../src/contract/desk/gift-cards';
import { getDeskSale, refundSale } from '../../src/contract/desk/sales';
import { endDeskPackage, getDeskPurchases, sellGiftCard, sellPackage } from '../../src/contract/desk/shop';
import {
  buyGiftCard,
  buyPackage,
  getPurchase,
  getPurchaseReceipt,
  getShop,
  listPurchases,
  resendGift,
} from '../../src/contract/shop';
import { MINUTE } from '../../src/domain/time';
import { cards, sandboxToken } from '../support/cards';
import { plans } from '../support/server-authorize-net';
import {
  atClinic,
  clinicFile,
  drip,
  expectFault,
  expectRefusal,
  june,
  nurse,
  openClinic,
  passTo,
  sandboxLedger,
  tally,
} from '../support/server-clinic';
import { demoStaff, newStaff, workUntil } from '../support/server-desk';
import { challengedCard, challengeOf, withStripe } from '../support/server-stripe';
import { completeVisit } from '../support/server-visits';

const six = {
  key: 'six',
  name: 'Six Drips',
  price: 1500,
  services: [{ service: 'drip', count: 6 }],
  validDays: 10,
};
const one = { key: 'one', name: 'One Drip', price: 150, services: [{ service: 'drip', count: 1 }] };
const sixOrder = { packageId: 'six', expectedTotal: 150000 };

async function openShop(changes = {}) {
  const server = await openClinic({ packages: [six, one], giftCardSales: {}, ...changes });
  const [admin, client] = [await demoStaff(server), await server.newClient()];
  const { cardId } = await client.addCard();
  const left = async () =>
    (await client.call(listPurchases, {})).packages.flatMap(({ services }) =>
      services.map((each) => each.left),
    );
  const visit = (day, more = {}) => ({ visit: atClinic(), start: june(day), ...more });
  return { server, admin, client, cardId, left, visit };
}

test('a use of a $1,500 package of six counts as $250, and with two used $1,000 can be refunded', async () => {
  const { server, admin, client, cardId, left, visit } = await openShop({
    providers: [nurse('ana', { commission: { visits: { percent: 10 } } })],
  });
  const [{ id }, twin] = await Promise.all(
    [1, 2].map(() => client.call(buyPackage, { ...sixOrder, cardId }, { idempotencyKey: 'one press' })),
  );
  expect(twin.id).toBe(id);
  expect(await sandboxLedger(server)).toMatchObject([{ amount: 150000 }]);
  expect((await server.outbox(client.email)).at(-1).text).toMatch(/6 × Drip.*Jun 11, 2027.*\$1,500.00/s);
  expect((await client.call(getPurchaseReceipt, { id })).contentType).toBe('application/pdf');

  const first = await client.book(visit(3));
  await client.book(visit(4));
  expect(first.billing.bill.total).toBe(0);
  expect((await client.prepare(visit(5, { usePackages: false }))).expectedTotal).toBe(19900);
  expect((await client.call(listPurchases, {})).packages).toMatchObject([
    { lastDay: '2027-06-11', services: [{ left: 4, count: 6 }] },
  ]);
  await completeVisit(server.context, first.id);
  expect(await server.db.selectFrom('commissionEntries').selectAll().execute()).toMatchObject([
    { revenue: 25000, commission: 2500 },
  ]);

  expect((await admin.call(getDeskSale, { id })).refund).toMatchObject({ most: 100000, mostByHand: 100000 });
  await expectRefusal(admin.call(refundSale, { saleId: id, amount: 100001 }), 'refund.tooMuch');
  await admin.call(refundSale, { saleId: id, amount: 12500 });
  expect(await left()).toEqual([3]);
  await admin.call(refundSale, { saleId: id, amount: 12500 });
  expect(await left()).toEqual([3]);
  expect((await admin.call(refundSale, { saleId: id, amount: 75000 })).refund.most).toBe(0);
  expect(await left()).toEqual([]);
  expect((await client.prepare(visit(5))).expectedTotal).toBe(19900);
});

test('of two bookings racing for the last use, one gets it and the other is told', async () => {
  const { client, cardId, visit } = await openShop();
  await client.call(buyPackage, { packageId: 'one', expectedTotal: 15000, cardId });
  expect(await client.call(priceOrder, visit(3))).toMatchObject({
    packageUses: 1,
    packages: [{ name: 'One Drip' }],
  });
  const orders = await Promise.all(
    [3, 4].map((day) => client.prepare(visit(day, { expectedPackageUses: 1 }))),
  );
  expect(await tally(orders.map((order) => client.call(createBooking, order)))).toEqual({
    ok: 1,
    'checkout.packageUsed': 1,
  });
});

test('a package books through its last day, and a use that comes back later is good for 30 days', async () => {
  const { server, client, cardId, left, visit } = await openShop();
  await client.call(buyPackage, { ...sixOrder, cardId });
  await passTo(server, june(11, '23:59'));
  const again = await server.signIn(client.email);
  const { id, billing } = await again.book(visit(20));
  expect(billing.bill.total).toBe(0);
  await passTo(server, june(12, '00:00'));
  expect(await left()).toEqual([]);
  await again.call(cancelBooking, { bookingId: id, expectedFee: 0 });
  expect((await again.call(listPurchases, {})).packages).toMatchObject([
    { lastDay: '2027-07-11', services: [{ left: 1 }] },
  ]);
});

test('only the share of taxable services is taxed, and a gift card is not', async () => {
  const { server, admin, client, cardId } = await openShop({
    taxPercent: 10,
    services: [
      { ...drip, price: 200 },
      { ...drip, key: 'peel', price: 100, taxable: true },
    ],
    packages: [
      {
        ...six,
        price: 480,
        services: [
          { service: 'drip', count: 2 },
          { service: 'peel', count: 2 },
        ],
      },
    ],
  });
  expect((await server.call(getShop, {})).packages).toMatchObject([
    { price: 48000, tax: 1600, worth: 60000 },
  ]);
  await expectRefusal(
    client.call(buyPackage, { packageId: 'six', expectedTotal: 48000, cardId }),
    'checkout.totalChanged',
  );
  const { id } = await client.call(buyPackage, { packageId: 'six', expectedTotal: 49600, cardId });
  await client.book({ visit: atClinic({ peel: 1 }), start: june(3) });
  expect((await admin.call(getDeskSale, { id })).refund.most).toBe(40800);
  expect((await client.call(buyGiftCard, { value: 5000, cardId })).total).toBe(5000);
});

test('a gift card is mailed on its day, and one that went astray gets a new code', async () => {
  const { server, client, cardId, visit } = await openShop();
  const order = {
    value: 10000,
    cardId,
    to: 'Sam',
    email: 'sam@exmaple.com',
    message: '<b>Happy birthday</b>',
  };
  await expectFault(client.call(buyGiftCard, { ...order, sendOn: '2027-05-01' }), 'sendOn', 'field.sendOn');
  await expectFault(client.call(buyGiftCard, { ...order, value: 50001 }), 'value', 'field.giftAmount');
  const { id, gift } = await client.call(buyGiftCard, { ...order, sendOn: '2027-06-02' });
  await passTo(server, june(2, '07:59'));
  expect(await server.outbox(order.email)).toEqual([]);
  await passTo(server, june(2, '08:00'));
  const [mail, second] = await server.outbox(order.email);
  expect([mail.text, second]).toEqual([
    expect.stringMatching(`Pat Example[^]*${order.message}[^]*${gift.code}`),
    undefined,
  ]);
  expect(mail.html).not.toContain('<b>');

  await Promise.all([1, 2].map(() => client.call(resendGift, { id, email: 'sam@example.com' })));
  const { code } = (await client.call(getPurchase, { id })).gift;
  expect(await server.outbox('sam@example.com')).toMatchObject([{ text: expect.stringContaining(code) }]);
  const sam = await server.newClient('sam@example.com');
  await expectRefusal(sam.book(visit(5, { codes: [gift.code] })), 'code.invalid');
  expect((await sam.book(visit(5, { codes: [code] }))).billing.bill.giftCard).toBe(10000);
  await expectRefusal(client.call(resendGift, { id, email: 'other@example.com' }), 'shop.giftUsed');
});

test('refunding a gift card voids what is refunded, and never what is spent', async () => {
  const { server, admin, client, cardId, visit } = await openShop();
  const { id, gift } = await client.call(buyGiftCard, { value: 30000, cardId });
  await client.book(visit(3, { codes: [gift.code] }));
  await expectRefusal(admin.call(refundSale, { saleId: id, amount: 10101 }), 'refund.tooMuch');
  await admin.call(refundSale, { saleId: id, amount: 10000 });
  expect((await admin.call(listGiftCards, {})).giftCards).toMatchObject([{ balance: 100 }]);

  const unsent = await client.call(buyGiftCard, {
    value: 5000,
    cardId,
    email: 'sam@example.com',
    sendOn: '2027-06-02',
  });
  await admin.call(refundSale, { saleId: unsent.id, amount: 5000 });
  await workUntil(server, june(2));
  expect(await server.outbox('sam@example.com')).toEqual([]);
  expect((await client.call(getPurchase, { id: unsent.id })).gift).toMatchObject({
    isVoid: true,
    code: null,
  });
});

test('the desk sells for cash, on a terminal or on a saved card, hidden packages too', async () => {
  const { server, admin, client, cardId, left } = await openShop({
    packages: [{ ...six, hidden: true }],
    giftCardSales: undefined,
  });
  await expectRefusal(client.call(buyPackage, { ...sixOrder, cardId }), 'request.notFound');
  await expectRefusal(client.call(buyGiftCard, { value: 5000, cardId }), 'business.featureOff');
  const clientId = client.id;
  const { id } = await admin.call(sellPackage, { ...sixOrder, clientId, tender: 'cash' });
  await admin.call(sellPackage, { ...sixOrder, clientId, tender: 'card', cardId });
  const { gift } = await admin.call(sellGiftCard, { value: 90000, clientId, tender: 'terminal' });
  expect([gift.code, await left()]).toEqual([expect.stringMatching(/^GIFT-/), [6, 6]]);
  const { payments } = await admin.call(refundSale, { saleId: id, amount: 150000, byHand: true });
  expect(payments).toMatchObject([
    { kind: 'charge', via: 'cash' },
    { kind: 'refund', via: 'cash' },
  ]);
  expect(await left()).toEqual([6]);
  const provider = await newStaff(server, 'provider', { providerId: 'ana' });
  expect((await provider.call(getDeskPurchases, { id: clientId })).purchases[0].gift.code).toBeNull();
});

test('purchases follow a merge, and hold up erasing until nothing is left to give', async () => {
  const { server, admin, client, cardId } = await openShop();
  const { id } = await client.call(buyPackage, { ...sixOrder, cardId });
  await client.call(buyGiftCard, { value: 5000, cardId, email: 'sam@example.com', sendOn: '2027-06-02' });
  const { id: clientId } = await server.newClient();
  await admin.call(mergeClients, { keptId: clientId, duplicateId: client.id });
  expect((await admin.call(previewErasure, { clientId })).obstacles).toMatchObject([
    { kind: 'package' },
    { kind: 'giftCard' },
  ]);
  await admin.call(endDeskPackage, { id });
  await workUntil(server, june(2));
  await admin.call(eraseClient, { clientId });
  expect(await server.db.selectFrom('purchases').select(['gift', 'network']).distinct().execute()).toEqual([
    { gift: null, network: null },
  ]);
  expect((await admin.call(listGiftCards, {})).giftCards).toMatchObject([{ balance: 5000 }]);
});

test('declines stop an account, and then its address', async () => {
  const { server, client, cardId, left } = await openShop();
  for (const thief of [client, await server.newClient()]) {
    const bad = await thief.addCard(sandboxToken(cards.declinedOnPaying));
    const tries = Array.from({ length: 6 }, () =>
      thief.call(buyPackage, { ...sixOrder, cardId: bad.cardId }),
    );
    expect(await tally(tries)).toEqual({ 'payment.declined': 4, 'shop.limit': 2 });
  }
  expect(await left()).toEqual([]);
  const third = await server.newClient();
  await expectRefusal(
    third.call(buyPackage, { ...sixOrder, cardId: (await third.addCard()).cardId }),
    'shop.limit',
  );
  await passTo(server, june(2, '08:01'));
  expect((await client.call(buyPackage, { ...sixOrder, cardId })).status).toBe('paid');
});

test('gift cards are limited for an account and for the business, and need a proven address', async () => {
  const { server, client, cardId } = await openShop({ giftCardSales: { dailyLimit: 1200 } });
  const tries = [1, 2, 3].map(() => client.call(buyGiftCard, { value: 50000, cardId }));
  expect(await tally(tries)).toEqual({ ok: 2, 'shop.giftLimit': 1 });
  const other = await server.newClient();
  const order = { value: 20001, cardId: (await other.addCard()).cardId };
  await expectRefusal(other.call(buyGiftCard, order), 'shop.giftLimit');
  await server.db.updateTable('authUsers').set({ emailVerified: false }).where('id', '=', other.id).execute();
  await expectRefusal(other.call(buyGiftCard, { ...order, value: 5000 }), 'shop.proveEmail');
});

test('an account cannot go on trying cards that are refused, nor pay with many', async () => {
  const { client, cardId } = await openShop();
  const gift = async (card) =>
    client.call(buyGiftCard, { value: 1000, cardId: (await client.addCard(sandboxToken(card))).cardId });
  await client.call(buyGiftCard, { value: 1000, cardId });
  for (const card of [cards.masterCard, cards.americanExpress]) await gift(card);
  await expectRefusal(gift(cards.declinedOnPaying), 'shop.limit');

  const save = () => client.call(saveCard, { token: sandboxToken(cards.declinedOnSaving) });
  for (let tries = 0; tries < 6; tries++) await expectRefusal(save(), 'payment.declined');
  await expectRefusal(save(), 'request.tooMany');
});

test('joining a membership has the shop’s guards, and shares its count', async () => {
  const { server, client, cardId } = await openShop({ plans });
  const join = (who, card) => who.call(joinMembership, { planId: 'credits', expectedPrice: 9000, ...card });
  const second = await server.newClient();
  for (const who of [client, second]) {
    const bad = { cardId: (await who.addCard(sandboxToken(cards.declinedOnPaying))).cardId };
    await expectRefusal(who.call(buyPackage, { ...sixOrder, ...bad }), 'payment.declined');
    for (let tries = 0; tries < 3; tries++) await expectRefusal(join(who, bad), 'payment.declined');
    await expectRefusal(join(who, bad), 'shop.limit');
    await expectRefusal(who.call(buyPackage, { ...sixOrder, ...bad }), 'shop.limit');
  }
  const third = await server.newClient();
  const good = { cardId: (await third.addCard()).cardId };
  await expectRefusal(join(third, good), 'shop.limit');

  await passTo(server, june(2, '08:01'));
  expect((await join(client, { cardId })).status).toBe('active');
  await server.db.updateTable('authUsers').set({ emailVerified: false }).where('id', '=', third.id).execute();
  await expectRefusal(join(third, good), 'shop.proveEmail');
});

test('a purchase waits for the bank’s challenge, and one that is failed or abandoned gives nothing', async () => {
  const file = clinicFile({ packages: [six], giftCardSales: {} });
  const { double, client, payment, pay, wait, items } = await withStripe({ card: challengedCard, file });
  const { cardId } = payment;
  await expectRefusal(pay(buyPackage, { ...sixOrder, cardId }, 'fail'), 'payment.notApproved');
  await challengeOf(client.call(buyGiftCard, { value: 5000, cardId }));
  expect((await client.call(listPurchases, {})).purchases).toMatchObject([
    { status: 'confirming', gift: { code: null } },
  ]);
  await wait(15 * MINUTE);
  expect([await client.call(listPurchases, {}), await items()]).toEqual([
    { packages: [], purchases: [] },
    [],
  ]);

  expect((await pay(buyPackage, { ...sixOrder, cardId })).status).toBe('paid');
  expect(double.ledger()).toEqual(['canceled 150000', 'canceled 5000', 'succeeded 150000']);
});
