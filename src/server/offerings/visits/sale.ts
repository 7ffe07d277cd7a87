import { paths } from '../../../contract/paths';
import type { Ledger, Price } from '../../../domain/balance';
import { balanceOf } from '../../../domain/balance';
import { OPEN_STATUSES } from '../../../domain/booking-status';
import { feeOfVisit } from '../../../domain/cancellation';
import type { Business } from '../../../domain/catalog/business-file';
import { takingsOfVisit } from '../../../domain/commission';
import { formatMoney } from '../../../domain/format-money';
import { textIn } from '../../../domain/language';
import { keptOnCards, openHolds } from '../../../domain/payment-steps';
import { amountOf, chargedCount, hasEstimate } from '../../../domain/pricing/bill';
import { sum } from '../../../domain/pricing/cents';
import { lineLabel } from '../../../domain/pricing/line-label';
import { HOUR } from '../../../domain/time';
import { packageUsesIn } from '../../clinic/benefits/packages';
import { redemptionsOf } from '../../clinic/benefits/respend';
import { attemptsFor } from '../../clinic/payments/attempts';
import { isChallenged, lacksApproval, lastAskOfCard } from '../../clinic/payments/challenges';
import { declineCodeOf } from '../../clinic/payments/saved-cards';
import { settleAt } from '../../clinic/sales/answers';
import { readLedger } from '../../clinic/sales/ledger';
import type { Amount } from '../../clinic/sales/receipt';
import { notZero } from '../../clinic/sales/receipt';
import { type SaleKind, saleMaker } from '../../clinic/sales/sale';
import { changerOf } from '../../clinic/sales/settle';
import type { Work } from '../../platform/context/context';
import type { Earning } from '../../platform/context/events';
import { raise } from '../../platform/context/events';
import type { BookingRow } from '../../platform/db/booking-tables';
import type { AttemptRow } from '../../platform/db/sale-tables';
import { fromJson } from '../../platform/json';
import { momentOf, placeOf } from '../../platform/mail/wording';
import { refuse } from '../../platform/refusal';
import { translator } from '../../platform/translations';
import { confirm, decline } from './outcomes';
import { agreedOn, readBooking, updateBooking } from './records';
import { awaitsClinician } from './ruled-out';

export const saleOfVisit = saleMaker('visit');

/** A card that is only kept on file pays the deposit and any fee, and the visit itself is paid at the desk. */
const isCardToPay = ({ method, status, cardId }: BookingRow): boolean =>
  method === 'card' || (cardId !== null && ['confirming', 'cancelled', 'incomplete'].includes(status));

export function priceOfVisit(booking: BookingRow): Price {
  const { status, collectible, method, cardId, needsCard } = booking;
  const bill = fromJson(booking.bill);
  const isOpen = OPEN_STATUSES.includes(status);
  const { deposit } = agreedOn(booking);
  // A deposit can be above an estimate, and so can the fee that it becomes.
  const full = Math.max(bill.due, isOpen ? deposit : collectible);
  const hasOutgrownCheckout = method === 'hosted' && booking.agreed !== null;
  return {
    full,
    giftCard: bill.giftCard,
    due: isOpen ? full : collectible,
    collect: status === 'confirming' ? deposit : collectible,
    deposit: isOpen ? deposit : undefined,
    cardId,
    takesAtDesk: (method === 'atVisit' && !isCardToPay(booking)) || needsCard === 1 || hasOutgrownCheckout,
  };
}

/** Its card has not been declined: the bank is waiting for the client. */
export function awaitsApproval({ status, needsCard }: BookingRow, { attempts }: Ledger): boolean {
  const last = lastAskOfCard(attempts);
  return needsCard ? lacksApproval(last) : status === 'upcoming' && !!last && isChallenged(last);
}

/** How much more the booking's card may be charged for the visit without asking the client. */
export const leftAgreed = (booking: BookingRow, attempts: AttemptRow[]): number =>
  Math.max(0, agreedOn(booking).onCard - keptOnCards(attempts));

/** What a bill still lacks. It is below zero where a deposit was more than the bill came to. */
export function leftToPay(booking: BookingRow, ledger: Ledger): number {
  const { due, kept } = balanceOf(priceOfVisit(booking), ledger);
  return (booking.status === 'completed' ? due : Math.min(due, fromJson(booking.bill).due)) - kept;
}

async function sendReceipt(work: Work, business: Business, { id }: BookingRow): Promise<void> {
  const booking = await readBooking(work, id);
  if (leftToPay(booking, await readLedger(work, id)) > 0) return;
  await raise(work, business, 'visit.receiptDue', {
    booking: await updateBooking(work, id, { owesReceipt: 0 }),
  });
}

/** Nothing is collectible until the visit is over, so what is paid ahead earns only then. */
function earningOf(booking: BookingRow, taken: number, fromPackages: number): Earning {
  const { id, reference, providerId, affiliateId, status } = booking;
  const feePercent = status === 'completed' ? undefined : fromJson(booking.policy).feePercent;
  const { kept, full, times } = takingsOfVisit(fromJson(booking.bill), taken, feePercent);
  const takings = { kept: kept + fromPackages, full: full + fromPackages, times };
  const { currency } = fromJson(booking.visit);
  return { id, kind: 'visit', reference, currency, providerId, affiliateId, takings };
}

export const visitSales: SaleKind = {
  async termsOf(work, { id, business }, ledger) {
    const { attempts, forgiven } = ledger;
    const booking = await readBooking(work, id);
    const { status, startsAt, endsAt, cardId, authorizeAt, reference, language } = booking;
    const price = priceOfVisit(booking);
    const now = work.now();
    const usesPackage = fromJson(booking.bill).discounts.some(({ stage }) => stage === 'package');
    const isOpen = OPEN_STATUSES.includes(status);
    const uses = usesPackage && !isOpen ? await packageUsesIn(work, await redemptionsOf(work, id)) : [];
    const fromPackages = sum(uses.map(({ worth }) => worth));
    const { collect, kept } = balanceOf(price, ledger);
    const rest = Math.min(price.full, agreedOn(booking).onCard) - forgiven - collect;
    // While a link to pay works, a hold that the card has is kept for it.
    const awaitsLink = booking.method !== 'card' && (booking.payLinkUntil ?? 0) > now && kept < collect;
    const [held] = awaitsLink ? openHolds(attempts) : [];
    const keptHold = held ? { amount: held.amount, until: 0, cardId, isPast: true } : null;
    const allowed = { cardId, amount: isCardToPay(booking) ? leftAgreed(booking, attempts) : 0 };
    const whenPaid = booking.owesReceipt ? () => sendReceipt(work, business, booking) : undefined;
    const holdIsDue = isOpen && booking.method === 'card' && rest > 0 && now >= (authorizeAt ?? now);
    return {
      price,
      isOpen,
      about: { reference, name: reference, start: startsAt, language, path: paths.appointment(id) },
      hold: holdIsDue ? { amount: rest, until: startsAt, cardId, isPast: now > endsAt } : keptHold,
      allowed: status === 'completed' ? allowed : undefined,
      acceptsPart: true,
      cardIsGood: isCardToPay(booking) && !booking.needsCard,
      needsCard: booking.needsCard === 1,
      tryAgain: () => updateBooking(work, id, { needsCard: 0 }),
      // A Not eligible result that is lifted wakes no booking, so the hold looks again each hour.
      postpone: async ({ kind }) =>
        kind === 'authorize' && (await awaitsClinician(work, business, booking)) ? now + HOUR : null,
      onSettled: status === 'confirming' ? () => confirm(work, business, booking) : whenPaid,
      earnings: (taken) => [earningOf(booking, isOpen ? 0 : taken, fromPackages)],
    };
  },

  async onAnswer(work, { id, business }, { kind, state, reason }) {
    const booking = await readBooking(work, id);
    if (booking.status === 'confirming') {
      return state === 'approved'
        ? confirm(work, business, booking)
        : decline(work, business, booking, declineCodeOf(reason));
    }
    const stillWanted = kind === 'charge' || (kind === 'authorize' && OPEN_STATUSES.includes(booking.status));
    if (!stillWanted || state !== 'declined' || reason === 'unavailable') return;
    // The client was changing cards, and the old one still has its hold.
    const [held] = openHolds(await attemptsFor(work, id));
    const changed = await updateBooking(work, id, held ? { cardId: held.cardId } : { needsCard: 1 });
    if (!held) await raise(work, business, 'visit.cardDeclined', { booking: changed });
  },

  async keepTime(work, sale) {
    const { authorizeAt, payLinkUntil } = await readBooking(work, sale.id);
    for (const time of [authorizeAt, payLinkUntil])
      if (time !== null && time > work.now()) await settleAt(work, sale, time);
  },

  async receiptOf(work, { id }) {
    const booking = await readBooking(work, id);
    const { language, status } = booking;
    if (status === 'declined') refuse('request.notFound');
    const { currency, timeZone, providerName } = fromJson(booking.visit);
    const bill = fromJson(booking.bill);
    const t = translator(language, 'receipt');
    const prices = translator(language, 'prices');
    const { deposit } = fromJson(booking.policy);
    const isEstimated = hasEstimate(bill) && status !== 'completed';
    return {
      currency,
      timeZone,
      facts: [
        [t('visit'), momentOf(booking.startsAt, timeZone, language)],
        [t('place'), placeOf(work, booking)],
        [t('provider'), providerName],
        [t('status'), t(`statuses.${status}`)],
        [prices('deposit'), deposit ? formatMoney(deposit, currency, language) : undefined],
        [prices('price'), isEstimated && OPEN_STATUSES.includes(status) ? prices('estimate') : undefined],
      ],
      lines: bill.lines.map((line) => [
        line.unit || line.priceFrom || chargedCount(line) === 1
          ? lineLabel(line, currency, language, prices)
          : `${textIn(line.name, language)}  (${chargedCount(line)} × ${formatMoney(line.unitPrice, currency, language)})`,
        amountOf(line),
      ]),
      workings: [
        [t('subtotal'), bill.subtotal],
        ...bill.discounts.map(({ stage, amount }): Amount => [t(`discounts.${stage}`), -amount]),
        ...notZero([
          [t('tax'), bill.tax ?? 0],
          [t('travelFee'), bill.travelFee],
          [t('tip'), bill.tip],
        ]),
      ],
      total: bill.total,
      totalLabel: isEstimated ? prices('estimatedTotal') : undefined,
      fee: feeOfVisit(booking),
    };
  },
};

export const changeBooking = changerOf(saleOfVisit, readBooking);
