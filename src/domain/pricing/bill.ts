import type { LocalizedText } from '../language';

/** Everything that can come off a price, in the order in which it does. */
export const discountStages = [
  'insurance',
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
  'consultationFee',
] as const;

export type DiscountStage = (typeof discountStages)[number];

export interface BillLine {
  id: string;
  name: LocalizedText;
  quantity: number;
  unitPrice: number;
  /** What is left of `quantity × unitPrice` after every discount. */
  net: number;
}

/** Every amount is in integer cents. */
export interface Bill {
  lines: BillLine[];
  subtotal: number;
  /** Only the stages that took something off. */
  discounts: { stage: DiscountStage; amount: number }[];
  travelFee: number;
  tip: number;
  total: number;
  /** The part of the total that a gift card pays. */
  giftCard: number;
  /** `total − giftCard`. */
  due: number;
  creditsUsed: number;
}
