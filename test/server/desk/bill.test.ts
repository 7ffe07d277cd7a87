import { expect, test } from 'vitest';
import { joinMembership } from '../../../src/contract/benefits';
import { listAuditEntries } from '../../../src/contract/desk/audit';
import { completeVisit, markNoShow, startVisit, undoNoShow } from '../../../src/contract/desk/bookings';
import { changeBill } from '../../../src/contract/desk/visit-bill';
import { addDependent } from '../../../src/contract/people';
import { atBill, openSpa, spaServices, totalOf } from '../../support/server-bills';
import { atClinic, expectRefusal, june, sandboxLedger, tally } from '../../support/server-clinic';
import { newStaff, workUntil } from '../../support/server-desk';
import { sign } from '../../support/server-forms';
import { inAustin, openDemo, staffOf } from '../../support/server-virtual';

const spent = async (server, kind: string) =>
  (await server.db.selectFrom('redemptions').selectAll().where('kind', '=', kind).execute())
    .map(({ amount }) => amount)
    .sort((a, b) => a - b);

test('a drip and a taxable serum, with a 10% promo and 8.25% tax, come to $237.56', async () => {
  const { server, change } = await openSpa();
  await change('add', { id: 'serum' });
  expect(totalOf(await change('code', { code: 'ten' }))).toBe(23_756);
  expect(await spent(server, 'promo')).toEqual([1]);
  await expectRefusal(change('code', { code: 'TEN' }), 'code.oneOfEach');
  await expectRefusal(change('code', { code: 'NONE' }), 'code.invalid');
  await change('noPromo');
  expect(await spent(server, 'promo')).toEqual([]);
  expect(totalOf(await change('line', { id: 'serum', count: 2 }))).toBe(19_900 + 12_990);
  expect(totalOf(await change('remove', { id: 'serum' }))).toBe(19_900);
  await expectRefusal(change('remove', { id: 'drip' }), 'bill.lastService');
  await expectRefusal(change('add', { id: 'drip' }), 'bill.hasIt');
  // Nothing that staff did touched the card.
  expect(await sandboxLedger(server)).toMatchObject([{ amount: 19_900 }]);
});

test('no route completes an estimate, or charges more than was agreed', async () => {
  const { server, admin, id, cardId, change, pay } = await openSpa({ filler: 1 });
  await expectRefusal(admin.call(completeVisit, { bookingId: id }), 'bill.estimate');
  await expectRefusal(pay({ cash: 65_000 }), 'bill.estimate');
  await change('line', { id: 'filler', price: 80_000 });
  await expectRefusal(admin.call(completeVisit, { bookingId: id }), 'bill.needsSaySo');
  await expectRefusal(pay({ rest: 'card', cardId }), 'bill.needsSaySo');
  expect(await pay({ cash: 15_000, rest: 'card', cardId })).toMatchObject({ state: 'paid', saySos: [] });
  expect(await sandboxLedger(server)).toMatchObject([{ state: 'captured', amount: 65_000 }]);
});

test('a nurse gives units and a price from the menu, and only others discount', async () => {
  const { server, admin, id, change } = await openSpa({ filler: 1, boost: 1 });
  const nurse = atBill(await newStaff(server, 'provider', { providerId: 'ana' }), id);
  const discount = { off: { amount: 2000 }, reason: 'Bruised last time' };
  await nurse.change('line', { id: 'filler', price: 90_000 });
  await nurse.change('line', { id: 'filler', price: 70_000 });
  await expectRefusal(nurse.change('line', { id: 'filler', price: 60_000 }), 'desk.forbidden');
  await expectRefusal(nurse.change('line', { id: 'boost', price: 5000 }), 'desk.forbidden');
  await expectRefusal(nurse.change('discount', discount), 'desk.forbidden');
  await expectRefusal(change('discount', { ...discount, off: { amount: 99_900 } }), 'bill.discountTooLarge');
  await expectRefusal(change('discount', { ...discount, reason: ' ' }), 'request.invalid');

  await change('line', { id: 'boost', price: 3000 });
  expect(await change('discount', discount)).toMatchObject({
    left: 71_000,
    discount: { reason: discount.reason },
  });
  const { entries } = await admin.call(listAuditEntries, {});
  expect(entries.map(({ action, amount }) => `${action} ${amount}`)).toEqual(
    expect.arrayContaining(['discounted 2000', 'changedPrice 3000']),
  );
  const stored = [entries, await server.db.selectFrom('billApprovals').selectAll().execute()];
  expect(JSON.stringify(stored)).not.toContain('Bruised');
});

test('of two people who change one bill, one is told, and a double press adds once', async () => {
  const { server, admin, id, read } = await openSpa();
  const other = await newStaff(server, 'receptionist');
  const add = (version) => ({ bookingId: id, version, change: { kind: 'add', id: 'serum' } });
  const first = add((await read()).version);
  expect(await tally([admin, other].map((each) => each.call(changeBill, first)))).toEqual({
    ok: 1,
    'bill.changed': 1,
  });
  const second = add((await read()).version);
  expect(await tally([1, 2].map(() => admin.call(changeBill, second, { idempotencyKey: 'one' })))).toEqual({
    ok: 2,
  });
  expect((await read()).booking.billing.bill.lines[1]).toMatchObject({ quantity: 2, isRetail: true });
});

test('a longer visit takes the free time after it, and never another visit’s', async () => {
  const { server, id, change } = await openSpa();
  await (await server.newClient()).book({ visit: atClinic(), start: june(1, '11:45') });
  const end = async () =>
    (await server.db.selectFrom('calendarEntries').selectAll().where('bookingId', '=', id).execute())[0]
      .endsAt;
  expect(await change('add', { id: 'botox' })).toMatchObject({ overruns: false });
  expect(await end()).toBe(june(1, '11:30'));
  expect(await change('add', { id: 'filler' })).toMatchObject({
    overruns: true,
    booking: { end: june(1, '11:45') },
  });
  expect(await end()).toBe(june(1, '11:45'));
  await change('remove', { id: 'filler' });
  expect(await end()).toBe(june(1, '11:30'));
});

test('a package follows the units, and can be kept for later', async () => {
  const { server, client, change, read } = await openSpa({ botox: 1 });
  const { id: clientId } = (await read()).booking.client;
  const held = {
    packageId: 'p',
    serviceId: 'botox',
    packageName: '"Bank"',
    count: 20,
    value: 20_000,
    createdAt: 0,
  };
  await server.db
    .insertInto('packageServices')
    .values({ ...held, clientId, businessId: 'clinic' })
    .execute();
  await change('line', { id: 'botox', count: 12 });
  expect(await spent(server, 'package')).toEqual([]);
  await change('allowance', { of: 'package', id: 'botox', isUsed: true });
  expect(await spent(server, 'package')).toEqual([12]);
  expect(totalOf(await change('line', { id: 'botox', count: 32 }))).toBe(15_600);
  expect((await change('line', { id: 'botox', count: 5 })).allowances).toMatchObject([{ used: 5, left: 15 }]);
  await change('allowance', { of: 'package', id: 'botox', isUsed: false });
  expect(await spent(server, 'package')).toEqual([]);
  expect((await server.outbox(client.email)).filter(({ subject }) => /changed/.test(subject))).toEqual([]);
});

test('credits are spent and given back by the difference', async () => {
  const plans = [{ key: 'club', name: 'Club', price: 100, credits: { count: 5, value: 20 } }];
  const { server, client, cardId, change } = await openSpa({ drip: 1 }, { settings: { plans } });
  await client.call(joinMembership, { planId: 'club', cardId, expectedPrice: 10_000 });
  await expectRefusal(change('credits', { count: 6 }), 'credits.overBalance');
  await change('credits', { count: 2 });
  expect(totalOf(await change('credits', { count: 5 }))).toBe(9900);
  expect((await change('credits', { count: 1 })).credits).toMatchObject({ used: 1, left: 4 });
  expect(await spent(server, 'credit')).toEqual([1]);
});

test('gift cards pay in turn, and leave a paid deposit where it is', async () => {
  const { server, change, pay } = await openSpa({ botox: 1 });
  await change('line', { id: 'botox', count: 32 });
  await change('code', { code: 'GIFT100' });
  const { left, giftCards } = await change('code', { code: 'GIFT500' });
  expect([left, await spent(server, 'giftCard')]).toEqual([0, [10_000, 26_600]]);
  await change('noGiftCard', { id: giftCards[0].id });
  expect(await spent(server, 'giftCard')).toEqual([36_600]);
  await expectRefusal(change('code', { code: 'GIFT100' }), 'code.nothingLeft');
  expect((await pay()).state).toBe('paid');
  expect(await sandboxLedger(server)).toMatchObject([{ state: 'captured', amount: 5000 }]);
});

test('what staff add raises no fee, and a no-show that is undone spends both gift cards again', async () => {
  const { server, admin, id, change } = await openSpa();
  await change('add', { id: 'filler' });
  for (const code of ['GIFT100', 'GIFT500']) await change('code', { code });
  await workUntil(server, june(1, '10:20'));
  expect((await admin.call(markNoShow, { bookingId: id })).billing.fee).toBe(9950);
  await admin.call(undoNoShow, { bookingId: id });
  expect(await spent(server, 'giftCard')).toEqual([10_000, 50_000]);
});

const shot = (key, more) => ({ key, category: 'iv', name: key, duration: 5, price: 30, ...more });

test('an added treatment asks for its forms, and a Not eligible result stops it', async () => {
  const services = [...spaServices, shot('toradol', { forms: ['toradol'] })];
  const { server, client, change, read } = await openSpa({ drip: 1 }, { settings: { services } });
  const { booking } = await change('add', { id: 'toradol' });
  expect(booking.attendees[0].forms).toMatchObject([{ formId: 'toradol', done: false }]);
  expect((await server.outbox(client.email)).filter(({ subject }) => /form/i.test(subject))).toHaveLength(1);

  await sign(client, 'toradol', { answers: { drugAllergy: { yes: true } } });
  expect((await read()).booking.needsClinician).toBe(true);
  await change('remove', { id: 'toradol' });
  await expectRefusal(change('add', { id: 'toradol' }), 'desk.needsClinician');
  expect(totalOf(await read())).toBe(19_900);
});

test('an added dose keeps its distance, even once the visit has started, unless a clinician allows it', async () => {
  const services = [...spaServices, shot('b12', { minDaysApart: 7 })];
  const { server, client, admin, id, change } = await openSpa({ drip: 1 }, { settings: { services } });
  await client.book({ visit: atClinic({ b12: 1 }), start: june(3) });
  await admin.call(startVisit, { bookingId: id });
  await expectRefusal(change('add', { id: 'b12' }), 'dose.tooClose');
  const nurse = atBill(await newStaff(server, 'provider', { providerId: 'ana' }), id);
  expect(totalOf(await nurse.change('add', { id: 'b12', doseReason: 'Low levels.' }))).toBe(22_900);
});

test('an added treatment is refused for somebody too young for its form', async () => {
  const services = [...spaServices, shot('nad', { forms: ['nadInformedConsent'] })];
  const { client, admin } = await openSpa({ drip: 1 }, { settings: { services } });
  const child = await client.call(addDependent, {
    firstName: 'Kit',
    lastName: 'Ng',
    birthDate: '2015-01-01',
  });
  const attendees = [{ serviceId: 'drip', personId: child.id }];
  const { id } = await client.book({ visit: atClinic(), start: june(1, '14:00'), attendees });
  await expectRefusal(atBill(admin, id).change('add', { id: 'nad' }), 'form.underAge');
});

test('a bill cannot be changed before its day, or once it is paid', async () => {
  const { client, admin, change, pay } = await openSpa();
  const later = await client.book({ visit: atClinic(), start: june(3) });
  await expectRefusal(atBill(admin, later.id).change('add', { id: 'serum' }), 'booking.locked');
  await expectRefusal(atBill(admin, later.id).pay({ cash: 19_900 }), 'booking.locked');
  await pay({ cash: 19_900 });
  await expectRefusal(change('tip', { amount: 100 }), 'booking.completed');
});

test('a treatment that needs a doctor is added only once one has approved it', async () => {
  const cast = await openDemo();
  const visit = { kind: 'facility', facilityId: 'downtown', lines: [{ id: 'hydration', quantity: 1 }] };
  const { id } = await cast.client.book({ visit, start: inAustin(1, '15:00') });
  const { change } = atBill(await staffOf(cast.server, 'admin'), id);
  await expectRefusal(change('add', { id: 'high-dose-c' }), 'bill.needsConsultation');
});
