import { expect, test } from 'vitest';
import { getBenefits, joinMembership } from '../../../src/contract/benefits';
import { cancelBooking, listBookings, rescheduleBooking } from '../../../src/contract/bookings';
import { createBooking, reserveTime } from '../../../src/contract/checkout';
import {
  atClinic,
  expectRefusal,
  facility,
  june,
  nurse,
  openClinic,
  sandboxLedger,
  tally,
  timesOn,
} from '../../support/server-clinic';

const visit = atClinic();
const plans = [{ key: 'credits', name: 'Credits', price: 90, credits: { count: 5, value: 20 } }];
const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));

/** Readies an order for each client first, so that all the confirmations can go at once. */
async function ready(server, count, orderFor) {
  const confirmations = [];
  for (let index = 0; index < count; index++) {
    const client = await server.newClient();
    const request = await client.prepare({ visit, payment: await client.addCard(), ...orderFor(index) });
    confirmations.push(() => client.call(createBooking, request));
  }
  return confirmations;
}

test('of 200 confirmations for overlapping times, one books and one card is authorized', async () => {
  const server = await openClinic();
  const confirmations = await ready(server, 20, (index) => ({
    start: june(3, index % 2 ? '10:00' : '10:15'),
  }));
  expect(await tally(times(200, (index) => confirmations[index % 20]()))).toEqual({
    ok: 1,
    'time.taken': 199,
  });
  expect(await sandboxLedger(server)).toEqual([
    { kind: 'authorization', state: 'authorized', amount: 19900 },
  ]);
  expect(await timesOn(server, 3)).not.toContain('10:15');
});

test('three requests for any provider fill two nurses', async () => {
  const server = await openClinic({ providers: [nurse('ana'), nurse('bo')] });
  const pending = (await ready(server, 3, () => ({ start: june(3) }))).map((confirm) => confirm());
  expect(await tally(pending)).toEqual({ ok: 2, 'time.taken': 1 });
  const booked = (await Promise.allSettled(pending)).flatMap(({ value }) => value?.provider.id ?? []);
  expect(booked.sort()).toEqual(['ana', 'bo']);
});

test('the last seat goes to one client, though each has another nurse', async () => {
  const providers = times(6, (index) => nurse(`n${index}`));
  const server = await openClinic({ providers, facilities: [{ ...facility, capacity: 1 }] });
  const confirmations = await ready(server, 6, (index) => ({
    start: june(3),
    visit: { ...visit, providerId: `n${index}` },
  }));
  expect(await tally(confirmations.map((confirm) => confirm()))).toEqual({ ok: 1, 'time.taken': 5 });
});

test('a tab left open on a time since taken is not charged, and its key still works', async () => {
  const server = await openClinic();
  const client = await server.newClient();
  const request = await client.prepare({ visit, start: june(3), payment: await client.addCard() });
  await (await server.newClient()).book({ visit, start: june(3) });

  await expectRefusal(client.call(createBooking, request, { idempotencyKey: 'tab' }), 'time.taken');
  expect(await sandboxLedger(server)).toEqual([]);
  expect(
    await client.call(createBooking, { ...request, start: june(4) }, { idempotencyKey: 'tab' }),
  ).toMatchObject({ status: 'upcoming' });
});

test('a double click, and a retry after a lost reply, make one booking and one authorization', async () => {
  const server = await openClinic({ providers: [nurse('ana'), nurse('bo')] });
  const client = await server.newClient();
  const request = await client.prepare({ visit, start: june(3), payment: await client.addCard() });
  const click = () => client.call(createBooking, request, { idempotencyKey: 'once' });

  const replies = [...(await Promise.all(times(5, click))), await click()];
  expect(new Set(replies.map(({ id }) => id)).size).toBe(1);
  expect(replies.at(-1).status).toBe('upcoming');
  expect(await client.call(reserveTime, { visit, start: june(3), idempotencyKey: 'once' })).toEqual({
    reservation: null,
    bookingId: replies[0].id,
  });
  expect((await client.call(listBookings, {})).total).toBe(1);
  expect(await sandboxLedger(server)).toHaveLength(1);
  expect(await server.outbox(client.email)).toHaveLength(1);
});

test.each([
  ['promo code', 'LAST'],
  ['gift card', 'GIFT'],
])('the last of a %s is spent once', async (_, code) => {
  const providers = times(8, (index) => nurse(`n${index}`));
  const server = await openClinic({ providers, promoCodes: [{ code: 'LAST', amount: 30, limit: 1 }] });
  const confirmations = await ready(server, 8, (index) => ({
    start: june(3),
    visit: { ...visit, providerId: `n${index}` },
    codes: [index % 2 ? code : code.toLowerCase()],
  }));
  expect(await tally(confirmations.map((confirm) => confirm()))).toEqual({ ok: 1, 'code.usedUp': 7 });
});

test('a member joins once and spends each credit once, from however many tabs', async () => {
  const server = await openClinic({ plans, providers: times(6, (index) => nurse(`n${index}`)) });
  const client = await server.newClient();
  const { cardId } = await client.addCard();
  const joins = times(4, () =>
    client.call(joinMembership, { planId: 'credits', cardId, expectedPrice: 9000 }),
  );
  expect(await tally(joins)).toEqual({ ok: 1, 'membership.exists': 3 });
  expect(await sandboxLedger(server)).toHaveLength(1);

  const request = await client.prepare({ visit, start: june(3), credits: 2 });
  const bookings = times(6, (index) =>
    client.call(createBooking, {
      ...request,
      start: june(3 + index),
      visit: { ...visit, providerId: `n${index}` },
    }),
  );
  expect(await tally(bookings)).toEqual({ ok: 2, 'credits.overBalance': 4 });
  expect((await client.call(getBenefits, {})).membership.creditsLeft).toBe(1);
});

test('two moves to one time leave the loser where it was', async () => {
  const server = await openClinic();
  const clients = [await server.newClient(), await server.newClient()];
  const bookings = [
    await clients[0].book({ visit, start: june(8) }),
    await clients[1].book({ visit, start: june(9) }),
  ];
  const moves = clients.map((client, index) =>
    client.call(rescheduleBooking, { bookingId: bookings[index].id, start: june(10) }),
  );
  expect(await tally(moves)).toEqual({ ok: 1, 'time.taken': 1 });
  expect(await server.db.selectFrom('calendarEntries').select('id').execute()).toHaveLength(2);
});

test('cancelling late from several tabs takes the fee once', async () => {
  const server = await openClinic();
  const client = await server.newClient();
  const { id } = await client.book({ visit, start: june(1), payment: await client.addCard() });
  const cancels = times(5, () => client.call(cancelBooking, { bookingId: id, expectedFee: 9950 }));
  expect(await tally(cancels)).toEqual({ ok: 1, 'booking.cancelled': 4 });
  expect(await sandboxLedger(server)).toMatchObject([{ state: 'captured', amount: 9950 }]);
});
