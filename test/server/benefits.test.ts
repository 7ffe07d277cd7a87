import { expect, test } from 'vitest';
import { cancelMembership, getBenefits, joinMembership, joinRewardClub } from '../../src/contract/benefits';
import { priceOrder } from '../../src/contract/checkout';
import { listActionItems } from '../../src/contract/desk/action-items';
import { DAY } from '../../src/domain/time';
import { cards, sandboxToken } from '../support/cards';
import {
  atClinic,
  clinicFile,
  drip,
  expectRefusal,
  june,
  openClinic,
  passTo,
  sandboxLedger,
} from '../support/server-clinic';
import { demoStaff } from '../support/server-desk';
import { completeVisit } from '../support/server-visits';

const visit = atClinic();
const start = june(10);
const plans = [
  { key: 'credits', name: 'Credits', price: 90, credits: { count: 12, value: 20 } },
  { key: 'drips', name: 'Drips', price: 90, services: [{ service: 'drip', count: 1 }] },
];

async function withClient(changes, options = {}) {
  const server = await openClinic(changes, options);
  const client = await server.newClient();
  return {
    server,
    client,
    quote: (order = {}) => client.call(priceOrder, { visit, start, ...order }),
    benefits: () => client.call(getBenefits, {}),
    async join(planId, card = cards.visa, expectedPrice = 9000) {
      const { cardId } = await client.addCard(sandboxToken(card));
      return client.call(joinMembership, { planId, cardId, expectedPrice });
    },
  };
}

const charges = async (server) => (await sandboxLedger(server)).map(({ amount }) => amount);

test.each([
  [{ from: '2027-06-01', until: '2027-06-01' }, null],
  [{ from: '2027-06-02' }, 'code.notStarted'],
  [{ until: '2027-05-31' }, 'code.expired'],
  [{ services: ['fluids'] }, 'code.notForServices'],
  [{ code: 'OTHER' }, 'code.invalid'],
])('a promo with %j has the problem %s', async (terms, problem) => {
  const { client, quote } = await withClient({ promoCodes: [{ code: 'TEN', amount: 10, ...terms }] });
  const order = { visit, start, codes: [' ten'] };
  expect(await quote(order)).toMatchObject({
    codes: [{ problem }],
    bill: { total: problem ? 19900 : 18900 },
  });
  if (problem) await expectRefusal(client.book(order), problem);
});

test('a promo has a limit for each client and for all, and a booking takes one', async () => {
  const promoCodes = [
    { code: 'TEN', amount: 10, limit: 2, limitPerClient: 1 },
    { code: 'FIVE', amount: 5 },
  ];
  const { server, client } = await withClient({ promoCodes });
  const book = (buyer, day, codes = ['TEN']) => buyer.book({ visit, start: june(day), codes });
  await expectRefusal(book(client, 3, ['TEN', 'FIVE']), 'code.oneOfEach');
  await book(client, 3);
  await expectRefusal(book(client, 4), 'code.alreadyUsed');
  await book(await server.newClient(), 4);
  await expectRefusal(book(await server.newClient(), 5), 'code.usedUp');
});

test('a gift card pays until it is spent', async () => {
  const { client } = await withClient({ giftCards: [{ code: 'GIFT', value: 250 }] });
  const book = async (day) => (await client.book({ visit, start: june(day), codes: ['gift'] })).billing;
  expect(await book(3)).toMatchObject({ method: 'none', bill: { total: 19900, giftCard: 19900, due: 0 } });
  expect(await book(4)).toMatchObject({ method: 'atVisit', bill: { giftCard: 5100, due: 14800 } });
  await expectRefusal(book(5), 'code.usedUp');
});

test('a line that insurance covers costs nothing, and leaves a promo to the rest', async () => {
  const services = [drip, { ...drip, key: 'checkup', coveredByInsurance: true }];
  const { quote } = await withClient({ services });
  expect((await quote({ visit: atClinic({ drip: 1, checkup: 1 }), codes: ['SAVE15'] })).bill.total).toBe(
    16915,
  );
  expect(await quote({ visit: atClinic({ checkup: 1 }), codes: ['SAVE15'] })).toMatchObject({
    bill: { total: 0 },
    codes: [{ problem: 'code.nothingLeft' }],
  });
});

test("a referral is for a friend's first visit, and completing it earns one coupon", async () => {
  const { server, client, quote, benefits } = await withClient({ referrals: { discount: 20, reward: 30 } });
  const codes = [(await benefits()).referral.code];
  await expectRefusal(client.book({ visit, start, codes }), 'code.referralNotAllowed');
  const friend = await server.newClient();
  const first = await friend.book({ visit, start: june(3), codes });
  expect(first.billing.bill.total).toBe(17900);
  await expectRefusal(friend.book({ visit, start, codes }), 'code.referralNotAllowed');

  expect((await benefits()).referral.couponsLeft).toBe(0);
  await completeVisit(server.context, first.id);
  expect((await client.book({ visit, start })).billing.bill.total).toBe(16900);
  expect((await quote()).bill.total).toBe(19900);
});

test('the reward club gives its complimentary IVs each period, then its percentage', async () => {
  const rewardClub = { name: 'Club', percent: 5, freeIvs: 1, periodDays: 30, services: ['drip'] };
  const { server, client, quote, benefits } = await withClient({ rewardClub });
  expect((await benefits()).rewardClub.freeIvsLeft).toBeNull();
  await client.call(joinRewardClub, {});
  await expectRefusal(client.call(joinRewardClub, {}), 'rewardClub.enrolled');

  expect((await client.book({ visit, start })).billing.bill.total).toBe(0);
  expect((await quote()).bill.total).toBe(18905);
  server.clock.advance(30 * DAY);
  expect((await benefits()).rewardClub.freeIvsLeft).toBe(1);
});

test('credits are spent whole, within the balance and the bill', async () => {
  const { client, join, benefits } = await withClient({ plans });
  await join('credits');
  await expectRefusal(client.book({ visit, start, credits: 13 }), 'credits.overBalance');
  await expectRefusal(client.book({ visit, start, credits: 10 }), 'credits.overAmount');
  expect((await client.book({ visit, start, credits: 9 })).billing.bill.total).toBe(1900);
  expect((await benefits()).membership.creditsLeft).toBe(3);
});

test('a membership is billed once a cycle at the price it began at, and starts each with a full allowance', async () => {
  const { server, client, join, quote, benefits } = await withClient({ plans }, { now: '2027-05-31T16:00Z' });
  expect((await join('drips')).cycleEnd).toBe(june(30, '12:00'));
  expect((await quote({ useMembership: false })).bill.total).toBe(19900);
  expect((await client.book({ visit, start })).billing.bill.total).toBe(0);
  expect((await quote()).bill.total).toBe(19900);
  await server.apply(clinicFile({ plans: plans.map((plan) => ({ ...plan, price: 120 })) }));

  await passTo(server, june(30, '11:59'));
  expect(await charges(server)).toEqual([9000]);
  await passTo(server, june(30, '12:00'));
  await passTo(server, june(30, '13:00'));
  expect(await charges(server)).toEqual([9000, 9000]);
  expect((await benefits()).membership).toMatchObject({
    cycleEnd: Date.parse('2027-07-31T16:00Z'),
    servicesLeft: [{ id: 'drip', count: 1 }],
  });
  expect((await server.outbox(client.email)).at(-1).subject).toContain('has renewed');
});

test('a cancelled membership lasts out its cycle, and is not billed again', async () => {
  const { server, client, join, benefits } = await withClient({ plans });
  const { cycleEnd } = await join('credits');
  await client.call(cancelMembership, {});
  await expectRefusal(client.call(cancelMembership, {}), 'membership.alreadyCancelled');
  expect((await benefits()).membership).toMatchObject({ status: 'ending', creditsLeft: 12 });
  await passTo(server, cycleEnd);
  expect((await benefits()).membership).toBeNull();
  expect(await charges(server)).toEqual([9000]);
});

test('nobody joins with a declined card or at another price', async () => {
  const { join, benefits } = await withClient({ plans });
  await expectRefusal(join('credits', cards.declinedOnPaying), 'payment.declined');
  await expectRefusal(join('credits', cards.visa, 100), 'checkout.totalChanged');
  expect((await benefits()).membership).toBeNull();
});

test('a renewal that is declined gives nothing until another card pays', async () => {
  const { server, client, join, benefits } = await withClient({ plans });
  await passTo(server, (await join('credits', { ...cards.visa, expiry: '2027-06' })).cycleEnd);
  expect((await benefits()).membership).toMatchObject({ status: 'pastDue', creditsLeft: 0 });
  expect((await server.outbox(client.email)).at(-1).subject).toContain('couldn’t renew');
  const admin = await demoStaff(server);
  expect(await admin.call(listActionItems, {})).toMatchObject([{ kind: 'cardDeclined', booking: null }]);
  await join('credits', cards.masterCard);
  expect(await admin.call(listActionItems, {})).toEqual([]);
  expect((await benefits()).membership).toMatchObject({ status: 'active', creditsLeft: 12 });
});
