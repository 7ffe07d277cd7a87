import { expect, test } from 'vitest';
import { getBenefits, joinMembership } from '../../src/contract/benefits';
import { removeCard } from '../../src/contract/cards';
import { listActionItems } from '../../src/contract/desk/action-items';
import { DAY, HOUR, MINUTE } from '../../src/domain/time';
import { withAuthorizeNet } from '../support/server-authorize-net';
import { clinicFile, june, passTo } from '../support/server-clinic';
import { demoStaff } from '../support/server-desk';
import { completeVisit, refundBooking } from '../support/server-visits';

const sentTo = (double) =>
  double.requests.flatMap(
    ({ createTransactionRequest }) => createTransactionRequest?.transactionRequest ?? [],
  );
const itemsAt = async (server) => (await demoStaff(server)).call(listActionItems, {});
const moneyJobs = (server) =>
  server.db.selectFrom('jobs').select('id').where('kind', '=', 'settleSale').execute();
const changeGateway = (server) => server.apply(clinicFile({ payments: { gateway: { kind: 'sandbox' } } }));

/** The earlier account's keys go too. */
function leaveAccount(server) {
  delete server.context.settings.environment.NY_KEY;
  return changeGateway(server);
}

async function paidVisit() {
  const rig = await withAuthorizeNet();
  const { id } = await rig.book();
  await completeVisit(rig.server.context, id);
  rig.double.settle();
  return { ...rig, id };
}

test.each([
  ['too old', 1, ({ wait }) => wait(121 * DAY)],
  ['in another gateway account', 0, ({ server }) => leaveAccount(server)],
])('a refund of a payment that is %s is given up, and raised at the desk', async (_, tries, arrange) => {
  const rig = await paidVisit();
  const { server, double, id, wait } = rig;
  await arrange(rig);
  await refundBooking(server.context, id, 5000);
  for (let day = 0; day < 3; day++) await wait(DAY);

  expect(
    sentTo(double).filter(({ transactionType }) => transactionType === 'refundTransaction'),
  ).toHaveLength(tries);
  expect(await moneyJobs(server)).toEqual([]);
  expect(await itemsAt(server)).toMatchObject([{ kind: 'refundDue', amount: 5000, booking: { id } }]);
});

test('a refund after a change of gateway goes back through the earlier account', async () => {
  const { server, id, read, statuses } = await paidVisit();
  await changeGateway(server);
  await refundBooking(server.context, id, 5000);
  expect((await read(id)).billing.refunded).toBe(5000);
  expect(statuses()).toEqual(['settledSuccessfully', 'refundPendingSettlement']);
});

test('a mistyped login is not taken for another account', async () => {
  const { server, id, read, wait } = await paidVisit();
  const { gatewayOf } = server.context;
  server.context.gatewayOf = (business) => ({
    ...gatewayOf(business),
    account: 'mistyped',
    read: () => Promise.reject(new Error('E00007')),
  });
  await refundBooking(server.context, id, 5000);
  server.context.gatewayOf = gatewayOf;
  await wait(2 * MINUTE);
  expect((await read(id)).billing.refunded).toBe(5000);
});

test('a visit whose hold is in another gateway account asks for a card', async () => {
  const { server, book, read, wait } = await withAuthorizeNet();
  const { id } = await book();
  await leaveAccount(server);
  await completeVisit(server.context, id);
  await wait(HOUR);
  expect((await read(id)).billing).toMatchObject({ paid: 0, needsCard: true });
  expect(await moneyJobs(server)).toEqual([]);
  expect(await itemsAt(server)).toMatchObject([{ kind: 'cardDeclined', amount: 19900 }]);
});

test('a card left in another gateway account waits for staff to delete it', async () => {
  const { server, client, payment, wait } = await withAuthorizeNet();
  await client.call(removeCard, payment);
  await leaveAccount(server);
  await wait(0);
  expect(await itemsAt(server)).toMatchObject([{ kind: 'jobFailing', job: { tries: 1, nextTryAt: null } }]);
});

test('a renewal that lacks a required field is tried once', async () => {
  const { server, double, client, payment, wait } = await withAuthorizeNet();
  await client.call(joinMembership, { planId: 'credits', cardId: payment.cardId, expectedPrice: 9000 });
  double.quirks.reasonCode = '33';
  await wait(30 * DAY);
  await wait(DAY);
  expect(sentTo(double)).toHaveLength(2);
  expect((await (await server.signIn(client.email)).call(getBenefits, {})).membership.status).toBe('pastDue');
  expect(await itemsAt(server)).toMatchObject([{ kind: 'cardDeclined', amount: 9000 }]);
});

test('a hold that timed out at the processor, and went through, is not placed again', async () => {
  const { double, book, read, wait, statuses } = await withAuthorizeNet();
  Object.assign(double.quirks, { reasonCode: '19', statusAfterTimeOut: 'authorizedPendingCapture' });
  const { id, status } = await book();
  expect(status).toBe('confirming');
  await wait(2 * MINUTE);
  expect((await read(id)).status).toBe('upcoming');
  expect(statuses()).toEqual(['authorizedPendingCapture']);
});

test('a hold that keeps timing out is given up after three tries', async () => {
  const { server, double, book, wait } = await withAuthorizeNet();
  await book(june(20));
  double.quirks.reasonCode = '20';
  await passTo(server, june(17));
  for (let hour = 0; hour < 10; hour++) await wait(HOUR);
  expect(sentTo(double)).toHaveLength(3);
  expect(await itemsAt(server)).toMatchObject([{ kind: 'cardDeclined' }]);
});

test('a payment says whether the client was there to ask for it', async () => {
  const { server, double, book } = await withAuthorizeNet();
  await book(june(3));
  await book(june(20));
  await passTo(server, june(17));
  expect(sentTo(double).map(({ processingOptions }) => processingOptions)).toEqual([
    { isStoredCredentials: true },
    { isSubsequentAuth: true },
  ]);
});
