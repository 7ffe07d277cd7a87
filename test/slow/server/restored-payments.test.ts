import { expect, test } from 'vitest';
import { getBenefits, joinMembership } from '../../../src/contract/benefits';
import { cancelBooking, getBooking } from '../../../src/contract/bookings';
import { dismissActionItem, listActionItems } from '../../../src/contract/desk/action-items';
import {
  getDifference,
  isDifference,
  resolveDifference,
} from '../../../src/contract/desk/gateway-differences';
import { DAY, HOUR, MINUTE } from '../../../src/domain/time';
import { atClinic, expectRefusal, june, passTo } from '../../support/server-clinic';
import { demoStaff } from '../../support/server-desk';
import { clinicToRestore } from '../../support/server-restore';
import { cancelByStaff, completeVisit, refundBooking } from '../../support/server-visits';

const JULY_1 = Date.parse('2027-07-01T12:00:00Z');

async function withClient() {
  const { old, double, backUp, restore } = await clinicToRestore();
  async function newPayer(server = old) {
    const client = await server.newClient(`payer-${double.customers.size}@example.com`);
    const payment = await client.addCard(double.token());
    return {
      ...client,
      book: (start) => client.book({ visit: atClinic(), start, payment }),
      join: () =>
        client.call(joinMembership, { planId: 'credits', cardId: payment.cardId, expectedPrice: 9000 }),
    };
  }
  const client = await newPayer();
  const atGateway = () => double.ledger().map(({ status, amount }) => `${status} ${amount}`);

  async function restored() {
    const server = await restore();
    const desk = async (call, input = {}) => (await demoStaff(server)).call(call, input);
    const differences = async () => (await desk(listActionItems)).filter(({ kind }) => isDifference(kind));
    const asClient = async (call, input = {}) => (await server.signIn(client.email)).call(call, input);
    return {
      server,
      desk,
      differences,
      asClient,
      wait: (time = 5 * MINUTE) => passTo(server, server.clock.now() + time),
      resolve: ({ id }, saleId = null) => desk(resolveDifference, { differenceId: id, saleId }),
      billingOf: async ({ id }) => (await asClient(getBooking, { id })).billing,
    };
  }
  return { old, double, client, newPayer, backUp, restored, atGateway };
}

test('a renewal is not charged again, and a cancelled visit is not held again', async () => {
  const { old, double, client, backUp, restored, atGateway } = await withClient();
  const membership = await client.join();
  const visit = await client.book(Date.parse('2027-07-04T14:00:00Z'));
  await passTo(old, JULY_1 - 6 * HOUR);
  double.settle();
  await backUp();
  await passTo(old, JULY_1);
  await passTo(old, JULY_1 + 3 * HOUR);
  await (await old.signIn(client.email)).call(cancelBooking, { bookingId: visit.id, expectedFee: 0 });
  double.settle();
  const before = atGateway();
  expect(before).toHaveLength(3);

  const { server, desk, differences, resolve, wait, asClient } = await restored();
  await wait();
  const [charge, release, ...others] = await differences();
  expect([charge, release, others]).toMatchObject([
    { kind: 'gatewayCharged', amount: 9000, name: 'Pat Example' },
    { kind: 'gatewayReleased' },
    [],
  ]);
  await expectRefusal(desk(dismissActionItem, { itemId: charge.id }), 'desk.forbidden');
  expect((await desk(getDifference, { differenceId: charge.id })).debts).toMatchObject([
    { id: membership.id, name: 'Credits', fits: true },
    { id: visit.id, fits: false },
  ]);
  await resolve(charge, membership.id);
  await expectRefusal(resolve(charge, membership.id), 'request.notFound');
  await wait();
  expect(atGateway()).toEqual(before);

  await cancelByStaff(server.context, visit.id, { withFee: false });
  await resolve(release);
  await wait(20 * DAY);
  expect(atGateway()).toEqual(before);
  expect((await asClient(getBenefits)).membership.status).toBe('active');
  await wait(12 * DAY);
  expect(atGateway()).toEqual([...before, 'capturedPendingSettlement 9000']);
});

test('a voided hold is placed again only once staff have let the visit stand', async () => {
  const { client, backUp, restored, atGateway } = await withClient();
  const visit = await client.book(june(3));
  await backUp();
  await client.call(cancelBooking, { bookingId: visit.id, expectedFee: 0 });

  const { differences, resolve, wait, billingOf, server } = await restored();
  await wait();
  const [release] = await differences();
  expect(release).toMatchObject({ kind: 'gatewayReleased', booking: { id: visit.id } });
  expect((await billingOf(visit)).authorized).toBe(0);
  expect(atGateway()).toEqual(['voided 19900']);
  await resolve(release);
  await wait();
  expect(atGateway()).toEqual(['voided 19900', 'authorizedPendingCapture 19900']);
  expect(await server.db.selectFrom('sales').selectAll().where('isPaused', '=', 1).execute()).toEqual([]);
});

test.each([
  ['before', june(3)],
  ['after', june(9)],
])('a visit that was held %s the backup, then paid and refunded, is entered again', async (_, start) => {
  const { old, double, client, backUp, restored, atGateway } = await withClient();
  const visit = await client.book(start);
  await backUp();
  await passTo(old, start);
  await completeVisit(old.context, visit.id);
  double.settle();
  await refundBooking(old.context, visit.id, 4000);
  const before = atGateway();

  const { server, differences, resolve, wait, billingOf } = await restored();
  await wait();
  const [charge, refund] = await differences();
  expect([charge.kind, refund.kind]).toEqual(['gatewayCharged', 'gatewayRefunded']);
  // Recorded now, it would be sent back as not owed.
  await expectRefusal(resolve(charge, visit.id), 'desk.amountChanged');
  await completeVisit(server.context, visit.id);
  await resolve(charge, visit.id);
  await expectRefusal(resolve(refund, visit.id), 'desk.amountChanged');
  await refundBooking(server.context, visit.id, 4000);
  await resolve(refund, visit.id);
  await wait(DAY);
  expect(await billingOf(visit)).toMatchObject({ authorized: 0, paid: 19900, refunded: 4000 });
  expect(atGateway()).toEqual(before);
});

test('a hold that was placed after the backup is taken over', async () => {
  const { old, client, backUp, restored, atGateway } = await withClient();
  const visit = await client.book(june(9));
  await backUp();
  await passTo(old, june(7));

  const { server, differences, resolve, wait } = await restored();
  await wait();
  await resolve((await differences())[0], visit.id);
  await wait();
  await completeVisit(server.context, visit.id);
  expect(atGateway()).toEqual(['capturedPendingSettlement 19900']);
});

test('a payment that was voided whole is not charged again', async () => {
  const { old, client, backUp, restored, atGateway } = await withClient();
  const visit = await client.book(june(3));
  await completeVisit(old.context, visit.id);
  await backUp();
  await refundBooking(old.context, visit.id, 19900);

  const { server, differences, resolve, wait, billingOf } = await restored();
  await wait();
  await refundBooking(server.context, visit.id, 19900);
  await resolve((await differences())[0], visit.id);
  await wait();
  expect(await billingOf(visit)).toMatchObject({ paid: 19900, refunded: 19900 });
  expect(atGateway()).toEqual(['voided 19900']);
});

test('while the gateway cannot be read, old debts wait and new bookings are paid for', async () => {
  const { double, client, newPayer, backUp, restored, atGateway } = await withClient();
  const visit = await client.book(june(3));
  await backUp();

  const { server, desk, wait } = await restored();
  for (let tries = 0; tries < 3; tries++) double.failNext('E00011', 'getUnsettledTransactionListRequest');
  await completeVisit(server.context, visit.id);
  expect((await (await newPayer(server)).book(june(4))).billing.authorized).toBe(19900);
  for (let tries = 0; tries < 3; tries++) await wait();
  expect(atGateway()).toEqual(['authorizedPendingCapture 19900', 'authorizedPendingCapture 19900']);
  expect(await desk(listActionItems)).toMatchObject([{ kind: 'restored' }, { job: { kind: 'comparison' } }]);

  await wait();
  await wait();
  expect(atGateway()).toEqual(['capturedPendingSettlement 19900', 'authorizedPendingCapture 19900']);
  expect(await desk(listActionItems)).toMatchObject([{ kind: 'restored' }]);
});

test("a difference holds up its own client only, and the merchant's other sales raise none", async () => {
  const { old, double, client, newPayer, backUp, restored, atGateway } = await withClient();
  const visit = await client.book(june(3));
  await backUp();
  await (await newPayer()).join();
  double.ledger().push({ ...double.ledger()[1], transId: '7', invoice: 'SHOP-1', customer: undefined });
  old.clock.advance(HOUR);

  const { server, desk, differences, resolve, wait } = await restored();
  await wait();
  const found = await differences();
  expect(found).toMatchObject([{ kind: 'gatewayCharged', name: '', amount: 9000 }]);
  await completeVisit(server.context, visit.id);
  expect(atGateway()[0]).toBe('capturedPendingSettlement 19900');
  expect(await desk(getDifference, { differenceId: found[0].id })).toEqual({ debts: [] });
  await resolve(found[0]);
  expect(await differences()).toEqual([]);
});

test('a backup of books that were never compared is compared from the first backup on', async () => {
  const { old, double, client, backUp, restored, atGateway } = await withClient();
  await client.join();
  await backUp();
  await passTo(old, JULY_1);
  double.settle();
  (await restored()).server.clock.advance(DAY);
  await backUp();

  const { differences, wait } = await restored();
  await wait();
  expect(await differences()).toMatchObject([{ kind: 'gatewayCharged', amount: 9000 }]);
  expect(atGateway()).toHaveLength(2);
});
