import { setTimeout } from 'node:timers/promises';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cancelBooking } from '../../../src/contract/bookings';
import { createBooking } from '../../../src/contract/checkout';
import { HOUR, MINUTE } from '../../../src/domain/time';
import { cards } from '../../support/cards';
import { seedOr } from '../../support/seeds';
import { atClinic, june, nurse } from '../../support/server-clinic';
import { catchUp, expectSoundBooks, rowsOf } from './books';
import { cardClinic, openFleet, times } from './fleet';

const seed = seedOr(1);
const [KILLS, NURSES] = [20, 20];
const upTo = (max: number) => fc.noBias(fc.nat(max));

/** Each kill comes at a payment: before the gateway has it, before its reply is back, or some time after that. */
const kills = fc
  .sample(fc.record({ payment: upTo(5), delay: upTo(40) }), { seed, numRuns: KILLS })
  .map((kill, index) => ({ ...kill, moment: ['request', 'reply', 'later'][index % 3] }));

/** Times that are a quarter of an hour apart, so many of them clash. */
const wishes = fc.sample(
  fc.record({ nurse: upTo(NURSES - 1), day: upTo(1), quarter: upTo(28), cancels: upTo(4) }),
  { seed, numRuns: 5000 },
);

test.each(['SQLite', 'PostgreSQL'])(
  `on %s, twenty kills under load lose no booking and no payment (seed ${seed})`,
  async (engine) => {
    const providers = times(NURSES, (index) => nurse(`n${index}`));
    const fleet = await openFleet(engine, cardClinic({ providers }));
    const payers = [];
    for (const card of [...times(4, () => cards.visa), cards.declinedOnPaying])
      payers.push(await fleet.newPayer(card));
    const usual = await payers[0].prepare({ visit: atClinic(), start: june(3) });

    const answered = new Map();
    const unanswered = new Map();
    let asked = 0;

    function nextOrder({ payment }) {
      const { nurse, day, quarter, cancels } = wishes[asked++];
      const visit = atClinic({ drip: 1 }, { providerId: `n${nurse}` });
      const start = june(3 + day, '09:00') + quarter * (HOUR / 4);
      return { input: { ...usual, visit, start, payment }, key: `order ${asked}`, cancels: cancels === 0 };
    }

    /** Books until the server is gone. Half of the clients come back to an order that got no answer. */
    async function keepBooking(node, payer, index) {
      const { call } = node.as(payer);
      for (;;) {
        const order = unanswered.get(payer) ?? nextOrder(payer);
        unanswered.delete(payer);
        try {
          const booking = await call(createBooking, order.input, { idempotencyKey: order.key });
          const statuses = booking.status === 'confirming' ? ['upcoming', 'declined'] : [booking.status];
          const told = { key: order.key, startsAt: booking.start, providerId: booking.provider.id, statuses };
          answered.set(booking.id, told);
          if (!order.cancels || booking.status !== 'upcoming') continue;
          told.statuses = ['upcoming', 'cancelled'];
          await call(cancelBooking, { bookingId: booking.id, expectedFee: 0 });
          told.statuses = ['cancelled'];
        } catch (error) {
          if (['time.taken', 'person.busy', 'payment.declined'].includes(error.code)) continue;
          expect(error.code).toBe('network.unreachable');
          if (index % 2 === 0) unanswered.set(payer, order);
          return;
        }
      }
    }

    // With nothing else holding the database open, each process finds it as a crash has left it.
    let next = fleet.load();
    await fleet.server.restart(async () => {
      for (const { moment, payment, delay } of kills) {
        const node = await (await next)();
        next = fleet.load();
        let seen = 0;
        fleet.line.onPayment = (now) => {
          if (now !== (moment === 'request' ? 'request' : 'reply') || seen++ !== payment) return;
          if (moment !== 'later') return node.stop('SIGKILL').then(() => 'drop');
          void setTimeout(delay).then(() => node.stop('SIGKILL'));
        };
        await Promise.all(payers.map((payer, index) => keepBooking(node, payer, index)));
        expect(await node.ended, node.output.stderr).toBe('SIGKILL');
        // So later kills also land in the reconciling of earlier ones.
        fleet.server.clock.advance(MINUTE);
      }
    });
    fleet.line.onPayment = () => {};

    const open = (await rowsOf(fleet, 'paymentAttempts')).filter(({ state }) => state === 'pending');
    expect(open.length, 'the last kill came before a reply').toBeGreaterThan(0);
    await (await next)();
    await catchUp(fleet);

    const bookings = await expectSoundBooks(fleet);
    expect(answered.size).toBeGreaterThan(0);
    for (const [id, { key, statuses, ...place }] of answered) {
      expect(bookings.filter(({ idempotencyKey }) => idempotencyKey === key)).toMatchObject([
        { id, ...place, status: expect.toBeOneOf(statuses) },
      ]);
    }
  },
);
