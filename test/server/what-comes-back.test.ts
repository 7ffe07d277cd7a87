import { expect, test } from 'vitest';
import { cancelMembership, getBenefits, joinMembership, joinRewardClub } from '../../src/contract/benefits';
import { cancelBooking, getBooking, rescheduleBooking } from '../../src/contract/bookings';
import { priceOrder } from '../../src/contract/checkout';
import { moveBooking } from '../../src/contract/desk/bookings';
import { DAY } from '../../src/domain/time';
import { atClinic, expectRefusal, june, openClinic, passTo } from '../support/server-clinic';
import { demoStaff } from '../support/server-desk';

const july = (day) => june(30) + day * DAY;
const plans = [{ key: 'credits', name: 'Credits', price: 90, credits: { count: 5, value: 20 } }];
const noFee = { freeHours: 24, feePercent: 0 };

async function withClient(changes) {
  const server = await openClinic(changes);
  const client = await server.newClient();
  return {
    server,
    client,
    billingOf: async ({ id }) => (await client.call(getBooking, { id })).billing,
    cancel: ({ id }, expectedFee = 0) => client.call(cancelBooking, { bookingId: id, expectedFee }),
    quote: (order = {}) => client.call(priceOrder, { visit: atClinic(), start: july(25), ...order }),
  };
}

test('a late cancellation with no fee says that the complimentary IV stays spent, on screen and in the mail', async () => {
  const rewardClub = { name: 'Club', percent: 0, freeIvs: 1, services: ['drip'] };
  const { server, client, billingOf, cancel } = await withClient({ rewardClub, cancellation: noFee });
  await client.call(joinRewardClub, {});
  const visit = await client.book({ visit: atClinic(), start: june(1, '15:00') });
  expect(await billingOf(visit)).toMatchObject({
    feeToCancel: 0,
    canReschedule: false,
    cancellation: { usesBenefits: true },
    ifCancelled: { back: [], spent: [{ kind: 'freeIv', amount: 1 }] },
  });
  await cancel(visit);
  expect((await server.outbox(client.email)).at(-1).text).toContain('Stays spent: 1 complimentary IV');
});

test.each(['renewed', 'ended'])(
  'credits that come back after the cycle has %s are good for 30 days',
  async (fate) => {
    const { server, client, billingOf, cancel, quote } = await withClient({ plans });
    await client.call(joinMembership, {
      planId: 'credits',
      cardId: (await client.addCard()).cardId,
      expectedPrice: 9000,
    });
    const visit = await client.book({ visit: atClinic(), start: july(10), credits: 3 });
    if (fate === 'ended') await client.call(cancelMembership, {});
    await passTo(server, july(1));
    const usual = fate === 'renewed' ? 5 : 0;

    const returned = [{ kind: 'credit', amount: 3, goodUntil: july(31) }];
    expect((await billingOf(visit)).ifCancelled).toEqual({ back: returned, spent: [] });
    await cancel(visit);
    expect((await client.call(getBenefits, {})).returned).toEqual(returned);
    expect((await quote()).usableCredits).toBe(usual + 3);

    // They are spent first, and cancelling again buys no more time.
    await passTo(server, july(2));
    const next = await client.book({ visit: atClinic(), start: july(20), credits: 2 });
    expect((await client.call(getBenefits, {})).returned).toMatchObject([{ amount: 1 }]);
    await cancel(next);
    expect((await client.call(getBenefits, {})).returned).toEqual(returned);
    server.clock.set(july(31));
    expect((await quote({ start: july(32) })).usableCredits).toBe(usual);
  },
);

test('what comes back to an expired gift card is good for 30 days, for that client alone', async () => {
  const { server, client, cancel, quote } = await withClient({
    giftCards: [{ code: 'GIFT', value: 250, until: '2027-06-02' }],
  });
  const visit = await client.book({ visit: atClinic(), start: june(10), codes: ['GIFT'] });
  await passTo(server, june(5));
  await cancel(visit);
  const order = { visit: atClinic({ drip: 1, fluids: 1 }), start: july(25), codes: ['GIFT'] };
  expect((await quote(order)).bill.giftCard).toBe(19_900);
  expect((await (await server.newClient()).call(priceOrder, order)).codes).toMatchObject([
    { problem: 'code.expired' },
  ]);
  await passTo(server, july(5));
  expect((await quote(order)).codes).toMatchObject([{ problem: 'code.expired' }]);
});

test('when cancelling costs nothing, a visit can still be moved after the reminder', async () => {
  const { server, client, billingOf } = await withClient({ cancellation: undefined });
  const visit = await client.book({ visit: atClinic(), start: june(4) });
  await passTo(server, june(4, '09:00'));
  expect((await billingOf(visit)).canReschedule).toBe(true);
  await client.call(rescheduleBooking, { bookingId: visit.id, start: june(5) });
  await passTo(server, june(5));
  await expectRefusal(
    client.call(rescheduleBooking, { bookingId: visit.id, start: june(6) }),
    'booking.pastCutoff',
  );
});

test('a visit that the clinic has moved can be cancelled free, until the client chooses a time again', async () => {
  const { server, client, billingOf } = await withClient({});
  const visit = await client.book({ visit: atClinic(), start: june(4) });
  await (await demoStaff(server)).call(moveBooking, { bookingId: visit.id, start: june(1, '15:00') });
  expect((await billingOf(visit)).feeToCancel).toBe(0);
  await client.call(rescheduleBooking, { bookingId: visit.id, start: june(1, '16:00') });
  expect((await billingOf(visit)).feeToCancel).toBe(9950);
});
