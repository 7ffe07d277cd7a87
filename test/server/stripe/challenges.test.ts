import { expect, test } from 'vitest';
import { getBenefits, joinMembership } from '../../../src/contract/benefits';
import { changeBookingCard, rescheduleBooking } from '../../../src/contract/bookings';
import { getPaymentOptions, saveCard } from '../../../src/contract/cards';
import {
  approveByLink,
  closeChallenge,
  openApprovalLink,
  resumePayment,
} from '../../../src/contract/challenges';
import { createBooking } from '../../../src/contract/checkout';
import { getDeskBooking } from '../../../src/contract/desk/bookings';
import { checkOut, getDeskBill } from '../../../src/contract/desk/visit-bill';
import { payByLink } from '../../../src/contract/pay-link';
import { getProgram } from '../../../src/contract/programs';
import { buyGiftCard } from '../../../src/contract/shop';
import { moveByLink } from '../../../src/contract/visit-link';
import { DAY, MINUTE } from '../../../src/domain/time';
import { demoFile } from '../../support/server';
import { atClinic, expectRefusal, june, passTo, timesOn } from '../../support/server-clinic';
import { demoStaff } from '../../support/server-desk';
import { challengedCard, challengeOf, withStripe } from '../../support/server-stripe';
import { castOf, programAt, renewAutomatically } from '../../support/server-virtual';
import { cancelByStaff, markNoShow } from '../../support/server-visits';

const withChallenges = (more = {}) => withStripe({ card: challengedCard, ...more });

async function mailedToken(server, client) {
  const mail = (await server.outbox(client.email)).findLast(({ subject }) => !/^Reminder/.test(subject));
  expect(mail.subject).toMatch(/^Approve your payment/);
  return /\/widget\/approve\S*#(\S+)/.exec(mail.text)[1];
}

test('a card is saved only once its challenge is passed', async () => {
  const { double, client } = await withStripe();
  const input = { token: double.token(challengedCard) };
  const { secret } = await challengeOf(client.call(saveCard, input));
  await challengeOf(client.call(saveCard, input));
  expect((await client.call(getPaymentOptions, {})).cards).toHaveLength(1);
  double.answerChallenge(secret);
  expect((await client.call(saveCard, input)).lastFour).toBe('3184');
});

test('a deposit and the hold for the rest are each approved in one checkout', async () => {
  const { double, book } = await withChallenges({ payments: { deposit: { amount: 50 } } });
  expect(await book()).toMatchObject({ status: 'upcoming', billing: { paid: 5000, authorized: 14900 } });
  expect(double.ledger()).toEqual(['succeeded 5000', 'requires_capture 14900']);
});

test.each(['fail', 'leave'])(
  'a client who chooses to %s the challenge pays nothing, and frees the time',
  async (how) => {
    const { server, double, client, book } = await withChallenges();
    await expectRefusal(book(june(3), how), 'payment.notApproved');
    expect(double.ledger()).toEqual(['canceled 19900']);
    expect(await timesOn(server, 3)).toContain('10:00');
    expect(await server.outbox(client.email)).toEqual([]);
    expect((await book()).status).toBe('upcoming');
  },
);

test('a closed tab keeps the time for 15 minutes, and then the client is told that nothing was charged', async () => {
  const { server, double, client, order, wait, items } = await withChallenges();
  const [input, key] = [await order(), { idempotencyKey: 'one press' }];
  const { secret } = await challengeOf(client.call(createBooking, input, key));
  await wait(14 * MINUTE);
  expect(await timesOn(server, 3)).not.toContain('10:00');
  expect(await items()).toEqual([]);
  expect((await challengeOf(client.call(createBooking, input, key))).secret).toBe(secret);

  await wait(MINUTE);
  double.answerChallenge(secret);
  expect(double.ledger()).toEqual(['canceled 19900']);
  expect(await timesOn(server, 3)).toContain('10:00');
  await expectRefusal(client.call(createBooking, input, key), 'payment.notApproved');
  expect(await server.outbox(client.email)).toMatchObject([
    { text: expect.stringContaining('was not charged') },
  ]);
});

test('a challenge that is passed just before the tab closes still books', async () => {
  const { server, double, client, order, hear } = await withChallenges();
  double.answerChallenge((await challengeOf(client.call(createBooking, await order()))).secret);
  await hear();
  const { id, status } = await server.db.selectFrom('bookings').selectAll().executeTakeFirstOrThrow();
  expect(status).toBe('upcoming');
  expect(await client.call(resumePayment, { saleId: id })).toEqual({});
});

test('closing a challenge while Stripe is silent claims nothing, and it is withdrawn later', async () => {
  const { server, double, client, order, wait } = await withChallenges();
  const { token } = await challengeOf(client.call(createBooking, await order()));
  double.line.ignores = /./;
  await expectRefusal(server.call(closeChallenge, { token }), 'request.failed');
  double.line.ignores = undefined;
  await wait(2 * MINUTE);
  expect(double.ledger()).toEqual(['canceled 19900']);
});

test('a change of card that is not approved leaves the hold where it was', async () => {
  const { double, pay, book, billingOf } = await withStripe();
  const visit = await book();
  const card = await pay(saveCard, { token: double.token(challengedCard) });
  const change = { bookingId: visit.id, cardId: card.id };
  await expectRefusal(pay(changeBookingCard, change, 'leave'), 'payment.notApproved');
  expect(await billingOf(visit)).toMatchObject({ authorized: 19900, card: { lastFour: '1111' } });
  await pay(changeBookingCard, change);
  expect(double.ledger()).toEqual(['canceled 19900', 'canceled 19900', 'requires_capture 19900']);
});

test('with the client away, a mailed link approves the hold', async () => {
  const { server, double, client, pay, book, billingOf, items } = await withChallenges();
  const visit = await book(june(9));
  await passTo(server, june(6));
  const token = await mailedToken(server, client);
  expect(await items()).toMatchObject([{ kind: 'approvalAwaited', amount: 19900 }]);
  expect(await server.call(openApprovalLink, { token })).toMatchObject({
    state: 'waiting',
    amount: 19900,
    isHold: true,
  });

  const input = { token, expectedAmount: 19900 };
  await expectRefusal(pay(approveByLink, { token, expectedAmount: 100 }), 'checkout.totalChanged');
  await expectRefusal(pay(approveByLink, input, 'leave'), 'payment.notApproved');
  expect((await pay(approveByLink, input)).state).toBe('approved');
  expect((await pay(approveByLink, input)).state).toBe('approved');
  expect(double.ledger()).toEqual([
    'requires_payment_method 19900',
    'canceled 19900',
    'requires_capture 19900',
  ]);
  expect([await items(), await billingOf(visit)]).toMatchObject([
    [],
    { authorized: 19900, needsCard: false },
  ]);
});

test('the link asks for what is due now, has nothing to approve once nothing is, and runs out', async () => {
  const { server, client, book, wait } = await withChallenges();
  const tokens = [];
  const visits = [await book(june(9)), await book(june(10))];
  for (const day of [6, 7]) {
    await passTo(server, june(day));
    tokens.push(await mailedToken(server, client));
  }
  await cancelByStaff(server.context, visits[1].id, { withFee: false });
  await passTo(server, june(9, '12:00'));
  await markNoShow(server.context, visits[0].id);
  const open = (token) => server.call(openApprovalLink, { token });
  expect(await open(tokens[0])).toMatchObject({ state: 'waiting', amount: 9950, isHold: false });
  expect((await open(tokens[1])).state).toBe('closed');
  await wait(30 * DAY);
  await expectRefusal(open(tokens[0]), 'link.invalid');
});

test('a membership is joined with a challenge, and renewed by the link', async () => {
  const { server, double, client, payment, pay, wait } = await withChallenges();
  const join = (...answers) =>
    pay(joinMembership, { planId: 'credits', ...payment, expectedPrice: 9000 }, ...answers);
  await expectRefusal(join('leave'), 'payment.notApproved');
  expect((await join()).status).toBe('active');
  await wait(30 * DAY);
  const token = await mailedToken(server, client);
  const { secret, token: close } = await challengeOf(
    server.call(approveByLink, { token, expectedAmount: 9000 }),
  );
  double.answerChallenge(secret);
  expect(await server.call(closeChallenge, { token: close })).toEqual({ failure: null });
  expect((await (await server.signIn(client.email)).call(getBenefits, {})).membership.status).toBe('active');
  expect(double.ledger().filter((each) => each.startsWith('succeeded'))).toHaveLength(2);
});

test("a program's fee and hold are approved at checkout, and its refill by the link", async () => {
  const { server, double, client, payment, pay, wait } = await withChallenges({ file: demoFile() });
  const paying = { ...client, call: (call, input) => pay(call, input), addCard: async () => payment };
  const cast = await castOf(server, paying);
  const program = await programAt(cast, 'awaitRefill');
  await renewAutomatically(cast, program);
  expect(double.ledger().filter((each) => each.startsWith('succeeded'))).toHaveLength(2);
  await wait(18 * DAY);
  await wait(3 * DAY);
  const { next } = await (await server.signIn(client.email)).call(getProgram, { id: program.id });
  expect(next).toMatchObject({ step: 'mendPayment', awaitsApproval: true });

  const token = await mailedToken(server, client);
  const { amount } = await server.call(openApprovalLink, { token });
  expect((await pay(approveByLink, { token, expectedAmount: amount })).state).toBe('approved');
  expect(double.ledger().at(-1)).toBe(`succeeded ${amount}`);
  const { orders } = await (await server.signIn(client.email)).call(getProgram, { id: program.id });
  expect(orders).toHaveLength(2);
});

test('a gift card from the shop is made only once its payment is approved', async () => {
  const { double, payment, pay } = await withChallenges({ file: demoFile() });
  const gift = { value: 10000, to: 'Sam', message: '', cardId: payment.cardId };
  await expectRefusal(pay(buyGiftCard, gift, 'leave'), 'payment.notApproved');
  expect((await pay(buyGiftCard, gift)).status).toBe('paid');
  expect(double.ledger()).toEqual(['canceled 10000', 'succeeded 10000']);
});

test('a bill is paid by its link with a new card, whose saving and payment are each approved', async () => {
  const { server, double, client, pay } = await withStripe();
  const visit = await client.book({ visit: atClinic(), start: june(1) });
  await passTo(server, june(1, '11:00'));
  const desk = await demoStaff(server);
  const { version } = await desk.call(getDeskBill, { id: visit.id });
  await desk.call(checkOut, { bookingId: visit.id, version, rest: 'link' });
  const token = /#(\S+)/.exec((await server.outbox(client.email)).at(-1).text)[1];

  const input = { token, expectedAmount: 19900, cardToken: double.token(challengedCard) };
  double.answerChallenge((await challengeOf(server.call(payByLink, input))).secret);
  const { secret } = await challengeOf(server.call(payByLink, input));
  expect((await challengeOf(server.call(payByLink, input))).secret).toBe(secret);
  await pay(payByLink, input);
  expect((await server.call(payByLink, input)).state).toBe('paid');
  expect(double.ledger()).toEqual(['succeeded 19900']);
});

test('a client who moves a visit answers their bank about its new hold, signed in or by its link', async () => {
  const { server, client, pay, book, billingOf } = await withChallenges();
  const [own, linked] = [await book(june(9)), await book(june(10))];
  const token = /\/visit\S*#(\S+)/.exec((await server.outbox(client.email)).at(-1).text)[1];
  await pay(rescheduleBooking, { bookingId: own.id, start: june(3) });
  await pay(moveByLink, { token, start: june(3, '14:00') });
  for (const visit of [own, linked])
    expect(await billingOf(visit)).toMatchObject({ authorized: 19900, needsCard: false });
});

test.each(['leaves the check', 'reloads'])(
  'a move stands if its client %s, and nobody is told of a decline',
  async (act) => {
    const { server, client, pay, book, billingOf, payment } = await withChallenges();
    const { id: bookingId } = await book(june(9));
    const move = { bookingId, start: june(3) };
    if (act === 'reloads') await challengeOf(client.call(rescheduleBooking, move));
    else {
      await expectRefusal(pay(rescheduleBooking, move, 'leave'), 'payment.notApproved');
      await mailedToken(server, client);
    }
    const desk = await demoStaff(server, 'admin', 'clinic');
    expect(await desk.call(getDeskBooking, { id: bookingId })).toMatchObject({
      start: june(3),
      awaitsApproval: true,
    });
    const { awaitsApproval } = await billingOf({ id: bookingId });
    expect(awaitsApproval).toEqual({ cardId: payment.cardId });
    const { billing } = await pay(changeBookingCard, { bookingId, ...awaitsApproval });
    expect([billing.authorized, billing.awaitsApproval]).toEqual([19900, undefined]);
  },
);
