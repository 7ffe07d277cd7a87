// What only the client who booked is told.

import { balanceOf } from '../../../domain/balance';
import { depositByCard, isBeforeCutoff } from '../../../domain/cancellation';
import type { Business } from '../../../domain/catalog/business-file';
import { formatMoney } from '../../../domain/format-money';
import { hasEstimate } from '../../../domain/pricing/bill';
import type { Outcome } from '../../clinic/benefits/returns';
import { readLedger, statementOf } from '../../clinic/sales/ledger';
import { promiseRefund } from '../../clinic/sales/refund-news';
import { hasCardOnFile, termsOf } from '../../offerings/visits/records';
import { priceOfVisit, saleOfVisit } from '../../offerings/visits/sale';
import { mailTexts } from '../../platform/catalog/mail-texts';
import type { Work } from '../../platform/context/context';
import type { BookingRow } from '../../platform/db/booking-tables';
import { fromJson } from '../../platform/json';
import type { Letter } from '../../platform/mail/letter';
import { momentOf } from '../../platform/mail/wording';
import { aboutSums } from './about-sums';
import { benefitFacts } from './benefit-facts';

type Matters = Pick<Required<Letter>, 'facts' | 'paragraphs'>;

function wordsFor(business: Business, { language, visit }: BookingRow) {
  const { currency, timeZone } = fromJson(visit);
  return {
    timeZone,
    t: mailTexts(business, language),
    prices: mailTexts(business, language, 'prices'),
    money: (cents: number) => formatMoney(cents, currency, language),
  };
}

/** What stays paid, what is charged, and what goes back. */
async function settlementOf(work: Work, business: Business, booking: BookingRow): Promise<string[]> {
  const ledger = await readLedger(work, booking.id);
  const { authorized, kept, due, owed, refunded, refundDue, refundWaiting } = balanceOf(
    priceOfVisit(booking),
    ledger,
  );
  if (refundWaiting > 0) await promiseRefund(work, saleOfVisit(business, booking));
  const charged = booking.cardId && !booking.needsCard ? Math.max(0, due - kept) : 0;
  const sums = {
    kept: kept - refundDue,
    keptInstead: ledger.announced - refunded - refundDue,
    charged,
    toPay: charged > 0 ? 0 : owed,
    spared: booking.collectible - due,
    released: authorized - charged,
    refunded: refundWaiting,
    owedBack: refundDue - refundWaiting,
  };
  return aboutSums(business, booking.language, sums, fromJson(booking.visit).currency);
}

async function onceCalledOff(
  work: Work,
  business: Business,
  booking: BookingRow,
  benefits?: Outcome,
): Promise<Matters> {
  const { language, fee } = booking;
  const { t, money, timeZone } = wordsFor(business, booking);
  const { currency } = fromJson(booking.visit);
  return {
    facts: benefitFacts(business, { language, timeZone, currency }, benefits),
    paragraphs: [
      fee > 0 ? t('fee', { fee: money(fee) }) : t('noFee'),
      ...(await settlementOf(work, business, booking)),
    ],
  };
}

/** What is taken again once a no-show is undone. */
export async function onceRestored(
  work: Work,
  business: Business,
  booking: BookingRow,
  benefits?: Outcome,
): Promise<Matters> {
  const { language } = booking;
  const { currency, timeZone } = fromJson(booking.visit);
  const { terms, balance, announced } = await statementOf(work, saleOfVisit(business, booking));
  const sums = {
    notRefunded: announced - balance.refunded - balance.refundDue,
    heldAgain: terms.hold && !terms.hold.isPast ? terms.hold.amount : 0,
  };
  return {
    facts: benefitFacts(business, { language, timeZone, currency }, benefits),
    paragraphs: aboutSums(business, language, sums, currency),
  };
}

/** What has been paid to book, and how the rest will be. */
function paymentPlanOf(business: Business, booking: BookingRow): string {
  const { prices, money } = wordsFor(business, booking);
  const bill = fromJson(booking.bill);
  const { deposit } = fromJson(booking.policy);
  const rest = bill.due - depositByCard(deposit, bill);
  const isOnFile = hasCardOnFile(booking);
  const isEstimated = hasEstimate(bill);
  return [
    isEstimated && prices('estimate'),
    deposit && prices('paid.deposit', { deposit: money(deposit) }),
    deposit &&
      rest > 0 &&
      !isEstimated &&
      booking.method === 'card' &&
      prices('later.afterVisit', { rest: money(rest) }),
    deposit &&
      rest > 0 &&
      !isEstimated &&
      booking.method === 'atVisit' &&
      prices('later.atVisit', { rest: money(rest) }),
    !deposit && isOnFile && prices('onFile'),
  ]
    .filter(Boolean)
    .join(' ');
}

export async function moneyMatters(
  work: Work,
  business: Business,
  booking: BookingRow,
  benefits?: Outcome,
): Promise<Matters> {
  const { language, status } = booking;
  if (status === 'cancelled' || status === 'incomplete')
    return onceCalledOff(work, business, booking, benefits);

  const { t, prices, money, timeZone } = wordsFor(business, booking);
  const bill = fromJson(booking.bill);
  const terms = termsOf(booking);
  const { lateFee, deposit = 0 } = terms;
  const values = { until: momentOf(terms.freeUntil, timeZone, language), fee: money(lateFee) };
  const isFree = isBeforeCutoff(terms, work.now());
  const warning = [
    t(isFree ? 'freeUntil' : 'lateNow', values),
    ...(deposit > 0 ? [prices(lateFee > deposit ? 'towardFee' : 'mail.isFee')] : []),
    ...(deposit > 0 && isFree ? [prices('mail.inTime')] : []),
  ];
  return {
    facts: [
      [hasEstimate(bill) ? prices('estimatedTotal') : t('facts.total'), money(bill.total)],
      [prices('mail.tax'), bill.tax ? money(bill.tax) : ''],
      [t('facts.giftCard'), bill.giftCard ? money(bill.giftCard) : ''],
    ],
    paragraphs: [
      status === 'completed' ? '' : paymentPlanOf(business, booking),
      status === 'requested' && deposit > 0 ? prices('mail.ifDenied') : '',
      status === 'upcoming' && lateFee > 0 ? warning.join(' ') : '',
      status === 'upcoming' && terms.usesBenefits ? t('benefits.terms', values) : '',
    ].filter(Boolean),
  };
}
