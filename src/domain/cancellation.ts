import type { Bill, DiscountStage } from './pricing/bill';
import { percentOf } from './pricing/cents';
import { DAY, HOUR } from './time';

export interface CancellationPolicy {
  /** Cancelling is free until this many hours before the visit. */
  freeHours: number;
  /** The fee after that, as a percentage of the total less the tip. */
  feePercent: number;
  /** What was paid to book, by card or gift card. It is kept in place of a smaller fee. */
  deposit?: number | undefined;
}

export interface Terms {
  freeUntil: number;
  feePercent: number;
  lateFee: number;
  deposit?: number | undefined;
  usesBenefits?: boolean | undefined;
}

/** The most particular policy wins, whole. */
export function policyThatApplies(policies: {
  membership?: CancellationPolicy | null | undefined;
  facility?: CancellationPolicy | null | undefined;
  business: CancellationPolicy;
}): CancellationPolicy {
  return policies.membership ?? policies.facility ?? policies.business;
}

/** The cutoff is counted in real hours, so a change of the clocks neither lengthens nor shortens it. */
export function cancellationTermsFor(
  { freeHours, feePercent, deposit = 0 }: CancellationPolicy,
  start: number,
  { total, tip }: Pick<Bill, 'total' | 'tip'>,
): Terms {
  const lateFee = Math.max(percentOf(total - tip, feePercent), deposit);
  return { freeUntil: start - freeHours * HOUR, feePercent, lateFee, ...(deposit > 0 && { deposit }) };
}

const BENEFIT_STAGES: DiscountStage[] = [
  'package',
  'membershipCredit',
  'membershipService',
  'complimentaryIv',
  'creditOnRemainder',
  'serviceOnRemainder',
  'referralCoupon',
];

/** A visit may also be paid for with benefits, which stay spent after the cutoff. */
export const visitTermsFor = (policy: CancellationPolicy, start: number, bill: Bill) => ({
  ...cancellationTermsFor(policy, start, bill),
  usesBenefits: bill.discounts.some(({ stage }) => BENEFIT_STAGES.includes(stage)),
});

export const costsWhenLate = ({ lateFee, usesBenefits }: Terms): boolean =>
  lateFee > 0 || usesBenefits === true;

/** The cutoff stops a move only where that would be a way around the cost of cancelling. */
export const mayMove = (terms: Terms, start: number, now: number): boolean =>
  costsWhenLate(terms) ? isBeforeCutoff(terms, now) : now < start;

/** Whether the visit can still be cancelled with its credits and codes given back. */
export function isBeforeCutoff({ freeUntil }: Pick<Terms, 'freeUntil'>, now: number): boolean {
  return now <= freeUntil;
}

export function feeToCancel(terms: Terms, now: number): number {
  return isBeforeCutoff(terms, now) ? 0 : terms.lateFee;
}

/** What a sale that was called off comes to, in place of its total. */
export interface KeptFee {
  kind: 'cancellationFee' | 'noShowFee';
  amount: number;
}

export function feeOfVisit({ status, fee: amount }: { status: string; fee: number }): KeptFee | undefined {
  if (status === 'incomplete') return { kind: 'noShowFee', amount };
  return status === 'cancelled' ? { kind: 'cancellationFee', amount } : undefined;
}

/** The gift card pays a fee first, as it would have paid the bill, and gets back what is left of its part. */
export function splitFee(fee: number, { giftCard }: Pick<Bill, 'giftCard'>) {
  const fromGiftCard = Math.min(fee, giftCard);
  return { fromGiftCard, fromCard: fee - fromGiftCard, backToGiftCard: giftCard - fromGiftCard };
}

/** The part of a deposit that a card is charged at booking. What a gift card pays counts toward it. */
export const depositByCard = (deposit: number | undefined, { giftCard }: Pick<Bill, 'giftCard'>): number =>
  Math.max(0, (deposit ?? 0) - giftCard);

/** What a hosted checkout takes: the whole sum due, or the deposit where that is above an estimate. */
export const dueUpFront = (deposit: number | undefined, bill: Pick<Bill, 'giftCard' | 'due'>): number =>
  Math.max(bill.due, depositByCard(deposit, bill));

/** When to authorize the card; null means now. Banks drop a hold within days, so a distant visit waits. */
export function authorizationTime(start: number, now: number): number | null {
  return start - now <= 4 * DAY ? null : start - 3 * DAY;
}
