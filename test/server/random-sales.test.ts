import fc from 'fast-check';
import { expect, test } from 'vitest';
import { listTimes } from '../../src/contract/availability';
import { cancelMembership, joinMembership } from '../../src/contract/benefits';
import { cancelBooking, getBooking } from '../../src/contract/bookings';
import { cancelConsultation, getConsultation } from '../../src/contract/consultations';
import * as desk from '../../src/contract/desk/bookings';
import { getDeskSale, refundSale } from '../../src/contract/desk/sales';
import { cancelProgram, getProgram } from '../../src/contract/programs';
import { sum } from '../../src/domain/pricing/cents';
import { DAY, HOUR } from '../../src/domain/time';
import { workUntil } from '../support/server-desk';
import {
  castOf,
  consult,
  decide,
  meet,
  moves,
  openDemo,
  programAt,
  staffOf,
} from '../support/server-virtual';

const GIFT_CARD = 500_000;
const visit = { kind: 'facility', facilityId: 'downtown', lines: [{ id: 'hydration', quantity: 1 }] };

async function bookVisit({ server, client }, daysAhead: number, order) {
  const from = server.clock.now() + daysAhead * DAY;
  const { starts } = await client.call(listTimes, { visit, month: new Date(from).toISOString().slice(0, 7) });
  return client.book({ visit, start: starts.find((start) => start > from) ?? from, ...order });
}

const byCard = ({ cardId }) => ({ payment: { method: 'card', cardId } });

/** Each is given a number from 0 to 1. */
const purchases = {
  visitByCard: (cast, share) => bookVisit(cast, share * 9, { ...byCard(cast), tip: 1234 }),
  visitAtDesk: (cast, share) => bookVisit(cast, share * 3, {}),
  visitByGift: (cast, share) => bookVisit(cast, share * 3, { ...byCard(cast), codes: ['LARGE'] }),
  consultation: (cast) => consult(cast),
  program: (cast) => programAt(cast, 'order'),
  membership: ({ client, cardId }) =>
    client.call(joinMembership, { planId: 'wellness-credits', cardId, expectedPrice: 16_900 }),
};

const refund =
  (limit: string, way = {}) =>
  async ({ admin }, { id }, share) => {
    const most = (await admin.call(getDeskSale, { id })).refund[limit];
    await admin.call(refundSale, { saleId: id, amount: Math.ceil(most * share), ...way });
  };

const atItsTime = (call) => async (cast, booking) => {
  await workUntil(cast.server, Math.max(cast.server.clock.now(), booking.start + HOUR));
  await cast.admin.call(call, { bookingId: booking.id });
};

const anyKind = [
  refund('most'),
  async (cast, sale, share) => {
    await workUntil(cast.server, cast.server.clock.now() + 2 * DAY);
    await refund('most')(cast, sale, share);
  },
  refund('mostByHand', { byHand: true }),
  refund('mostToGiftCard', { toGiftCard: true }),
  ({ server }, _, share) => workUntil(server, server.clock.now() + Math.round(share * 36) * HOUR),
  ({ server }, _, share) => workUntil(server, server.clock.now() + Math.round(share * 35) * DAY),
];

/** What can be tried on a sale of each kind, whether or not it is allowed just then. */
const acts = {
  visit: [
    atItsTime(desk.completeVisit),
    atItsTime(desk.completeVisit),
    atItsTime(desk.markNoShow),
    async ({ admin }, { id }) =>
      admin.call(desk.markPaid, {
        bookingId: id,
        amount: (await admin.call(getDeskSale, { id })).account.owed,
      }),
    async ({ client }, { id }) => {
      const { feeToCancel } = await client.call(getBooking, { id });
      await client.call(cancelBooking, { bookingId: id, expectedFee: feeToCancel ?? 0 });
    },
    ({ admin }, { id }) => admin.call(desk.cancelAtDesk, { bookingId: id, withFee: false }),
  ],
  consultation: [
    async (cast, consultation) => {
      await meet(cast, consultation);
      await decide(cast, consultation.id);
    },
    async ({ client }, { id }) => {
      const { feeToCancel } = await client.call(getConsultation, { id });
      await client.call(cancelConsultation, { consultationId: id, expectedFee: feeToCancel ?? 0 });
    },
  ],
  program: [
    ...Array(4).fill(async (cast, { id }) => {
      const program = await cast.client.call(getProgram, { id });
      await moves[program.next.step]?.(cast, program);
    }),
    ({ client }, { id }) => client.call(cancelProgram, { programId: id }),
  ],
  membership: [({ client }) => client.call(cancelMembership, {})],
};

const share = fc.constantFrom(0.05, 0.2, 0.33, 0.5, 0.8, 1);
const step = fc.record({
  buy: fc.constantFrom(...Object.keys(purchases)),
  sale: fc.constantFrom(0, 0, 1, 2),
  act: fc.nat(100),
  share,
});

/** What the gateway has kept under a sale's invoices, with what staff have recorded by hand. */
async function keptFor({ db }, saleId: string) {
  const attempts = await db
    .selectFrom('paymentAttempts')
    .selectAll()
    .where('subjectId', '=', saleId)
    .execute();
  const moved = await db
    .selectFrom('sandboxTransactions')
    .selectAll()
    .where('state', '=', 'captured')
    .where('invoice', 'in', ['', ...attempts.map(({ id }) => id)])
    .execute();
  const all = [...moved, ...attempts.filter(({ tender }) => tender === 'desk')];
  return sum(all.map(({ kind, amount }) => (kind === 'refund' ? -amount : amount)));
}

test('after any acts on any kind of sale, our books equal the gateway’s', { timeout: 240_000 }, async () => {
  const seen = new Set();
  async function walk(steps) {
    const cast = await castOf(server);
    cast.admin = await staffOf(server, 'admin');
    const sales = [];
    for (const { buy, sale, act, share } of steps) {
      const target = sales.at(-1 - sale) ?? sales.at(-1);
      try {
        if (!target || act % 7 === 0) {
          const bought = await purchases[buy](cast, share);
          sales.push({ ...bought, kind: (await cast.admin.call(getDeskSale, { id: bought.id })).kind });
        } else {
          const choices = [...acts[target.kind], ...anyKind];
          await choices[act % choices.length](cast, target, share);
        }
      } catch (error) {
        expect(error.status, error.stack).toBeLessThan(500);
      }
      for (const { id, kind } of sales) {
        const { account, payments } = await cast.admin.call(getDeskSale, { id });
        expect(account.paid - account.refunded, kind).toBe(await keptFor(server, id));
        expect(account.refunded + account.refundDue).toBeLessThanOrEqual(account.paid);
        for (const each of payments) seen.add(`${kind} ${each.kind} ${each.via} ${each.state}`);
      }
    }

    // Given time, no refund is left waiting.
    await acts.membership[0](cast).catch(() => {});
    for (const days of [2, 2]) await workUntil(server, server.clock.now() + days * DAY);
    for (const { id, kind } of sales) {
      const { account, refund } = await cast.admin.call(getDeskSale, { id });
      expect([account.paid - account.refunded, refund.waiting], kind).toEqual([await keptFor(server, id), 0]);
    }
  }

  const { server } = await openDemo((business) => {
    business.giftCards.push({ code: 'LARGE', value: GIFT_CARD / 100 });
    business.scheduling = { ...business.scheduling, maxUpcoming: 100 };
  });
  await fc.assert(fc.asyncProperty(fc.array(step, { minLength: 36, maxLength: 36 }), walk), {
    seed: 20_270_116,
    numRuns: 10,
    unbiased: true,
    endOnFailure: true,
  });

  const ours = await server.db.selectFrom('paymentAttempts').select('id').execute();
  const theirs = await server.db.selectFrom('sandboxTransactions').select('invoice').execute();
  expect(ours.map(({ id }) => id)).toEqual(expect.arrayContaining(theirs.map(({ invoice }) => invoice)));
  expect([...seen]).toEqual(
    expect.arrayContaining([
      ...['visit', 'consultation', 'program', 'membership'].map((kind) => `${kind} refund card approved`),
      'membership refund card waiting',
      'visit refund desk approved',
      'visit refund giftCard approved',
    ]),
  );
});
