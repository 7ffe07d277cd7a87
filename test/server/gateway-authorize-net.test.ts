import { afterEach, beforeEach, describe, expect, test } from 'vitest';
import { MINUTE } from '../../src/domain/time';
import { createAuthorizeNetGateway } from '../../src/server/platform/adapters/gateway/authorize-net/authorize-net';
import { cards } from '../support/cards';
import { authorizeNetRig, newInvoice } from '../support/gateway-rigs';

let rig: Awaited<ReturnType<typeof authorizeNetRig>>;
let attempt: Parameters<typeof rig.gateway.charge>[0];

beforeEach(async () => {
  rig = await authorizeNetRig();
  attempt = { invoice: newInvoice(), amount: 35624, card: (await rig.save()).card };
});
afterEach(() => rig.close());

const gatewayWith = (settings) => createAuthorizeNetGateway({ ...rig.double.settings, ...settings });
const findAttempt = () =>
  rig.gateway.find({
    invoice: attempt.invoice,
    customerRef: attempt.card.customerRef,
    since: rig.clock.time,
  });

describe('a request with no answer', () => {
  test.each(['dropReply', 'garble', 'badGateway'])('after %s, the charge is found', async (mishap) => {
    rig.double.failNext(mishap);
    await expect(rig.gateway.charge(attempt)).rejects.toThrow();
    expect(await findAttempt()).toMatchObject({ state: 'captured' });
  });

  test('a reply that never comes times out', async () => {
    rig.double.failNext('stall');
    await expect(gatewayWith({ timeout: 100 }).charge(attempt)).rejects.toMatchObject({
      name: 'TimeoutError',
    });
  });

  test.each(['dropRequest', 'E00001'])('after %s, nothing is found', async (mishap) => {
    rig.double.failNext(mishap);
    await expect(rig.gateway.charge(attempt)).rejects.toThrow();
    expect(await findAttempt()).toBeNull();
  });

  test.each([true, false])('sent again hours later, it charges once (first id given: %s)', async (named) => {
    rig.double.quirks.duplicateNamesFirst = named;
    rig.double.failNext('dropReply');
    await expect(rig.gateway.charge(attempt)).rejects.toThrow();
    rig.clock.time += 479 * MINUTE;

    const { transactionId } = await rig.gateway.charge(attempt);
    expect(rig.double.ledger()).toMatchObject([{ transId: transactionId, amount: 35624 }]);
  });

  test('a failed look-up is not taken to mean that nothing happened', async () => {
    rig.double.failNext('E00011', 'getTransactionListForCustomerRequest');
    await expect(findAttempt()).rejects.toThrow('E00011');
  });

  test('a transaction beyond the first page is found', async () => {
    const { transactionId } = await rig.gateway.charge(attempt);
    const [entry] = rig.double.ledger();
    rig.double
      .ledger()
      .push(...Array.from({ length: 1000 }, () => ({ ...entry, transId: '7', invoice: 'other' })));
    expect(await findAttempt()).toEqual({ transactionId, state: 'captured' });
  });

  test.each(['19', '20'])('reason %s is no answer', async (code) => {
    rig.double.quirks.reasonCode = code;
    await expect(rig.gateway.charge(attempt)).rejects.toThrow('timed out');
    expect(await findAttempt()).toMatchObject({ state: 'failed' });
  });

  test.each([
    ['approvedReview', 'captured'],
    ['pendingSettlement', 'captured'],
    ['chargeback', 'chargedBack'],
    ['chargebackReversal', 'settled'],
    ['underReview', 'held'],
    ['couldNotVoid', 'held'],
    ['aStatusYetToBeInvented', 'held'],
  ])('the status %s reads as %s', async (status, state) => {
    await rig.gateway.charge(attempt);
    rig.double.ledger()[0].status = status;
    expect(await findAttempt()).toMatchObject({ state });
  });
});

describe('an answer of HTTP 200 that is no approval', () => {
  test.each([
    ['approve', 'authorized'],
    ['decline', 'declined'],
  ])('held for review, until the merchant decides to %s', async (verdict, state) => {
    rig.double.quirks.holdForReview = true;
    const held = await rig.gateway.authorize(attempt);
    expect(held.outcome).toBe('held');
    expect(await rig.gateway.authorize(attempt)).toEqual(held);
    rig.double.review(held.transactionId, verdict);
    expect(await findAttempt()).toEqual({ transactionId: held.transactionId, state });
  });

  test.each(['E00005', 'E00006', 'E00008', 'E00009'])(
    '%s is a firm answer about the account',
    async (code) => {
      rig.double.failNext(code);
      expect(await rig.gateway.charge(attempt)).toEqual({ outcome: 'declined', reason: 'unavailable', code });
    },
  );

  test.each([
    ['33', 'refused'],
    ['290', 'refused'],
    ['23', 'unavailable'],
  ])('reason %s is %s', async (code, reason) => {
    rig.double.quirks.reasonCode = code;
    expect(await rig.gateway.charge(attempt)).toEqual({ outcome: 'declined', reason, code });
  });

  test('a payment that has been charged back is not refunded too', async () => {
    const { transactionId } = await rig.gateway.charge(attempt);
    rig.double.ledger()[0].status = 'chargeback';
    const refund = { invoice: newInvoice(), transactionId, amount: 100, lastFour: '1111' };
    expect(await rig.gateway.refund(refund)).toEqual({ outcome: 'declined', reason: 'refused' });
  });

  test('a decline inside a result of Ok', async () => {
    rig.double.quirks.declineAsOk = true;
    const { result } = await rig.pay('charge', 100, cards.declinedOnPaying);
    expect(result).toEqual({ outcome: 'declined', reason: 'declined', code: '2' });
  });

  test('wrong keys, maintenance and Test Mode are not blamed on the card', async () => {
    const unavailable = (code) => ({ outcome: 'declined', reason: 'unavailable', code });
    expect(await gatewayWith({ transactionKey: 'wrong' }).charge(attempt)).toEqual(unavailable('E00007'));
    rig.double.failNext('E00104');
    expect(await rig.gateway.void({ transactionId: '1' })).toEqual(unavailable('E00104'));
    rig.double.quirks.testMode = true;
    expect(await rig.gateway.charge(attempt)).toEqual(unavailable('testMode'));
    expect(rig.double.ledger()).toEqual([]);
  });
});

describe('saving a card', () => {
  const save = (token, gateway = rig.gateway) =>
    gateway.saveCard({ token, clientId: rig.clientId, customerRef: null });

  test('the billing street is sent, without which a Visa card cannot be checked', async () => {
    const [stored] = rig.double.customers.get(attempt.card.customerRef).cards.values();
    expect(stored).toMatchObject({ street: '1 Example Street', zip: '78701' });
    expect((await rig.save({ ...cards.visa, street: 'Long '.repeat(20) })).outcome).toBe('saved');
    await expect(rig.save({ ...cards.visa, street: '' })).rejects.toThrow('reason 290');
  });

  test('a token lasts 15 minutes', async () => {
    const token = rig.token(cards.masterCard);
    rig.clock.time += 15 * MINUTE + 1;
    expect(await save(token)).toEqual({ outcome: 'refused', reason: 'tokenExpired' });
  });

  test("another brand is refused and not kept, whatever the browser's word", async () => {
    const token = rig.token({ ...cards.visa, number: '180000000000002' });
    expect(await save(token)).toEqual({ outcome: 'refused', reason: 'brand' });
    expect(rig.double.customers.get(attempt.card.customerRef).cards.size).toBe(1);
  });

  test('a customer that the merchant has deleted is opened again', async () => {
    rig.double.customers.clear();
    const { card } = await rig.save(cards.visa, attempt.card.customerRef);
    expect([...rig.double.customers.keys()]).toEqual([card.customerRef]);
  });

  test('wrong keys are an error that names the code', async () => {
    await expect(save(rig.token(), gatewayWith({ transactionKey: 'wrong' }))).rejects.toThrow('E00007');
  });
});

test("neither the client's id nor the transaction key goes where it should not", () => {
  expect(JSON.stringify(rig.double.requests)).not.toContain(rig.clientId.slice(0, 13));
  expect(JSON.stringify([rig.gateway.frame, rig.gateway.account])).not.toContain(
    rig.double.settings.transactionKey,
  );
});

test('the double refuses keys out of order, with HTTP 200 and a byte order mark', async () => {
  const { endpoint, apiLoginId: name, transactionKey } = rig.double.settings;
  const transactionRequest = {
    transactionType: 'priorAuthCaptureTransaction',
    refTransId: '1',
    amount: '1.00',
  };
  const response = await fetch(endpoint, {
    method: 'POST',
    headers: { 'Content-Type': 'application/json' },
    body: JSON.stringify({
      createTransactionRequest: { merchantAuthentication: { name, transactionKey }, transactionRequest },
    }),
  });
  expect(response.status).toBe(200);
  expect(Buffer.from(await response.arrayBuffer()).toString()).toMatch(
    /^\uFEFF.*E00003.*child element 'amount'/,
  );
});
