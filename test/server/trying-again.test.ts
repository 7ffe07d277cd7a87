import { expect, test } from 'vitest';
import { joinMembership } from '../../src/contract/benefits';
import { listBookings } from '../../src/contract/bookings';
import { createBooking, releaseTime, reserveTime } from '../../src/contract/checkout';
import { MINUTE } from '../../src/domain/time';
import { cards, sandboxToken } from '../support/cards';
import { atClinic, expectRefusal, june, openClinic, sandboxLedger, timesOn } from '../support/server-clinic';

const order = { visit: atClinic(), start: june(3) };
const once = { idempotencyKey: 'once' };

async function declinedAtCheckout() {
  const server = await openClinic();
  const client = await server.newClient();
  const payment = await client.addCard(sandboxToken(cards.declinedOnPaying));
  const { reservation } = await client.call(reserveTime, order);
  server.clock.advance(4 * MINUTE);
  await expectRefusal(client.book({ ...order, payment }), 'payment.declined');
  return { server, client, reservation };
}

test('after a declined card the time is still reserved, and another card books it', async () => {
  const { server, client } = await declinedAtCheckout();
  await expectRefusal((await server.newClient()).book(order), 'time.taken');
  expect((await client.book({ ...order, payment: await client.addCard() })).status).toBe('upcoming');
});

test('that reservation ends when it would have', async () => {
  const { server } = await declinedAtCheckout();
  server.clock.advance(5 * MINUTE);
  expect(await timesOn(server, 3)).not.toContain('10:00');
  server.clock.advance(2 * MINUTE);
  expect(await timesOn(server, 3)).toContain('10:00');
});

test('going back frees that reservation', async () => {
  const { server, client, reservation } = await declinedAtCheckout();
  await client.call(releaseTime, { reservationId: reservation.id });
  expect(await timesOn(server, 3)).toContain('10:00');
});

test('a changed order under the key of one that went through is refused, and the same order is repeated', async () => {
  const server = await openClinic();
  const client = await server.newClient();
  const payment = await client.addCard();
  const first = await client.prepare({ ...order, payment });
  const { id } = await client.call(createBooking, first, once);

  for (const change of [
    { start: june(4) },
    { codes: ['SAVE15'] },
    { tipPercent: 20 },
    { note: 'Left arm' },
  ]) {
    const changed = await client.prepare({ ...order, payment, ...change });
    await expectRefusal(client.call(createBooking, changed, once), 'request.changed');
  }
  expect((await client.call(createBooking, first, once)).id).toBe(id);
  expect((await client.call(listBookings, {})).total).toBe(1);
  expect(await sandboxLedger(server)).toHaveLength(1);

  const other = await server.newClient();
  const theirs = await other.prepare({ ...order, start: june(4) });
  expect((await other.call(createBooking, theirs, once)).start).toBe(june(4));
});

test('so is a change of plan, after joining', async () => {
  const plans = [90, 150].map((price) => ({
    key: `plan-${price}`,
    name: 'Credits',
    price,
    credits: { count: 5, value: 20 },
  }));
  const client = await (await openClinic({ plans })).newClient();
  const { cardId } = await client.addCard();
  await client.call(joinMembership, { planId: 'plan-90', expectedPrice: 9000, cardId }, once);
  await expectRefusal(
    client.call(joinMembership, { planId: 'plan-150', expectedPrice: 15000, cardId }, once),
    'request.changed',
  );
});
