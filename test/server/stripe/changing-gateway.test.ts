import { expect, test } from 'vitest';
import { cancelMembership, getBenefits, joinMembership } from '../../../src/contract/benefits';
import { createBooking } from '../../../src/contract/checkout';
import { changeMembershipCard, keepMembership } from '../../../src/contract/memberships';
import { DAY } from '../../../src/domain/time';
import { cards } from '../../support/cards';
import { plans } from '../../support/server-authorize-net';
import { atBill } from '../../support/server-bills';
import {
  atClinic,
  clinicFile,
  expectRefusal,
  june,
  openClinic,
  passTo,
  sandboxLedger,
} from '../../support/server-clinic';
import { demoStaff, saveBusiness } from '../../support/server-desk';
import { challengedCard, openStripe, withStripe } from '../../support/server-stripe';

const plan = { planId: 'credits', expectedPrice: 9000 };

/** A clinic on the sandbox gateway with a member who has a card on file for a visit, and a way to move to Stripe. */
async function workingClinic() {
  const { double, options } = await openStripe(() => server.clock.now());
  const server = await openClinic({ plans }, { stripe: options.stripe });
  const [admin, client, member] = [
    await demoStaff(server),
    await server.newClient(),
    await server.newClient(),
  ];
  const payment = await client.addCard();
  await member.call(joinMembership, { ...plan, cardId: (await member.addCard()).cardId });
  const visit = await client.book({ visit: atClinic(), start: june(10), payment });
  const { accountId, publishableKey, secretKey, webhookSecret } = double.keys;
  const keys = { secretKeyEnv: { secret: secretKey }, webhookSecretEnv: { secret: webhookSecret } };
  const move = (changes = {}) =>
    saveBusiness(admin, {
      payments: { gateway: { kind: 'stripe', accountId, publishableKey, ...keys, ...changes } },
    });
  return { server, double, client, member, payment, visit, move };
}

test('a working clinic moves to Stripe, and what is open carries on through the earlier account', async () => {
  const { server, double, client, member, payment, visit, move } = await workingClinic();
  expect((await move()).outcome).toBe('saved');
  const another = await client.prepare({ visit: atClinic(), start: june(3), payment });
  await expectRefusal(client.call(createBooking, another), 'payment.cardRequired');
  await member.call(cancelMembership, {});
  await member.call(keepMembership, {});

  await passTo(server, june(10, '11:00'));
  const bill = atBill(await demoStaff(server), visit.id);
  expect((await bill.pay({ rest: 'card', cardId: payment.cardId })).state).toBe('paid');
  await passTo(server, june(1, '09:00') + 30 * DAY);
  expect((await sandboxLedger(server)).map(({ amount }) => amount)).toEqual([9000, 19900, 9000]);
  expect(double.ledger()).toEqual([]);

  await member.call(changeMembershipCard, {
    cardId: (await member.addCard(double.token(cards.visa))).cardId,
  });
  await passTo(server, server.clock.now() + 31 * DAY);
  expect(double.ledger()).toEqual(['succeeded 9000']);
});

test('the desk can charge a visit’s own card where it has no hold', async () => {
  const { server, client, payment, move } = await workingClinic();
  await server.apply(clinicFile({ plans, payments: { gateway: { kind: 'sandbox' }, cardOnFile: true } }));
  const { id } = await client.book({ visit: atClinic(), start: june(1), payment });
  expect((await move()).outcome).toBe('saved');
  const bill = atBill(await demoStaff(server), id);
  expect((await bill.read()).cards).toMatchObject([{ id: payment.cardId }]);
  expect((await bill.pay({ rest: 'card', cardId: payment.cardId, hasAgreed: true })).state).toBe('paid');
});

test('test cards are not carried over to a live account', async () => {
  const { move } = await workingClinic();
  expect(await move({ publishableKey: 'pk_live_fictional' })).toMatchObject({
    outcome: 'refused',
    findings: [{ code: 'changesGateway' }, { code: 'billsMembers' }],
  });
});

test('a mistyped account can be mended while sales are open on the one before it', async () => {
  const { server, double, move } = await workingClinic();
  expect((await move({ accountId: 'acct_mistyped' })).outcome).toBe('saved');
  const { gateway } = (await server.context.catalogs.business('clinic')).payments;
  expect((await move({ ...gateway, accountId: double.keys.accountId })).outcome).toBe('saved');
});

test('a renewal that an earlier account’s bank would challenge asks for a card, not for an approval', async () => {
  const { server, client, payment, pay, wait } = await withStripe({ card: challengedCard });
  await pay(joinMembership, { ...plan, cardId: payment.cardId });
  await server.apply(clinicFile({ plans }));
  await wait(31 * DAY);
  expect((await client.call(getBenefits, {})).membership.status).toBe('pastDue');
  expect((await server.outbox(client.email)).at(-1).subject).not.toMatch(/^Approve/);
});
