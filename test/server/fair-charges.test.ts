import { expect, test } from 'vitest';
import { getBenefits, joinMembership } from '../../src/contract/benefits';
import { changeBookingCard, getBooking, removeAttendee } from '../../src/contract/bookings';
import { listActionItems } from '../../src/contract/desk/action-items';
import { getDeskBooking, markPaid, refundBooking } from '../../src/contract/desk/bookings';
import { setClientStatus } from '../../src/contract/desk/client-records';
import { addTimeOff } from '../../src/contract/desk/schedule';
import { addDependent } from '../../src/contract/people';
import { DAY } from '../../src/domain/time';
import { cards, sandboxToken } from '../support/cards';
import {
  atClinic,
  clinicFile,
  expectRefusal,
  june,
  openClinic,
  passTo,
  sandboxLedger,
} from '../support/server-clinic';
import { demoStaff, workUntil } from '../support/server-desk';
import { consult, inAustin, openDemo } from '../support/server-virtual';
import { completeVisit } from '../support/server-visits';

const plans = [{ key: 'credits', name: 'Credits', price: 90, credits: { count: 5, value: 20 } }];
const july = (day) => june(30) + day * DAY;

async function withClient() {
  const server = await openClinic({ plans });
  const [client, admin] = [await server.newClient(), await demoStaff(server)];
  const payment = await client.addCard();
  return {
    server,
    client,
    admin,
    payment,
    join: () =>
      client.call(joinMembership, { planId: 'credits', cardId: payment.cardId, expectedPrice: 9000 }),
    membership: async () => (await client.call(getBenefits, {})).membership,
    billingOf: async ({ id }) => (await client.call(getBooking, { id })).billing,
    ledger: async () => (await sandboxLedger(server)).map(({ state, amount }) => `${state} ${amount / 100}`),
  };
}

test.each(['barred', 'at an inactive business'])(
  'a member who is %s is not billed until they can book again',
  async (why) => {
    const { server, client, admin, join, membership, ledger } = await withClient();
    const setOpen = (isOpen) =>
      why === 'barred'
        ? admin.call(setClientStatus, { clientId: client.id, status: isOpen ? 'active' : 'inactive' })
        : server.apply(clinicFile({ plans, status: isOpen ? 'live' : 'inactive' }));
    await join();
    await setOpen(false);
    await workUntil(server, july(1));
    await workUntil(server, july(10));
    expect([await ledger(), (await membership()).isPaused]).toEqual([['captured 90'], true]);

    await setOpen(true);
    await workUntil(server, july(11));
    expect(await ledger()).toEqual(['captured 90', 'captured 90']);
    expect(await membership()).toMatchObject({ isPaused: false, cycleEnd: july(42) });
  },
);

test('after weeks down, no hold is placed for a past visit, which the desk is asked about, and a cycle starts when paid', async () => {
  const { server, client, admin, payment, join, membership, ledger } = await withClient();
  await join();
  const { id } = await client.book({ visit: atClinic(), start: june(20), payment });
  await workUntil(server, july(28));
  expect(await ledger()).toEqual(['captured 90', 'captured 90']);
  expect((await membership()).cycleEnd).toBe(july(59));
  expect(await admin.call(listActionItems, {})).toMatchObject([
    { kind: 'visitNotClosed', booking: { id }, amount: 19_900 },
  ]);
  await completeVisit(server.context, id);
  expect([(await ledger()).at(-1), await admin.call(listActionItems, {})]).toEqual(['captured 199', []]);
});

test('a visit and a call that are left in time off are raised at the desk', async () => {
  const cast = await openDemo();
  const { client, reception } = cast;
  const visit = await client.book({
    visit: { kind: 'facility', facilityId: 'downtown', lines: [{ id: 'hydration', quantity: 1 }] },
    start: inAustin(2),
  });
  const call = await consult(cast, { start: inAustin(3) });
  const away = ({ id: providerId }) =>
    reception.call(addTimeOff, { providerId, start: inAustin(2, '00:00'), end: inAustin(4) });
  await away(visit.provider);
  expect((await away(call.doctor)).calls).toMatchObject([{ id: call.id }]);
  expect(await reception.call(listActionItems, {})).toMatchObject([
    { kind: 'visitInTimeOff', booking: { id: visit.id } },
    { kind: 'callInTimeOff', call: { id: call.id } },
  ]);
});

test('a refund before the visit does not turn into a debt', async () => {
  const { server, client, admin } = await withClient();
  const { id } = await client.book({ visit: atClinic(), start: june(1) });
  await admin.call(markPaid, { bookingId: id, amount: 19_900 });
  expect((await admin.call(refundBooking, { bookingId: id, amount: 4000 })).owed).toBe(0);
  await completeVisit(server.context, id);
  expect((await admin.call(getDeskBooking, { id })).owed).toBe(0);
  expect(await admin.call(listActionItems, {})).toEqual([]);
});

test('a tip that is a percentage follows a smaller group', async () => {
  const { client, payment, billingOf } = await withClient();
  const child = await client.call(addDependent, {
    firstName: 'Kim',
    lastName: 'Child',
    birthDate: '2005-02-03',
  });
  const attendees = [client, child].map(({ id }) => ({ serviceId: 'drip', personId: id }));
  const visit = await client.book({
    visit: atClinic({ drip: 2 }, { people: 2 }),
    start: june(4),
    attendees,
    payment,
    tipPercent: 20,
  });
  await client.call(removeAttendee, { bookingId: visit.id, personId: child.id, expectedTotal: 23_880 });
  expect(await billingOf(visit)).toMatchObject({ bill: { tip: 3980 }, authorized: 43_780 });
});

test('a hold moves to another card, and stays where it is if that one is declined', async () => {
  const { server, client, payment, billingOf, ledger } = await withClient();
  const visit = await client.book({ visit: atClinic(), start: june(3), payment });
  const changeTo = async (card) =>
    client.call(changeBookingCard, {
      bookingId: visit.id,
      cardId: (await client.addCard(sandboxToken(card))).cardId,
    });
  await expectRefusal(changeTo(cards.declinedOnPaying), 'payment.declined');
  expect(await billingOf(visit)).toMatchObject({
    card: { lastFour: '1111' },
    authorized: 19_900,
    needsCard: false,
  });

  await changeTo(cards.masterCard);
  await completeVisit(server.context, visit.id);
  expect(await ledger()).toEqual(['voided 199', 'declined 199', 'captured 199']);
  expect((await billingOf(visit)).card.brand).toBe('MasterCard');
});

test('a refund that the card can never take is not repeated, and staff record the check', async () => {
  const { server, client, admin, payment } = await withClient();
  const { id: bookingId } = await client.book({ visit: atClinic(), start: june(1), payment });
  await completeVisit(server.context, bookingId);
  await server.db.updateTable('cards').set({ account: 'an account that was closed' }).execute();
  expect((await admin.call(refundBooking, { bookingId, amount: 5000 })).refund).toMatchObject({
    waiting: 5000,
    isStuck: true,
  });
  await workUntil(server, june(5));
  expect(await admin.call(listActionItems, {})).toMatchObject([{ kind: 'refundDue', amount: 5000 }]);

  const { payments, billing } = await admin.call(refundBooking, { bookingId, amount: 5000, byHand: true });
  expect(payments.filter(({ kind }) => kind === 'refund')).toMatchObject([
    { state: 'declined' },
    { state: 'approved', via: 'desk' },
  ]);
  expect(billing).toMatchObject({ refunded: 5000, refundDue: 0 });
  expect(await admin.call(listActionItems, {})).toEqual([]);
});

test('the second of two admins who refund at once is asked to look again', async () => {
  const { server, client, admin, payment, billingOf } = await withClient();
  const visit = await client.book({ visit: atClinic(), start: june(1), payment });
  await completeVisit(server.context, visit.id);
  await workUntil(server, june(3));
  const refund = () => admin.call(refundBooking, { bookingId: visit.id, amount: 4000, expectedKept: 19_900 });
  const outcomes = await Promise.all(
    [refund(), refund()].map((each) =>
      each.then(
        () => 'ok',
        ({ code }) => code,
      ),
    ),
  );
  expect(outcomes.sort()).toEqual(['ok', 'refund.changed']);
  await passTo(server, june(4));
  expect((await billingOf(visit)).refunded).toBe(4000);
});
