// What clients and staff may try on a sale, for the random walk through them.
import { listTimes } from '../../src/contract/availability';
import { cancelMembership, joinMembership } from '../../src/contract/benefits';
import { cancelBooking, getBooking } from '../../src/contract/bookings';
import { cancelConsultation, getConsultation } from '../../src/contract/consultations';
import * as desk from '../../src/contract/desk/bookings';
import { getDeskSale, refundSale } from '../../src/contract/desk/sales';
import { endDeskPackage, getDeskPurchases, sellGiftCard, sellPackage } from '../../src/contract/desk/shop';
import { changeBill, checkOut, getDeskBill } from '../../src/contract/desk/visit-bill';
import { openPayLink, payByLink } from '../../src/contract/pay-link';
import { cancelProgram, getProgram } from '../../src/contract/programs';
import { buyGiftCard, buyPackage } from '../../src/contract/shop';
import { DAY, HOUR } from '../../src/domain/time';
import { workUntil } from './server-desk';
import { consult, decide, meet, moves, programAt } from './server-virtual';

async function bookVisit({ server, client }, daysAhead: number, order, services = ['hydration']) {
  const visit = {
    kind: 'facility',
    facilityId: 'downtown',
    lines: services.map((id) => ({ id, quantity: 1 })),
  };
  const from = server.clock.now() + daysAhead * DAY;
  const { starts } = await client.call(listTimes, { visit, month: new Date(from).toISOString().slice(0, 7) });
  return {
    ...(await client.book({ visit, start: starts.find((start) => start > from) ?? from, ...order })),
    services,
  };
}

const atDesk = ({ cardId }) => ({ payment: { method: 'atVisit', cardId } });
const counter = ({ client, cardId }, share) => ({
  clientId: client.id,
  cardId,
  tender: share < 0.6 ? 'cash' : 'terminal',
});
/** The last gift card that this client bought, or else the business's large one. */
const giftCode = (cast) => cast.giftCode ?? 'LARGE';
const byCard = ({ cardId }) => ({ payment: { method: 'card', cardId } });

/** Each is given a number from 0 to 1. */
export const purchases = {
  visitByCard: (cast, share) => bookVisit(cast, share * 9, { ...byCard(cast), tip: 1234 }),
  visitAtDesk: (cast, share) => bookVisit(cast, share * 3, atDesk(cast)),
  visitByGift: (cast, share) => bookVisit(cast, share * 3, { ...byCard(cast), codes: [giftCode(cast)] }),
  byTheUnit: (cast, share) => bookVisit(cast, share * 3, byCard(cast), ['botox', 'aftercare-serum']),
  fromAPrice: (cast, share) =>
    bookVisit(cast, share * 3, { ...atDesk(cast), codes: share > 0.6 ? [giftCode(cast)] : [] }, [
      'lip-filler',
    ]),
  async package(cast, share) {
    const { offers } = await cast.admin.call(getDeskPurchases, { id: cast.client.id });
    const { id: packageId, price, tax } = offers.at(-1);
    const order = { packageId, expectedTotal: price + tax, ...counter(cast, share) };
    return share < 0.3 ? cast.client.call(buyPackage, order) : cast.admin.call(sellPackage, order);
  },
  async giftCard(cast, share) {
    const order = { value: 5001 + 20_000 * share, ...counter(cast, share) };
    const bought = await (share < 0.3
      ? cast.client.call(buyGiftCard, order)
      : cast.admin.call(sellGiftCard, order));
    cast.giftCode = bought.gift.code;
    return bought;
  },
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

/** Waits for the visit, and gives its bill with a way to change that. A change that is refused is passed over. */
async function billAt({ server, admin }, { id: bookingId, start }) {
  await workUntil(server, Math.max(server.clock.now(), start));
  let bill = await admin.call(getDeskBill, { id: bookingId });
  return async (...changes) => {
    for (const change of changes.filter(Boolean))
      bill = await admin.call(changeBill, { bookingId, version: bill.version, change }).catch((error) => {
        if (error.status >= 500) throw error;
        return bill;
      });
    return bill;
  };
}

const edit = (changesFor) => async (cast, booking, share) =>
  (await billAt(cast, booking))(...changesFor(share, cast));

/** Gives the units or the price, adds to the bill, and pays a share of it at the counter and the rest in this way. */
const payUp =
  (rest: string, changesFor = (_share, _cast) => [], card = 'cardId') =>
  async (cast, booking, share) => {
    const change = await billAt(cast, booking);
    const has = (wanted) => booking.services.includes(wanted);
    const { version, left } = await change(
      has('botox') && { kind: 'line', id: 'botox', count: Math.ceil(40 * share) },
      has('lip-filler') && { kind: 'line', id: 'lip-filler', price: 65_001 + 10_000 * share },
      ...changesFor(share, cast),
    );
    const [cash, terminal] = [0.3, 0.45].map((part) =>
      share < 0.3 ? 0 : Math.floor(Math.max(0, left) * share * part),
    );
    const payment = { cash, terminal, rest, cardId: cast[card], hasAgreed: true, mailsReceipt: false };
    const { link } = await cast.admin.call(checkOut, { bookingId: booking.id, version, ...payment });
    if (!link) return;
    const token = link.url.split('#')[1];
    const linked = await cast.client.call(openPayLink, { token });
    const tip = linked.tip ? 777 : undefined;
    const expectedAmount = linked.left + (tip ? tip - linked.tip.amount : 0);
    await cast.client.call(payByLink, { token, tip, expectedAmount });
  };

const serum = { kind: 'add', id: 'vitamin-c-serum' };
const discount = (share) => ({ kind: 'discount', off: { percent: 100 * share }, reason: 'Goodwill' });

export const anyKind = [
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
export const acts = {
  package: [({ admin }, { id }, share) => share === 1 && admin.call(endDeskPackage, { id })],
  giftCard: [],
  visit: [
    payUp('card'),
    payUp('card', (share) => [serum, { kind: 'tip', percent: Math.round(20 * share) }]),
    payUp('card', (share, cast) => [discount(share / 2), { kind: 'code', code: giftCode(cast) }]),
    payUp('card', () => [serum], 'badCardId'),
    payUp('link'),
    payUp('later', () => [{ kind: 'add', id: 'glutathione' }]),
    edit((share) => [serum, { kind: 'line', id: serum.id, count: 3 }, discount(share)]),
    edit(() => [
      { kind: 'allowance', of: 'package', id: 'hydration', isUsed: false },
      { kind: 'remove', id: 'aftercare-serum' },
    ]),
    ({ admin }, { id }, share) =>
      admin.call(share < 0.4 ? desk.undoNoShow : desk.waiveNoShowFee, { bookingId: id }),
    atItsTime(desk.markNoShow),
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
