import type { LocalizedText } from '../language';

/** Everything that can come off a price, in the order in which it does. */
export const discountStages = [
  'insurance',
  'package',
  'membershipCredit',
  'membershipService',
  'servicePromo',
  'group',
  'complimentaryIv',
  'rewardClub',
  'promo',
  'creditOnRemainder',
  'serviceOnRemainder',
  'referralCode',
  'referralCoupon',
  'staff',
  'consultationFee',
] as const;

export type DiscountStage = (typeof discountStages)[number];

export interface PricedLine {
  id: string;
  name: LocalizedText;
  quantity: number;
  unitPrice: number;
  /** Its price is the least that it can cost, until staff give the real one. */
  priceFrom?: boolean | undefined;
  /** What it is sold by, such as "unit" or "syringe". */
  unit?: LocalizedText | undefined;
  /** How many of those were given, to everybody together. */
  units?: number | undefined;
  /** Goods that were added at the desk, and no service. */
  isRetail?: boolean | undefined;
}

/** How many times its price is charged. Until staff have counted the units, that is one a person. */
export const chargedCount = ({ units, quantity }: Pick<PricedLine, 'units' | 'quantity'>): number =>
  units ?? quantity;

export const amountOf = (line: PricedLine): number => chargedCount(line) * line.unitPrice;

/** Staff have yet to give its price or its units. */
export const isEstimate = ({ priceFrom, unit, units }: PricedLine): boolean =>
  unit ? units === undefined : priceFrom === true;

export const hasEstimate = ({ lines }: { lines: readonly PricedLine[] }): boolean => lines.some(isEstimate);

export interface BillLine extends PricedLine {
  /** What is left of its amount after every discount. */
  net: number;
  /** Its share of the bill's tax, where it has one. */
  tax?: number | undefined;
}

/** Every amount is in integer cents. */
export interface Bill {
  lines: BillLine[];
  subtotal: number;
  /** Only the stages that took something off. */
  discounts: { stage: DiscountStage; amount: number }[];
  /** Left out where there is none. */
  tax?: number | undefined;
  travelFee: number;
  tip: number;
  total: number;
  /** The part of the total that a gift card pays. */
  giftCard: number;
  /** `total − giftCard`. */
  due: number;
  creditsUsed: number;
}

/** A tip above both $100 and the price is taken for a slip of the finger. */
export const largestTip = (subtotal: number): number => Math.max(subtotal, 10_000);
