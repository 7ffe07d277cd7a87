import { expect, test } from 'vitest';
import { listBalances, listOwnPayouts, requestPayout } from '../../../src/contract/affiliates';
import { createBooking } from '../../../src/contract/checkout';
import { listActionItems } from '../../../src/contract/desk/action-items';
import { listAuditEntries } from '../../../src/contract/desk/audit';
import * as own from '../../../src/contract/desk/commission';
import { listPayouts, settlePayout } from '../../../src/contract/desk/payouts';
import { affiliateFile, club, openClub } from '../../support/server-affiliates';
import { atClinic, expectFault, expectRefusal, june, nurse, tally } from '../../support/server-clinic';
import { demoStaff, newStaff, saveBusiness } from '../../support/server-desk';
import { completeVisit, refundBooking } from '../../support/server-visits';

const answersTo = async (server, to) =>
  (await server.outbox(to)).filter(({ text }) => /commission|comisión/i.test(text));

test("an affiliate's figures stand still all day, so that asking often tells nobody's time", async () => {
  const { server, affiliate, sell, balance } = await openClub();
  await sell();
  server.clock.set(june(1, '23:59'));
  expect(await balance()).toMatchObject({ earned: 0, available: 0 });
  await expectRefusal(affiliate.call(requestPayout, { amount: 1 }), 'payout.overBalance');
  server.clock.set(june(2, '00:00'));
  expect(await balance()).toMatchObject({ earned: 1990, available: 1990 });
});

test('requests that race cannot exceed the balance', async () => {
  const { affiliate, sell, balance, nextDay } = await openClub();
  await sell();
  await nextDay();
  const outcomes = await tally(
    Array.from({ length: 8 }, () => affiliate.call(requestPayout, { amount: 900 })),
  );
  expect(outcomes).toEqual({ ok: 2, 'payout.overBalance': 6 });
  expect(await balance()).toMatchObject({ earned: 1990, pending: 1800, available: 190 });
});

test('a repeated request counts once, and a bad amount is named', async () => {
  const { affiliate, sell, balance, nextDay } = await openClub();
  await sell();
  await nextDay();
  for (const amount of [0, -5, 1.5])
    await expectFault(affiliate.call(requestPayout, { amount }), 'amount', 'field.amount');
  await expectRefusal(affiliate.call(requestPayout, { amount: 1991 }), 'payout.overBalance');
  const ask = () => affiliate.call(requestPayout, { amount: 1990 }, { idempotencyKey: 'once' });
  const [first, second] = await Promise.all([ask(), ask()]);
  expect(second).toEqual(first);
  expect(await balance()).toMatchObject({ pending: 1990, available: 0 });
});

test('an admin settles a request once, which is logged and mailed, and a declined one frees its money', async () => {
  const { server, affiliate, sell, balance, nextDay } = await openClub();
  await sell();
  await nextDay();
  const [admin, reception] = [await newStaff(server, 'admin'), await newStaff(server, 'receptionist')];
  const toPay = await affiliate.call(requestPayout, { amount: 1200 });
  const toDecline = await affiliate.call(requestPayout, { amount: 700, language: 'es' });
  expect(await reception.call(listActionItems, {})).toEqual([]);
  expect(await admin.call(listActionItems, {})).toMatchObject([
    { kind: 'payoutRequested', name: 'Run Club' },
    { kind: 'payoutRequested', name: 'Run Club' },
  ]);

  await admin.call(settlePayout, { id: toDecline.id, status: 'declined' });
  expect((await admin.call(listPayouts, {})).payouts.map(({ status }) => status)).toEqual([
    'pending',
    'declined',
  ]);
  const pay = () => admin.call(settlePayout, { id: toPay.id, status: 'paid', note: 'Check 1042' });
  expect(await tally([pay(), pay()])).toEqual({ ok: 1, 'payout.settled': 1 });

  expect(await balance()).toMatchObject({ earned: 1990, paid: 1200, pending: 0, available: 790 });
  expect(await admin.call(listActionItems, {})).toEqual([]);
  expect((await admin.call(listAuditEntries, {})).entries.slice(0, 2)).toMatchObject([
    { action: 'paidPayout', subject: 'Run Club', amount: 1200 },
    { action: 'declinedPayout', amount: 700 },
  ]);
  const mails = await answersTo(server, club.email);
  expect(mails.map(({ subject }) => subject).sort()).toEqual([
    'Su solicitud de pago de $7.00 fue rechazada',
    'Your payout of $12.00 has been paid',
  ]);
  expect(mails.find(({ text }) => text.includes('Check 1042')).text).toContain(
    '/widget/affiliateDashboard?code=clinic',
  );
});

test('a refund stops a waiting request from being paid, and after a payout is owed from later earnings', async () => {
  const { server, affiliate, sell, balance, nextDay } = await openClub();
  const { id: bookingId } = await sell();
  await nextDay();
  const admin = await newStaff(server, 'admin');
  const [paid, waiting] = [
    await affiliate.call(requestPayout, { amount: 1000 }),
    await affiliate.call(requestPayout, { amount: 990 }),
  ];
  await admin.call(settlePayout, { id: paid.id, status: 'paid' });
  await refundBooking(server.context, bookingId, 19_900);

  await expectRefusal(admin.call(settlePayout, { id: waiting.id, status: 'paid' }), 'payout.overBalance');
  await admin.call(settlePayout, { id: waiting.id, status: 'declined' });
  await nextDay();
  expect(await balance()).toMatchObject({ earned: 0, paid: 1000, available: -1000 });
  await expectRefusal(affiliate.call(requestPayout, { amount: 1 }), 'payout.overBalance');
  await sell({ start: june(4) });
  await nextDay();
  expect((await balance()).available).toBe(990);
});

test("each business keeps its own books in its own currency, closed to another's admin", async () => {
  const { server, affiliate, client, nextDay } = await openClub();
  const { cardId } = await client.addCard();
  const order = {
    visit: atClinic(),
    start: june(1),
    affiliateId: 'club',
    payment: { method: 'card', cardId },
  };
  const { id: bookingId } = await client.call(createBooking, await client.prepare(order), { code: 'sister' });
  await completeVisit(server.context, bookingId);
  await nextDay();
  expect(await affiliate.call(listBalances, {})).toMatchObject([
    { businessId: 'clinic', currency: 'USD', available: 0 },
    { businessId: 'sister', currency: 'EUR', available: 1990 },
  ]);

  await expectRefusal(affiliate.call(requestPayout, { amount: 100 }), 'payout.overBalance');
  const { id } = await affiliate.call(requestPayout, { amount: 100, businessId: 'sister' });
  expect((await affiliate.call(listOwnPayouts, {})).payouts).toMatchObject([
    { businessName: 'Sister Clinic', currency: 'EUR' },
  ]);

  const admin = await newStaff(server, 'admin', { providerId: 'ana' });
  expect((await admin.call(listPayouts, {})).total).toBe(0);
  expect(await admin.call(listActionItems, {})).toEqual([]);
  await expectRefusal(admin.call(settlePayout, { id, status: 'paid' }), 'request.notFound');
  await expectRefusal(
    admin.call(own.requestPayout, { amount: 100, businessId: 'sister' }),
    'request.notFound',
  );
});

test('a provider sees and asks for their own commission only', async () => {
  const { server, sell } = await openClub();
  const { reference } = await sell();
  const [ana, admin] = [
    await newStaff(server, 'provider', { providerId: 'ana' }),
    await newStaff(server, 'admin'),
  ];
  const bo = await newStaff(server, 'provider', { providerId: 'bo' });
  expect((await ana.call(own.listEntries, {})).entries).toMatchObject([{ reference, commission: 3000 }]);
  expect(await bo.call(own.listBalances, {})).toMatchObject([{ earned: 0 }]);
  await expectRefusal(admin.call(own.listBalances, {}), 'desk.forbidden');

  const { id } = await ana.call(own.requestPayout, { amount: 3000 });
  expect((await bo.call(own.listOwnPayouts, {})).total).toBe(0);
  await expectRefusal(ana.call(settlePayout, { id, status: 'paid' }), 'desk.forbidden');
  await admin.call(settlePayout, { id, status: 'paid' });
  expect(await ana.call(own.listBalances, {})).toMatchObject([{ paid: 3000, available: 0 }]);
  expect(await answersTo(server, ana.email)).toMatchObject([
    { text: expect.stringContaining('/desk/commission') },
  ]);
});

test('the currency stays until what was earned in it is paid out', async () => {
  const { server, affiliate, sell, nextDay } = await openClub(affiliateFile({ providers: [nurse('ana')] }));
  await sell();
  await nextDay();
  const admin = await demoStaff(server);
  const { id } = await affiliate.call(requestPayout, { amount: 1990 });
  expect(await saveBusiness(admin, { currency: 'CAD' })).toMatchObject({
    outcome: 'refused',
    findings: [{ code: 'owesCommission', values: { total: 1 } }],
  });
  await admin.call(settlePayout, { id, status: 'paid', note: '' });
  expect(await saveBusiness(admin, { currency: 'CAD' })).toMatchObject({ outcome: 'saved' });
});
