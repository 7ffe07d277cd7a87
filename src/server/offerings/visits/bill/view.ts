import { renderSVG } from 'uqr';
import type { DeskBill } from '../../../../contract/desk/visit-bill';
import type { Business } from '../../../../domain/catalog/business-file';
import { openHolds } from '../../../../domain/payment-steps';
import { may } from '../../../../domain/permissions';
import type { Order } from '../../../../domain/pricing/order';
import { giftCardsIn } from '../../../clinic/benefits/respend';
import { lineOf } from '../../../clinic/calendar/visit-plan';
import { paidByTender } from '../../../clinic/sales/ledger';
import type { DeskScope } from '../../../platform/api/endpoint';
import type { Work } from '../../../platform/context/context';
import type { BookedVisit, BookingRow, Sources } from '../../../platform/db/booking-tables';
import type { CardRow, RedemptionRow } from '../../../platform/db/sale-tables';
import { fromJson } from '../../../platform/json';
import { detailOf } from '../desk-views';
import { timesOf } from '../records';
import { balancesFor } from './balances';
import { leastPriceOf, servicesToAdd } from './lines';
import { agreedFor } from './pay';
import { payLinkOf } from './pay-link';
import type { BillStanding } from './standing';
import { standingOfBill } from './standing';

function menuOf(business: Business, { providerId }: BookingRow, visit: BookedVisit): DeskBill['menu'] {
  return [
    ...servicesToAdd(business, providerId, visit).map((service) => {
      const { id, name, addOn, unitPrice: price, priceFrom, unit } = lineOf(service, visit.kind, 1);
      return { id, name, price, priceFrom, unit, kind: addOn ? ('addOn' as const) : ('service' as const) };
    }),
    ...business.retail.map(({ key, name, price }) => ({ id: key, name, price, kind: 'retail' as const })),
  ];
}

async function cardsOf(scope: DeskScope, booking: BookingRow, { attempts }: BillStanding) {
  const all = await scope.db
    .selectFrom('cards')
    .selectAll()
    .where('clientId', '=', booking.clientId)
    .orderBy('id', 'desc')
    .execute();
  const account = scope.gatewayOf(scope.business)?.account;
  const isOwn = ({ id }: CardRow) => id === booking.cardId;
  const usable = all
    .filter(
      (card) =>
        ((card.account === account || (isOwn(card) && account !== undefined)) && card.removedAt === null) ||
        (isOwn(card) && openHolds(attempts).length > 0),
    )
    .sort((a, b) => Number(isOwn(b)) - Number(isOwn(a)));
  return {
    takesCards: account !== undefined,
    cards: usable.map((card) => ({ ...card, agreed: agreedFor(booking, attempts, card.id) })),
    paid: paidByTender(attempts)
      .filter(({ kept }) => kept > 0)
      .map(({ tender, cardId, kept }) => ({
        tender,
        amount: kept,
        card: all.find(({ id }) => id === cardId) ?? null,
      })),
  };
}

async function approvalsOf({ db, sealer }: DeskScope, bookingId: string, order: Order) {
  const rows = await db
    .selectFrom('billApprovals')
    .leftJoin('staff', 'staff.id', 'billApprovals.staffId')
    .select(['kind', 'amount', 'reason', 'at', 'name as by'])
    .where('bookingId', '=', bookingId)
    .orderBy('billApprovals.id')
    .execute();
  const discount = order.staffDiscount && rows.findLast(({ kind }) => kind === 'discount');
  return {
    discount: discount
      ? { by: discount.by ?? '', reason: discount.reason ? sealer.open(discount.reason) : '' }
      : null,
    saySos: rows.filter(({ kind }) => kind === 'saySo'),
  };
}

async function giftCardsOf(
  { db }: Work,
  sources: Sources,
  held: RedemptionRow[],
): Promise<DeskBill['giftCards']> {
  const ids = giftCardsIn(sources);
  if (ids.length === 0) return [];
  const codes = await db.selectFrom('giftCodes').select(['id', 'ending']).where('id', 'in', ids).execute();
  return ids.map((id) => ({
    id,
    ending: codes.find((code) => code.id === id)?.ending ?? '',
    amount: held.find(({ kind, source }) => kind === 'giftCard' && source === id)?.amount ?? 0,
  }));
}

const qrCodeOf = (url: string) =>
  `data:image/svg+xml;base64,${Buffer.from(renderSVG(url, { border: 4 })).toString('base64')}`;

export async function deskBillOf(scope: DeskScope, booking: BookingRow): Promise<DeskBill> {
  const { business, staff } = scope;
  const standing = await standingOfBill(scope, booking);
  const { state, version, left, isDeclined, isDelayed, awaitsApproval, canAdjust } = standing;
  const visit = fromJson(booking.visit);
  const { order, sources } = fromJson(booking.pricing);
  const { allowances, credits, held } = await balancesFor(scope, business, booking, order);
  const link = state === 'owing' && payLinkOf(scope, business, booking);
  return {
    ...(await cardsOf(scope, booking, standing)),
    ...(await approvalsOf(scope, booking.id, order)),
    state,
    version,
    left,
    isDeclined,
    isDelayed,
    awaitsApproval,
    allowances,
    credits,
    booking: await detailOf(scope, booking),
    leastPrices: order.lines.flatMap((line) => {
      const price = leastPriceOf(line);
      return price === undefined ? [] : { id: line.id, price };
    }),
    menu: state === 'open' ? menuOf(business, booking, visit) : [],
    promoCode: (order.promo && sources.promo) ?? null,
    giftCards: await giftCardsOf(scope, sources, held),
    tip: business.payments.tips && canAdjust ? { percent: order.tipPercent ?? null } : null,
    link: link ? { ...link, picture: qrCodeOf(link.url) } : null,
    overruns: booking.endsAt < timesOf(visit, booking.startsAt).endsAt && booking.agreed !== null,
    canBookAgain: may(staff, 'bookings.change') && !visit.programId && business.status !== 'inactive',
  };
}
