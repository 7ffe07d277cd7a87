import { randomUUID } from 'node:crypto';
import { expect, test, vi } from 'vitest';
import { cancelBooking, getBooking } from '../../../src/contract/bookings';
import { createBooking } from '../../../src/contract/checkout';
import { addTimeOff } from '../../../src/contract/desk/schedule';
import { changeDeskSeries, planDeskSeries } from '../../../src/contract/desk/series';
import { invitePerson } from '../../../src/contract/people';
import { changeSeries, getSeries, planSeries } from '../../../src/contract/series';
import { buyPackage } from '../../../src/contract/shop';
import { daysLater } from '../../../src/domain/series';
import { MINUTE } from '../../../src/domain/time';
import {
  address,
  atClinic,
  atHome,
  clinicFile,
  drip,
  expectFault,
  expectRefusal,
  june,
  laserClinic,
  nurse,
  openClinic,
  passTo,
  sandboxLedger,
  tally,
} from '../../support/server-clinic';
import { demoStaff, workUntil } from '../../support/server-desk';
import { sign } from '../../support/server-forms';
import { challengedCard, withStripe } from '../../support/server-stripe';
import { consult, decide, inAustin, openDemo } from '../../support/server-virtual';

const gateway = { kind: 'sandbox' };
const withDeposit = { payments: { gateway, deposit: { amount: 50 } } };
const weekly = (times: number, more = {}) => ({ repeat: { everyWeeks: 1, times, ...more } });
const clashesOf = ({ visits }) => visits.map(({ clash }) => clash ?? 'ok');

/** Plans and changes from one booking on, as its client or as staff. */
function from({ id: bookingId }, who) {
  const [planning, changing] = who.book ? [planSeries, changeSeries] : [planDeskSeries, changeDeskSeries];
  const plan = (change) => who.call(planning, { bookingId, ...change });
  const agreed = async (change) => ({ bookingId, ...change, version: (await plan(change)).version });
  return { plan, agreed, change: async (change) => who.call(changing, await agreed(change)) };
}

async function open(changes = {}, order = {}) {
  const server = await openClinic(changes);
  const client = await server.newClient();
  const payment = await client.addCard();
  const first = await client.book({ visit: atClinic(), start: june(2), payment, ...order });
  const read = ({ id }) => client.call(getBooking, { id });
  const starts = async () =>
    (await client.call(getSeries, { id: first.id })).visits
      .filter(({ status }) => status === 'upcoming')
      .map(({ start }) => start);
  const seen = new Set();
  async function newMail() {
    const fresh = (await server.outbox()).filter(({ id }) => !seen.has(id));
    for (const { id } of fresh) seen.add(id);
    return fresh;
  }
  await newMail();
  return { server, client, first, read, starts, newMail, own: from(first, client) };
}

test('a series keeps its wall-clock time across both clock changes', async () => {
  const { own, starts } = await open({}, { start: Date.parse('2027-10-27T10:00-04:00') });
  await own.change({ repeat: { everyWeeks: 10, times: 3 } });
  expect(await starts()).toEqual(
    ['2027-10-27T14:00Z', '2028-01-05T15:00Z', '2028-03-15T14:00Z'].map(Date.parse),
  );
});

test('a time that the clocks skip is a clash, and one that comes twice is the first', async () => {
  const hours = { main: { 'mon-sun': '00:00-08:00' } };
  const { own } = await open(
    { providers: [nurse('ana', { hours })] },
    { start: Date.parse('2028-03-05T02:30-05:00') },
  );
  expect(clashesOf(await own.plan(weekly(3)))).toEqual(['noSuchTime', 'ok']);
  expect(daysLater(Date.parse('2027-10-31T01:00-04:00'), 7, 'America/New_York').start).toBe(
    Date.parse('2027-11-07T05:00Z'),
  );
});

test('every clash is listed with its reason, a plan leaves no trace, and the rest are booked', async () => {
  const visit = atClinic({ laser: 1 }, { providerId: 'ana' });
  const { server, client, first, own, starts, newMail } = await open(
    { ...laserClinic(), holidays: ['2027-06-30'] },
    { visit },
  );
  const [admin, other] = [await demoStaff(server), await server.newClient()];
  const payment = await other.addCard();
  await other.book({ visit: atClinic({ drip: 1 }, { providerId: 'ana' }), start: june(9), payment });
  await other.book({ visit: { ...visit, providerId: 'bo' }, start: june(16), payment });
  await admin.call(addTimeOff, { providerId: 'ana', start: june(23, '09:00'), end: june(24) });
  const july7 = Date.parse('2027-07-07T10:00-04:00');
  await client.book({
    visit: atClinic({ drip: 1 }, { providerId: 'bo' }),
    start: july7,
    payment: await client.addCard(),
  });
  await newMail();

  const desk = from(first, admin);
  expect(clashesOf(await desk.plan(weekly(7)))).toEqual([
    'time.taken',
    'desk.noRoom',
    'desk.providerAway',
    'desk.outsideHours',
    'person.busy',
    'ok',
  ]);
  expect(clashesOf(await own.plan(weekly(7)))).toEqual([
    'time.taken',
    'desk.noRoom',
    'notWorking',
    'notWorking',
    'person.busy',
    'ok',
  ]);
  expect([await starts(), await newMail()]).toEqual([[], []]);
  await desk.change({ ...weekly(7), anyTime: true });
  expect(await starts()).toEqual([june(2), june(30), Date.parse('2027-07-14T10:00-04:00')]);
});

test('the limit of upcoming visits and the horizon bind clients, and 26 visits bind everybody', async () => {
  const { server, first, own, starts } = await open({
    scheduling: { noticeMinutes: 0, horizonDays: 25, maxUpcoming: 3 },
  });
  expect(clashesOf(await own.plan(weekly(5)))).toEqual(['ok', 'ok', 'account.tooManyVisits', 'tooFar']);
  await expectFault(own.plan(weekly(27)), 'repeat.times', 'field.invalid');
  await expectFault(own.plan({ ...weekly(2), cancel: true }), 'repeat', 'field.invalid');
  const admin = await demoStaff(server);
  const { visits } = await from(first, admin).change(weekly(26));
  expect(await starts()).toHaveLength(26);
  expect(clashesOf(await from(visits[24], admin).plan(weekly(3)))).toEqual(['alreadyBooked', 'full']);
});

test('doses are spaced within the series, and a license that ends stops it', async () => {
  const providers = [nurse('ana', { licenses: [{ state: 'NY', expires: '2027-06-25' }] })];
  const { server, first } = await open({ services: [{ ...drip, minDaysApart: 8 }], providers });
  expect(clashesOf(await from(first, await demoStaff(server)).plan(weekly(5)))).toEqual([
    'dose.tooClose',
    'ok',
    'dose.tooClose',
    'desk.licenseLapsed',
  ]);
});

test('the pace begins as the shortest that doses allow, and then keeps to that of the series', async () => {
  const { client, first } = await open({ services: [{ ...drip, minDaysApart: 8 }] });
  const { plan, change } = from(first, client);
  const usual = { repeat: { times: 2 } };
  expect(await plan(usual)).toMatchObject({ everyWeeks: 2, visits: [{ start: june(16) }] });
  await change({ repeat: { everyWeeks: 3, times: 2 } });
  expect(await plan(usual)).toMatchObject({ everyWeeks: 3 });
});

test('a series ends with its doctor’s approval', async () => {
  const cast = await openDemo();
  const { client, cardId } = cast;
  const visit = { kind: 'facility', facilityId: 'downtown', lines: [{ id: 'high-dose-c', quantity: 1 }] };
  const first = await client.book({ visit, start: inAustin(3), payment: { method: 'card', cardId } });
  await expectRefusal(from(first, client).plan(weekly(3)), 'booking.locked');
  await decide(
    cast,
    (await consult(cast, { about: { kind: 'booking', id: first.id }, start: undefined })).id,
    { validUntil: '2027-06-10' },
  );
  expect(clashesOf(await from(first, client).plan(weekly(3)))).toEqual(['ok', 'desk.pastApproval']);
});

test('an answer that rules the treatment out stops every date', async () => {
  const { client, reception } = await openDemo();
  await sign(client, 'medicalConsent');
  const lines = ['hydration', 'toradol'].map((id) => ({ id, quantity: 1 }));
  const first = await client.book({
    visit: { kind: 'facility', facilityId: 'downtown', lines },
    start: inAustin(3),
  });
  await sign(client, 'toradol', { answers: { drugAllergy: { yes: true } } });
  const again = weekly(2, { everyWeeks: 3 });
  expect(clashesOf(await from(first, client).plan(again))).toEqual(['form.notEligible']);
  expect(clashesOf(await from(first, reception).plan(again))).toEqual(['desk.needsClinician']);
});

test('a package pays until it runs out, and a call-out keeps its address and travel fee', async () => {
  const packages = [{ key: 'two', name: 'Two drips', price: 300, services: [{ service: 'drip', count: 2 }] }];
  const { client, own, read } = await open(
    { packages },
    { visit: atHome('10001'), address, codes: ['SAVE15'], tip: 1000 },
  );
  await client.call(buyPackage, {
    packageId: 'two',
    cardId: (await client.addCard()).cardId,
    expectedTotal: 30000,
  });
  expect((await own.plan(weekly(4))).visits.map(({ total }) => total)).toEqual([2500, 2500, 22400]);
  const { visits } = await own.change(weekly(4));
  expect(await read(visits[3])).toMatchObject({
    address,
    billing: { bill: { total: 22400 }, method: 'card' },
  });
});

test('pressed twice, it books and charges once, with one mail, and a reminder for each', async () => {
  const { server, client, own, starts, newMail } = await open(withDeposit);
  expect((await own.plan(weekly(3))).visits).toMatchObject([
    { chargedNow: 5000, heldNow: 0 },
    { chargedNow: 5000 },
  ]);
  const [input, idempotencyKey] = [await own.agreed(weekly(3)), randomUUID()];
  const press = () => client.call(changeSeries, input, { idempotencyKey });
  expect(await tally([press(), press()])).toEqual({ ok: 2 });
  await press();
  await expectRefusal(client.call(changeSeries, input), 'series.changed');
  expect(await starts()).toEqual([june(2), june(9), june(16)]);
  expect((await sandboxLedger(server)).filter(({ amount }) => amount === 5000)).toHaveLength(3);

  await passTo(server, server.clock.now() + 5 * MINUTE);
  const mails = await newMail();
  expect(mails.map(({ to }) => to).sort()).toEqual(['desk@example.com', client.email]);
  const { text, attachments } = mails.find(({ to }) => to === client.email);
  expect(text).toMatch(/\$100.00 in deposits.*June? 9.*June? 16/s);
  expect(attachments[0].content.match(/BEGIN:VEVENT/g)).toHaveLength(2);
  for (const day of [9, 16]) {
    await passTo(server, june(day - 1));
    expect((await newMail()).map(({ subject }) => subject)).toContainEqual(
      expect.stringMatching(`Reminder.*Jun ${day}`),
    );
  }
});

test('nothing is booked if a time or a price has changed since the plan, and a race has one winner', async () => {
  const { server, client, own, starts } = await open();
  const stale = await own.agreed(weekly(3));
  await server.apply(clinicFile({ services: [{ ...drip, price: 210 }] }));
  await expectRefusal(client.call(changeSeries, stale), 'series.changed');
  expect(await starts()).toEqual([]);

  const other = await server.newClient();
  const order = await other.prepare({ visit: atClinic(), start: june(16), payment: await other.addCard() });
  const input = await own.agreed(weekly(3));
  expect(await tally([client.call(changeSeries, input), other.call(createBooking, order)])).toMatchObject({
    ok: 1,
  });
});

const sandboxOf = ({ context }) => context.gatewayOf({ payments: { gateway } });

test('after a declined deposit the card is not tried again, and the dates before it stand', async () => {
  const { server, own, starts, newMail } = await open(withDeposit);
  const sandbox = sandboxOf(server);
  const { charge } = sandbox;
  const spy = vi
    .spyOn(sandbox, 'charge')
    .mockImplementationOnce(charge)
    .mockResolvedValueOnce({ outcome: 'declined', reason: 'declined' });
  await expectRefusal(own.change(weekly(5)), 'series.partlyBooked');
  expect(spy).toHaveBeenCalledTimes(2);
  expect(await starts()).toEqual([june(2), june(9)]);
  expect(await newMail()).toHaveLength(2);
  expect(clashesOf(await own.plan(weekly(5)))).toEqual(['alreadyBooked', 'ok', 'ok', 'ok']);
});

test('a deposit that gets no answer is reconciled, and the one mail follows', async () => {
  const { server, own, starts, newMail } = await open(withDeposit);
  const sandbox = sandboxOf(server);
  const { charge } = sandbox;
  vi.spyOn(sandbox, 'charge').mockImplementationOnce(async (...given) => {
    await charge(...given);
    throw new Error('The line dropped');
  });
  expect((await own.change(weekly(3))).visits.map(({ status }) => status)).toEqual([
    'upcoming',
    'confirming',
    'confirming',
  ]);
  expect(await newMail()).toEqual([]);
  await passTo(server, server.clock.now() + 4 * MINUTE);
  expect(await starts()).toHaveLength(3);
  expect(await newMail()).toHaveLength(2);
  expect((await sandboxLedger(server)).filter(({ amount }) => amount === 5000)).toHaveLength(3);
});

test('a bank may ask about each deposit, and one that is not approved ends the series there', async () => {
  const { client, double, book, pay } = await withStripe({
    card: challengedCard,
    payments: { deposit: { amount: 50 } },
  });
  const own = from(await book(june(9)), client);
  await expectRefusal(
    pay(changeSeries, await own.agreed(weekly(5)), 'pass', 'pass', 'leave'),
    'series.partlyBooked',
  );
  expect(double.ledger()).toEqual([...Array(3).fill('succeeded 5000'), 'canceled 5000']);
  expect(clashesOf(await own.plan(weekly(5)))).toEqual(['alreadyBooked', 'alreadyBooked', 'ok', 'ok']);
});

test('a move takes the later visits along once, past each other, and leaves one that clashes', async () => {
  const { server, client, own, starts, newMail } = await open();
  const { visits } = await own.change(weekly(4));
  const second = from(visits[1], client);
  await newMail();
  const [input, idempotencyKey] = [await second.agreed({ move: { start: june(16) } }), randomUUID()];
  for (const _ of [1, 2]) await client.call(changeSeries, input, { idempotencyKey });
  expect(await starts()).toEqual([june(2), june(16), june(23), june(30)]);
  expect(await newMail()).toHaveLength(2);

  const other = await server.newClient();
  await other.book({ visit: atClinic(), start: june(22, '14:00'), payment: await other.addCard() });
  const earlier = { move: { start: june(15, '14:00') } };
  expect(clashesOf(await second.plan(earlier))).toEqual(['ok', 'time.taken', 'ok']);
  await second.change(earlier);
  expect(await starts()).toEqual([june(2), june(15, '14:00'), june(23), june(29, '14:00')]);
});

test('a move says which visit is past its cutoff or would be, and staff can change the provider', async () => {
  const { server, client, first, own, read } = await open({ providers: [nurse('ana'), nurse('bo')] });
  const { visits } = await own.change(weekly(3));
  await workUntil(server, june(1, '11:00'));
  expect(clashesOf(await own.plan({ move: { start: june(3) } }))).toEqual(['booking.pastCutoff', 'ok', 'ok']);
  expect((await from(visits[1], client).plan({ move: { start: june(1, '15:00') } })).visits).toMatchObject([
    { isLate: true, heldNow: 19900, cancellation: { lateFee: 9950 } },
    { isLate: false, heldNow: 0 },
  ]);
  await from(first, await demoStaff(server)).change({ move: { start: june(2) }, providerId: 'bo' });
  expect((await read(visits[2])).provider.id).toBe('bo');
});

test('cancelling says what each visit costs, and spares the earlier ones', async () => {
  const { server, client, first, own, read, starts, newMail } = await open(withDeposit);
  const { visits } = await own.change(weekly(5));
  await client.call(cancelBooking, { bookingId: visits[1].id, expectedFee: 0 });
  await from(visits[3], client).change({ cancel: true });
  expect(await starts()).toEqual([june(2), june(16)]);

  const inTime = await own.agreed({ cancel: true });
  await workUntil(server, june(1, '11:00'));
  await expectRefusal(client.call(changeSeries, inTime), 'series.changed');
  const feesOf = ({ visits }) => visits.map(({ fee }) => fee);
  const desk = from(first, await demoStaff(server));
  expect(feesOf(await desk.plan({ cancel: true }))).toEqual([0, 0]);
  expect(feesOf(await desk.plan({ cancel: true, withFee: true }))).toEqual([9950, 0]);
  expect(feesOf(await own.plan({ cancel: true }))).toEqual([9950, 0]);
  await newMail();
  await own.change({ cancel: true });
  expect((await read(first)).billing).toMatchObject({ fee: 9950, paid: 9950, authorized: 0 });
  const { paid, refunded, refundDue } = (await read(visits[2])).billing;
  expect(paid - refunded - refundDue).toBe(0);
  expect((await newMail()).filter(({ to }) => to === client.email)).toMatchObject([
    { text: expect.stringMatching(/the fee is \$99.50.*There is no fee/s) },
  ]);
});

test('a guest gets one mail for a group’s series, with no prices', async () => {
  const { client, newMail } = await open();
  const guest = await client.call(invitePerson, {
    firstName: 'Gus',
    lastName: 'Example',
    email: 'guest@example.com',
  });
  const attendees = [client, guest].map(({ id }) => ({ serviceId: 'drip', personId: id }));
  const group = await client.book({
    visit: atClinic({ drip: 2 }),
    start: june(3),
    attendees,
    payment: await client.addCard(),
  });
  await newMail();
  await from(group, client).change(weekly(14));
  expect((await newMail()).filter(({ to }) => to === 'guest@example.com')).toMatchObject([
    { text: expect.not.stringContaining('$') },
  ]);
});
