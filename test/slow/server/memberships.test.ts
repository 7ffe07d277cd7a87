import { expect, test } from 'vitest';
import { cancelMembership, getBenefits, joinMembership } from '../../../src/contract/benefits';
import { removeCard } from '../../../src/contract/cards';
import { listAuditEntries } from '../../../src/contract/desk/audit';
import { setClientStatus } from '../../../src/contract/desk/client-records';
import {
  cancelDeskMembership,
  getDeskMemberships,
  pauseMembership,
  resumeMembership,
} from '../../../src/contract/desk/memberships';
import { getDeskReceipt, getDeskSale, refundSale } from '../../../src/contract/desk/sales';
import {
  changeMembershipCard,
  changeMembershipPlan,
  getMembershipReceipt,
  keepMembership,
} from '../../../src/contract/memberships';
import { DAY, MINUTE } from '../../../src/domain/time';
import { cards, sandboxToken } from '../../support/cards';
import { withAuthorizeNet } from '../../support/server-authorize-net';
import { expectRefusal, openClinic, sandboxLedger, tally } from '../../support/server-clinic';
import { demoStaff, workUntil } from '../../support/server-desk';
import { readPdf } from '../../support/server-forms';

const plans = [
  { key: 'silver', name: 'Silver', price: 90, credits: { count: 5, value: 20 } },
  { key: 'gold', name: 'Gold', price: 150, credits: { count: 9, value: 20 } },
  { key: 'annual', name: 'Annual', price: 900, cycle: 'year', credits: { count: 60, value: 20 } },
];
const silver = { planId: 'silver', expectedPrice: 9000 };
const gold = { planId: 'gold', expectedPrice: 15000 };
const on = (date: string) => Date.parse(`${date}T12:00Z`);

/** Joins Silver on June 1, 2027. */
async function withMember() {
  const server = await openClinic({ plans });
  let client = await server.newClient();
  const { email } = client;
  const admin = await demoStaff(server);
  const addCard = (card) => client.addCard(sandboxToken(card)).then(({ cardId }) => ({ cardId }));
  const card = await addCard(cards.visa);
  const { id } = await client.call(joinMembership, { ...silver, ...card });
  const call = (what, input = {}) => client.call(what, input);
  const mails = () => server.runJobs().then(() => server.outbox(email));
  return {
    id,
    card,
    call,
    addCard,
    admin,
    clientId: client.id,
    membership: async () => (await call(getBenefits)).membership,
    mailed: async () => (await mails()).map(({ text }) => text).join('\n'),
    lastMail: async () => (await mails()).at(-1).text,
    mailsAbout: async (words: string) =>
      (await mails()).filter(({ subject }) => subject.includes(words)).length,
    tries: () =>
      server.db
        .selectFrom('paymentAttempts')
        .select('id')
        .execute()
        .then(({ length }) => length),
    paid: async () =>
      (await sandboxLedger(server)).filter(({ state }) => state !== 'declined').map(({ amount }) => amount),
    async passTo(time: number) {
      await workUntil(server, time);
      client = await server.signIn(email);
    },
  };
}

async function withDeclinedRenewal() {
  const member = await withMember();
  const badCard = await member.addCard(cards.declinedOnPaying);
  await member.call(changeMembershipCard, badCard);
  await member.passTo(on('2027-07-01'));
  return { ...member, badCard };
}

test('a new plan starts with the next cycle, and the receipt names the plan of each', async () => {
  const { id, call, admin, membership, passTo, paid, lastMail, mailsAbout } = await withMember();
  await expectRefusal(call(changeMembershipPlan, { ...gold, expectedPrice: 1 }), 'checkout.totalChanged');
  await Promise.all([call(changeMembershipPlan, gold), call(changeMembershipPlan, gold)]);
  expect(await mailsAbout('will change')).toBe(1);
  expect(await lastMail()).toContain('starts on Jul 1, 2027, for $150.00');
  expect(await membership()).toMatchObject({
    plan: { id: 'silver' },
    nextPlan: { id: 'gold' },
    creditsLeft: 5,
  });

  await passTo(on('2027-07-01'));
  expect(await membership()).toMatchObject({ plan: { id: 'gold' }, nextPlan: null, creditsLeft: 9 });
  expect(await paid()).toEqual([9000, 15000]);
  for (const receipt of [await call(getMembershipReceipt, { id }), await admin.call(getDeskReceipt, { id })])
    expect((await readPdf(receipt)).text).toMatch(/Silver, Jun 1, 2027.*Gold, Jul 1, 2027/s);
});

test('a change of plan is undone, and a yearly plan runs a whole year from its first cycle', async () => {
  const { call, membership, passTo, paid, mailsAbout } = await withMember();
  await call(changeMembershipPlan, gold);
  await call(changeMembershipPlan, silver);
  expect(await mailsAbout('stays the same')).toBe(1);
  await passTo(on('2027-07-01'));
  await call(changeMembershipPlan, { planId: 'annual', expectedPrice: 90000 });
  await passTo(on('2027-08-01'));
  expect(await paid()).toEqual([9000, 9000, 90000]);
  expect((await membership()).cycleEnd).toBe(on('2028-08-01'));
});

test('changing plan and then cancelling charges nothing, and cannot be undone after the cycle', async () => {
  const { id, call, passTo, paid } = await withMember();
  await call(changeMembershipPlan, gold);
  await call(cancelMembership);
  await expectRefusal(call(changeMembershipPlan, gold), 'membership.alreadyCancelled');
  await passTo(on('2027-07-01'));
  await expectRefusal(call(keepMembership), 'membership.ended');
  expect(await paid()).toEqual([9000]);
  expect(await call(getBenefits)).toMatchObject({ membership: null, formerMemberships: [{ id }] });
  expect((await readPdf(await call(getMembershipReceipt, { id }))).text).toContain('Silver');
});

test('a cancellation is undone once, with a card that the member still has', async () => {
  const { call, card, addCard, passTo, paid, mailsAbout } = await withMember();
  await call(cancelMembership);
  await call(removeCard, card);
  await expectRefusal(call(keepMembership), 'payment.cardRequired');
  const other = await addCard(cards.masterCard);
  expect(await tally([call(keepMembership, other), call(keepMembership, other)])).toEqual({ ok: 2 });
  expect(await mailsAbout('continues')).toBe(1);
  await passTo(on('2027-07-01'));
  expect(await paid()).toEqual([9000, 9000]);
});

test('a declined renewal is tried after 3 and 7 days, and then no more', async () => {
  const { id, admin, badCard, membership, passTo, tries, lastMail } = await withDeclinedRenewal();
  expect((await admin.call(getDeskSale, { id })).account.card.id).toBe(badCard.cardId);
  expect(await membership()).toMatchObject({ status: 'pastDue', retryAt: on('2027-07-04') });
  expect(await lastMail()).toContain('again on Jul 4, 2027');
  await passTo(on('2027-07-04') - MINUTE);
  expect(await tries()).toBe(2);
  await passTo(on('2027-07-04'));
  expect(await lastMail()).toContain('again on Jul 8, 2027');
  await passTo(on('2027-07-08'));
  expect(await lastMail()).toContain('will not try your card again');
  await passTo(on('2027-09-01'));
  expect(await tries()).toBe(4);
  expect(await membership()).toMatchObject({ status: 'pastDue', retryAt: null });
});

test('a card that is changed while past due is charged at once, and the cycle starts that day', async () => {
  const { id, call, card, badCard, membership, passTo, paid, mailed, mailsAbout } =
    await withDeclinedRenewal();
  await passTo(on('2027-07-03'));
  await expectRefusal(call(changeMembershipCard, badCard), 'payment.declined');
  expect((await membership()).retryAt).toBe(on('2027-07-04'));
  expect(await tally([call(changeMembershipCard, card), call(changeMembershipCard, card)])).toEqual({
    ok: 2,
  });
  expect(await membership()).toMatchObject({
    id,
    status: 'active',
    cycleEnd: on('2027-08-03'),
    creditsLeft: 5,
  });
  expect(await mailsAbout('has a new card')).toBe(2);
  expect(await mailed()).not.toContain('is due');
  await passTo(on('2027-07-09'));
  expect(await paid()).toEqual([9000, 9000]);
});

test.each(['cancels', 'removes the card', 'joins afresh', 'is barred', 'is paused'])(
  'a declined renewal is not tried again for a member who %s',
  async (what) => {
    const { id, clientId, call, admin, card, badCard, passTo, tries } = await withDeclinedRenewal();
    await {
      cancels: () => call(cancelMembership),
      'removes the card': () => call(removeCard, badCard),
      'joins afresh': () => call(joinMembership, { ...silver, ...card }),
      'is barred': () => admin.call(setClientStatus, { clientId, status: 'inactive' }),
      'is paused': () => admin.call(pauseMembership, { id }),
    }[what]();
    const before = await tries();
    await passTo(on('2027-07-09'));
    expect(await tries()).toBe(before);
  },
);

test.each([
  ['cancelling', cancelDeskMembership],
  ['pausing', pauseMembership],
])('the mail about %s gives a last day only if it is still to come', async (_, act) => {
  const paidUp = await withMember();
  await paidUp.admin.call(act, { id: paidUp.id });
  expect(await paidUp.lastMail()).toContain('You can use what is left until Jul 1, 2027.');

  const pastDue = await withDeclinedRenewal();
  await pastDue.passTo(on('2027-07-02'));
  await pastDue.admin.call(act, { id: pastDue.id });
  expect(await pastDue.lastMail()).toMatch(/is (cancelled|paused)/);
  expect(await pastDue.lastMail()).not.toContain('Jul 1');
});

test('a paused membership is not billed, and starts a cycle on the day that it is resumed', async () => {
  const { id, clientId, admin, membership, passTo, paid, mailed, mailsAbout } = await withMember();
  await Promise.all([admin.call(pauseMembership, { id }), admin.call(pauseMembership, { id })]);
  expect(await membership()).toMatchObject({ isPaused: true, isPausedByStaff: true, creditsLeft: 5 });
  await passTo(on('2027-08-10'));
  expect((await admin.call(getDeskMemberships, { id: clientId })).membership).toMatchObject({
    isPaused: true,
    creditsLeft: 0,
  });
  expect(await paid()).toEqual([9000]);

  await Promise.all([admin.call(resumeMembership, { id }), admin.call(resumeMembership, { id })]);
  expect(await membership()).toMatchObject({ isPaused: false, cycleEnd: on('2027-09-10') });
  expect(await paid()).toEqual([9000, 9000]);
  expect(await mailed()).not.toContain('is due');
  await admin.call(cancelDeskMembership, { id });
  await expectRefusal(admin.call(pauseMembership, { id }), 'membership.alreadyCancelled');

  for (const words of ['is paused', 'has renewed', 'is cancelled']) expect(await mailsAbout(words)).toBe(1);
  expect(await mailsAbout('has resumed')).toBe(0);
  const { entries } = await admin.call(listAuditEntries, { clientId, page: 1 });
  const actions = entries.map(({ action }) => action).filter((action) => action.endsWith('Membership'));
  expect(actions.sort()).toEqual(['cancelledMembership', 'pausedMembership', 'resumedMembership']);
});

test.each([
  ['before', '2027-06-20'],
  ['after', '2027-07-02'],
])(
  'a member who was paused %s a decline, and is resumed on a bad card, is told only that',
  async (_, day) => {
    const { id, call, addCard, admin, passTo, mailsAbout } = await withMember();
    await call(changeMembershipCard, await addCard(cards.declinedOnPaying));
    await passTo(on(day));
    await admin.call(pauseMembership, { id });
    await passTo(on('2027-07-03'));
    const declines = await mailsAbout('couldn’t renew');
    await admin.call(resumeMembership, { id });
    expect([await mailsAbout('has resumed'), await mailsAbout('couldn’t renew')]).toEqual([0, declines + 1]);
  },
);

test('a member who is resumed within a paid cycle is told so, and when the next starts', async () => {
  const { id, admin, lastMail } = await withMember();
  await admin.call(pauseMembership, { id });
  await admin.call(resumeMembership, { id });
  expect(await lastMail()).toMatch(/has resumed.*starts on Jul 1, 2027/s);
});

test('a member who is resumed while they cannot book is not charged, and both sides are told so', async () => {
  const { id, clientId, admin, membership, passTo, paid, lastMail } = await withMember();
  await admin.call(pauseMembership, { id });
  expect(await membership()).toMatchObject({ cannotBook: false });
  await admin.call(setClientStatus, { clientId, status: 'inactive' });
  await passTo(on('2027-07-10'));
  expect((await admin.call(getDeskMemberships, { id: clientId })).membership.cannotBook).toBe(true);
  await admin.call(resumeMembership, { id });
  expect(await lastMail()).toContain('You are not charged for as long as you cannot book');
  expect(await paid()).toEqual([9000]);
});

test('a member who is resumed with no card to charge is told that a payment is due', async () => {
  const { id, call, admin, badCard, lastMail } = await withDeclinedRenewal();
  await admin.call(pauseMembership, { id });
  await call(removeCard, badCard);
  await admin.call(resumeMembership, { id });
  expect(await lastMail()).toContain('A payment of $90.00 is due.');
});

test("a refund's mail gives the reference that is on the receipt", async () => {
  const { id, call, admin, lastMail } = await withMember();
  await admin.call(refundSale, { saleId: id, amount: 9000 });
  const [, reference] = /Reference: (.*)/.exec(await lastMail());
  expect((await call(getMembershipReceipt, { id })).fileName).toBe(`receipt-${reference}.pdf`);
});

test('a member sees the sum of a refund until it is sent', async () => {
  const { server, client, payment } = await withAuthorizeNet();
  const { id } = await client.call(joinMembership, {
    planId: 'credits',
    cardId: payment.cardId,
    expectedPrice: 9000,
  });
  await (await demoStaff(server)).call(refundSale, { saleId: id, amount: 3000 });
  expect((await client.call(getBenefits, {})).membership.refundDue).toBe(3000);
});

test('the card stays as it is while a renewal has no answer', async () => {
  const { server, double, client, payment } = await withAuthorizeNet();
  const { cycleEnd } = await client.call(joinMembership, {
    planId: 'credits',
    cardId: payment.cardId,
    expectedPrice: 9000,
  });
  const { cardId } = await client.addCard(double.token(cards.masterCard));
  await workUntil(server, cycleEnd - DAY);
  double.failNext('dropReply');
  await workUntil(server, cycleEnd);
  const member = await server.signIn(client.email);
  expect((await member.call(getBenefits, {})).membership.isCharging).toBe(true);
  await expectRefusal(member.call(changeMembershipCard, { cardId }), 'membership.charging');
});

test('a renewal that waited for a barred member is charged within the hour once they can book', async () => {
  const { clientId, admin, membership, passTo, paid } = await withMember();
  await admin.call(setClientStatus, { clientId, status: 'inactive' });
  await passTo(on('2027-07-05'));
  expect(await paid()).toEqual([9000]);
  await admin.call(setClientStatus, { clientId, status: 'active' });
  await passTo(on('2027-07-05') + 60 * MINUTE);
  expect(await membership()).toMatchObject({ status: 'active', cycleEnd: on('2027-08-05') + 60 * MINUTE });
});
