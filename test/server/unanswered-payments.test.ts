import { expect, test } from 'vitest';
import { getBenefits, joinMembership } from '../../src/contract/benefits';
import { cancelBooking, listBookings } from '../../src/contract/bookings';
import { removeCard } from '../../src/contract/cards';
import { createBooking } from '../../src/contract/checkout';
import { listActionItems } from '../../src/contract/desk/action-items';
import { DAY, HOUR, MINUTE } from '../../src/domain/time';
import { cards } from '../support/cards';
import { gateway, withAuthorizeNet } from '../support/server-authorize-net';
import { atClinic, expectRefusal, june, openClinic, passTo, timesOn } from '../support/server-clinic';
import { demoStaff } from '../support/server-desk';
import { completeVisit, refundBooking } from '../support/server-visits';

const visit = atClinic();

test('a server will not start without the keys that its business file names', async () => {
  await expect(openClinic({ payments: { gateway } })).rejects.toThrow('environment variable NY_LOGIN');
});

test('a booking is authorized, captured and refunded through Authorize.Net', async () => {
  const { server, double, book, read, statuses } = await withAuthorizeNet();
  const { id, billing } = await book();
  expect(billing.authorized).toBe(19900);
  await completeVisit(server.context, id);
  double.settle();
  await refundBooking(server.context, id, 5000);
  expect((await read(id)).billing).toMatchObject({ paid: 19900, refunded: 5000 });
  expect(statuses()).toEqual(['settledSuccessfully', 'refundPendingSettlement']);
});

test.each(['dropRequest', 'dropReply', 'garble', 'badGateway', 'stall'])(
  'after %s the booking is confirming and keeps its time, until one authorization confirms it',
  async (mishap) => {
    const { server, double, client, payment, read, wait, statuses } = await withAuthorizeNet(
      cards.visa,
      mishap === 'stall' ? 2000 : undefined,
    );
    const request = await client.prepare({ visit, start: june(3), payment });
    const confirm = () => client.call(createBooking, request, { idempotencyKey: 'once' });
    double.failNext(mishap);

    const { id, status } = await confirm();
    expect(status).toBe('confirming');
    expect(await confirm()).toMatchObject({ id, status });
    expect(await timesOn(server, 3)).not.toContain('10:00');
    expect(await server.outbox()).toEqual([]);
    await expectRefusal(client.call(cancelBooking, { bookingId: id, expectedFee: 0 }), 'booking.locked');

    await server.restart();
    await wait(2 * MINUTE);
    expect(await read(id)).toMatchObject({ status: 'upcoming', billing: { authorized: 19900 } });
    expect(statuses()).toEqual(['authorizedPendingCapture']);
    expect(await server.outbox('person-1@example.com')).toHaveLength(1);
  },
);

test('a payment that stays unanswered shows at the desk until the gateway answers', async () => {
  const { server, double, book, wait } = await withAuthorizeNet();
  const admin = await demoStaff(server);
  double.failNext('dropReply');
  const { id } = await book();
  expect(await admin.call(listActionItems, {})).toEqual([]);
  server.clock.advance(2 * MINUTE);
  expect(await admin.call(listActionItems, {})).toMatchObject([
    { kind: 'paymentUnanswered', booking: { id } },
  ]);
  await wait(0);
  expect(await admin.call(listActionItems, {})).toEqual([]);
});

test('a decline whose reply was lost frees the time once it is found', async () => {
  const { server, double, client, book, read, wait } = await withAuthorizeNet(cards.declinedOnPaying);
  double.failNext('dropReply');
  const { id } = await book();
  await wait(2 * MINUTE);
  await expectRefusal(read(id), 'payment.declined');
  expect((await client.call(listBookings, {})).total).toBe(0);
  expect(await timesOn(server, 3)).toContain('10:00');
});

test('a request that never arrived is not sent hours later', async () => {
  const { double, book, read, wait, statuses } = await withAuthorizeNet();
  double.failNext('dropRequest');
  const { id } = await book();
  await wait(9 * HOUR);
  await expectRefusal(read(id), 'payment.unavailable');
  expect(statuses()).toEqual([]);
});

test('reconciling goes on for as long as the gateway is silent', async () => {
  const { double, book, read, wait, statuses } = await withAuthorizeNet();
  double.failNext('dropReply');
  double.failNext('dropRequest', 'getTransactionListForCustomerRequest');
  const { id } = await book();
  await wait(2 * MINUTE);
  expect((await read(id)).status).toBe('confirming');
  await wait(2 * MINUTE);
  expect((await read(id)).status).toBe('upcoming');
  expect(statuses()).toHaveLength(1);
});

test('a payment held for review keeps the booking confirming until the review ends', async () => {
  const { double, book, read, wait } = await withAuthorizeNet();
  double.quirks.holdForReview = true;
  const { id } = await book();
  await wait(HOUR);
  expect((await read(id)).status).toBe('confirming');
  double.review(double.ledger()[0].transId, 'approve');
  await wait(HOUR);
  expect((await read(id)).status).toBe('upcoming');
});

test('maintenance refuses a booking plainly, and only delays the authorization of a distant one', async () => {
  const { server, double, client, book, read, wait } = await withAuthorizeNet();
  double.failNext('E00104');
  await expectRefusal(book(), 'payment.unavailable');

  const { id } = await book(june(20));
  double.failNext('E00104');
  await passTo(server, june(17));
  expect((await read(id)).billing).toMatchObject({ authorized: 0, needsCard: false });
  await wait(HOUR);
  expect((await read(id)).billing.authorized).toBe(19900);
  expect(await server.outbox(client.email)).toHaveLength(1);
});

test('a visit cancelled while its authorization is unanswered ends with nothing held', async () => {
  const { server, double, client, book, wait, statuses } = await withAuthorizeNet();
  const { id } = await book(june(20));
  double.failNext('dropReply');
  await passTo(server, june(17));
  await client.call(cancelBooking, { bookingId: id, expectedFee: 0 });
  await wait(2 * MINUTE);
  expect(statuses()).toEqual(['voided']);
});

test.each(['dropRequest', 'dropReply'])(
  'a capture and a refund each happen once after %s',
  async (mishap) => {
    const { server, double, book, read, wait } = await withAuthorizeNet();
    const { id } = await book();
    double.failNext(mishap);
    await completeVisit(server.context, id);
    await wait(2 * MINUTE);
    double.settle();
    double.failNext(mishap);
    await refundBooking(server.context, id, 5000);
    await wait(2 * MINUTE);
    await wait(DAY);
    expect((await read(id)).billing).toMatchObject({ paid: 19900, refunded: 5000 });
    expect(double.ledger().map(({ amount }) => amount)).toEqual([19900, 5000]);
  },
);

test('a membership whose first charge is unanswered gives nothing until it is found', async () => {
  const { double, client, payment, wait, statuses } = await withAuthorizeNet();
  double.failNext('dropReply');
  const joined = await client.call(joinMembership, {
    planId: 'credits',
    cardId: payment.cardId,
    expectedPrice: 9000,
  });
  expect(joined).toMatchObject({ status: 'confirming', creditsLeft: 0 });
  await wait(2 * MINUTE);
  expect((await client.call(getBenefits, {})).membership).toMatchObject({ status: 'active', creditsLeft: 5 });
  expect(statuses()).toEqual(['capturedPendingSettlement']);
});

test('a card cannot be saved while the gateway is silent, and the client is told so', async () => {
  const { double, client } = await withAuthorizeNet();
  double.failNext('dropRequest', 'createCustomerPaymentProfileRequest');
  await expectRefusal(client.addCard(double.token(cards.masterCard)), 'payment.unavailable');
});

test('a card that is removed just before the server stops is taken from the gateway once it is back', async () => {
  const { server, double, client, payment, wait } = await withAuthorizeNet();
  const stored = () => [...double.customers.values()].flatMap((each) => [...each.cards.keys()]);
  await client.call(removeCard, payment);
  await server.restart();
  expect(stored()).toHaveLength(1);

  double.failNext('dropReply', 'deleteCustomerPaymentProfileRequest');
  await wait(0);
  await wait(MINUTE);
  expect(stored()).toEqual([]);
  expect(await server.db.selectFrom('jobs').selectAll().where('kind', '=', 'dropCard').execute()).toEqual([]);
});

test('a card that is saved again before the gateway has let go of it still pays', async () => {
  const { double, client, payment, wait } = await withAuthorizeNet();
  await client.call(removeCard, payment);
  double.failNext('dropRequest', 'deleteCustomerPaymentProfileRequest');
  await expectRefusal(client.addCard(double.token(cards.visa)), 'payment.unavailable');

  const again = await client.addCard(double.token(cards.visa));
  await wait(HOUR);
  expect((await client.book({ visit, start: june(3), payment: again })).status).toBe('upcoming');
});
