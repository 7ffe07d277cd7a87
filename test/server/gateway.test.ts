import { afterEach, beforeEach, describe, expect, test } from 'vitest';
import { DAY } from '../../src/domain/time';
import { cards } from '../support/cards';
import { authorizeNetRig, newInvoice, sandboxRig, stripeRig } from '../support/gateway-rigs';

const declined = (reason) => ({ outcome: 'declined', reason });
const refused = (reason) => ({ outcome: 'refused', reason });

describe.each([
  ['the sandbox gateway', sandboxRig],
  ['Authorize.Net', authorizeNetRig],
  ['Stripe', stripeRig],
])('%s', (_name, start) => {
  // Stripe has no nightly batch, so a payment is settled as soon as it is taken.
  const hasBatches = start !== stripeRig;
  const justPaid = hasBatches ? 'captured' : 'settled';
  let rig: Awaited<ReturnType<typeof start>>;
  beforeEach(async () => {
    rig = await start();
  });
  afterEach(() => rig.close());

  const refund = (transactionId, amount, invoice = newInvoice()) =>
    rig.gateway.refund({ invoice, transactionId, amount, lastFour: '1111' });

  test.each([
    ['visa', 'Visa', '1111'],
    ['masterCard', 'MasterCard', '0015'],
    ['americanExpress', 'AmericanExpress', '0002'],
    ['discover', 'Discover', '0012'],
  ])('stores the %s card', async (name, brand, lastFour) => {
    expect(await rig.save(cards[name])).toMatchObject({
      outcome: 'saved',
      card: { brand, lastFour, expiry: '2049-12' },
    });
  });

  test('a card saved again keeps its place and takes its new expiry', async () => {
    const { card } = await rig.save();
    expect((await rig.save()).card).toEqual(card);
    const renewed = await rig.save({ ...cards.visa, expiry: '2052-03', zip: '10001' }, card.customerRef);
    expect(renewed.card).toEqual({ ...card, expiry: '2052-03' });
  });

  test('one card saved twice at once is stored once', async () => {
    const [first, second] = await Promise.all([rig.save(), rig.save()]);
    expect(first.outcome).toBe('saved');
    expect(second).toEqual(first);
  });

  test('refuses a declined card, an expired card and an eleventh card', async () => {
    expect(await rig.save(cards.declinedOnSaving)).toEqual(refused('declined'));
    expect(await rig.save(cards.expired)).toEqual(refused('cardExpired'));
    for (let digit = 0; digit < 10; digit += 1) {
      expect((await rig.save({ ...cards.visa, number: `411111111111200${digit}` })).outcome).toBe('saved');
    }
    expect(await rig.save()).toEqual(refused('limit'));
  });

  test('a token works once, and a made-up one never', async () => {
    const request = { token: rig.token(), clientId: rig.clientId, customerRef: null };
    expect((await rig.gateway.saveCard(request)).outcome).toBe('saved');
    expect(await rig.gateway.saveCard(request)).toEqual(refused('tokenExpired'));
    expect(await rig.gateway.saveCard({ ...request, token: 'made up' })).toEqual(refused('tokenExpired'));
  });

  test('a removed card pays for nothing, and removing it again is no error', async () => {
    const { card } = await rig.save();
    await rig.gateway.removeCard(card);
    await rig.gateway.removeCard(card);
    expect(await rig.gateway.charge({ invoice: newInvoice(), amount: 100, card })).toMatchObject(
      declined('declined'),
    );
  });

  test.each(['authorize', 'charge'])('%s sent twice gives the first outcome again', async (how) => {
    const good = await rig.pay(how, 35624);
    expect(good.result.outcome).toBe('approved');
    expect(await rig.gateway[how](good.request)).toEqual(good.result);

    const bad = await rig.pay(how, 35624, cards.declinedOnPaying);
    expect(bad.result).toMatchObject(declined('declined'));
    expect(await rig.gateway[how](bad.request)).toMatchObject(declined('declined'));
  });

  test('declines nothing to pay, and a card that has expired since it was saved', async () => {
    expect((await rig.pay('charge', 0)).result).toMatchObject(declined('amount'));
    const { card } = await rig.save({ ...cards.visa, expiry: '2027-06' });
    rig.clock.time = Date.parse('2027-07-01T12:00:00Z');
    expect(await rig.gateway.charge({ invoice: newInvoice(), amount: 100, card })).toMatchObject(
      declined('cardExpired'),
    );
  });

  test('captures once, and no more than was authorized', async () => {
    const { transactionId, state } = await rig.pay('authorize', 35624);
    const capture = (amount) => rig.gateway.capture({ transactionId, amount });
    expect(await capture(35625)).toMatchObject(declined('amount'));
    expect(await state()).toBe('authorized');
    expect(await capture(17812)).toEqual({ outcome: 'approved', transactionId });
    expect(await capture(35624)).toEqual({ outcome: 'approved', transactionId });
    expect(await state()).toBe(justPaid);

    rig.settle();
    expect(await capture(17812)).toEqual({ outcome: 'approved', transactionId });
    expect(await refund(transactionId, 17813)).toMatchObject(declined('amount'));
  });

  test.each(hasBatches ? ['authorize', 'charge'] : ['authorize'])(
    'voids after %s, twice over, and then takes nothing',
    async (how) => {
      const { transactionId, state } = await rig.pay(how, 5000);
      expect(await rig.gateway.void({ transactionId })).toEqual({ outcome: 'approved', transactionId });
      expect(await rig.gateway.void({ transactionId })).toEqual({ outcome: 'approved', transactionId });
      expect(await rig.gateway.capture({ transactionId, amount: 5000 })).toMatchObject(declined('lapsed'));
      expect(await refund(transactionId, 5000)).toMatchObject(declined('lapsed'));
      expect(await state()).toBe('voided');
    },
  );

  test('an authorization lapses within 30 days, which leaves nothing to void', async () => {
    const { transactionId, state } = await rig.pay('authorize', 5000);
    rig.clock.time += 30 * DAY;
    expect(await rig.gateway.capture({ transactionId, amount: 5000 })).toMatchObject(declined('lapsed'));
    expect((await rig.gateway.void({ transactionId })).outcome).toBe('approved');
    expect(await state()).toBe('lapsed');
  });

  test('refunds only after settlement, and voids only before', async () => {
    const { transactionId, state } = await rig.pay('charge', 5000);
    const invoice = newInvoice();
    if (hasBatches) expect(await refund(transactionId, 2000, invoice)).toMatchObject(declined('notSettled'));
    rig.settle();
    expect(await state()).toBe('settled');
    expect(await rig.gateway.void({ transactionId })).toMatchObject(declined('settled'));
    expect((await refund(transactionId, 2000, invoice)).outcome).toBe('approved');
  });

  test('refunds count once each, and never exceed the charge, even at once', async () => {
    const { transactionId } = await rig.pay('charge', 5000);
    rig.settle();
    const invoice = newInvoice();
    const first = await refund(transactionId, 3000, invoice);
    expect(await refund(transactionId, 3000, invoice)).toEqual(first);
    const racing = await Promise.all([1, 2, 3].map(() => refund(transactionId, 2000)));
    expect(racing.map(({ outcome, reason }) => reason ?? outcome).sort()).toEqual([
      'amount',
      'amount',
      'approved',
    ]);
  });

  test('finds a payment, a decline and a refund by invoice, before and after settlement', async () => {
    const paid = await rig.pay('charge', 5000);
    const failed = await rig.pay('authorize', 5000, cards.declinedOnPaying);
    const since = rig.clock.time;
    const find = (invoice) =>
      rig.gateway.find({ invoice, customerRef: paid.request.card.customerRef, since });
    expect(await find(paid.request.invoice)).toEqual({
      transactionId: paid.transactionId,
      state: justPaid,
    });
    expect(await find(failed.request.invoice)).toMatchObject({ state: 'declined' });

    rig.settle();
    const invoice = newInvoice();
    const { transactionId } = await refund(paid.transactionId, 1000, invoice);
    expect(await find(invoice)).toEqual({ transactionId, state: 'captured' });
    rig.settle();
    expect(await find(invoice)).toEqual({ transactionId, state: 'settled' });
    rig.clock.time += 70 * DAY;
    expect(await find(invoice)).toEqual({ transactionId, state: 'settled' });
    expect(await find(newInvoice())).toBeNull();
  });

  test('its history has what was captured and refunded since a time, and whose it was', async () => {
    const hold = await rig.pay('authorize', 5000);
    const madeAt = rig.clock.time;
    rig.clock.time += DAY;
    const since = rig.clock.time;
    await rig.gateway.capture({ transactionId: hold.transactionId, amount: 1999 });
    rig.settle();
    await refund(hold.transactionId, 1000);

    const history = (await rig.gateway.history(since)).sort((a, b) => b.amount - a.amount);
    const { invoice, card } = hold.request;
    expect(history).toMatchObject([
      { invoice, state: 'settled', amount: 1999, customerRef: card.customerRef, refundOf: null },
      { state: 'captured', amount: 1000, refundOf: hold.transactionId },
    ]);
    expect(history[0].madeAt).toBeGreaterThanOrEqual(madeAt);
  });

  test('knows nothing of a transaction that it never made', async () => {
    const transactionId = '123';
    expect(await rig.gateway.read(transactionId)).toBeNull();
    expect(await rig.gateway.capture({ transactionId, amount: 100 })).toMatchObject(declined('lapsed'));
    expect(await rig.gateway.void({ transactionId })).toMatchObject(declined('lapsed'));
    expect(await refund(transactionId, 100)).toMatchObject(declined('lapsed'));
  });
});
