import type { PricedLine } from './bill';

export interface OrderLine extends PricedLine {
  taxable?: boolean | undefined;
  /** Its "from" price, once staff have given the real one. */
  leastPrice?: number | undefined;
  /** In place of the order's. */
  deposit?: Share | undefined;
  /** The business's word, never the client's. */
  coveredByInsurance?: boolean;
}

export interface ServiceCount {
  id: string;
  count: number;
}

export interface MembershipTerms {
  /** Before every other discount, or on what they leave. */
  applies: 'first' | 'remainder';
  /** How many credits the client asks to spend, how many they have, and what one is worth. */
  credits?: { wanted: number; balance: number; value: number } | null;
  /** The included services that are left in this cycle. */
  services?: ServiceCount[];
}

export type Share = { percent: number } | { amount: number };

export interface PromoTerms {
  off: Share;
  /** Left out or empty, the promo is for everything. */
  serviceIds?: string[] | null;
}

export interface RewardClubTerms {
  percent: number;
  /** Complimentary IVs left in this period, and the services that count as one. */
  freeIvs: number;
  serviceIds: string[];
}

/**
 * All that a price depends on, in integer cents. It is plain JSON, so that a booking can keep it and be
 * priced again on its own terms. Whether the client may use a code is settled before it gets here.
 */
export interface Order {
  lines: OrderLine[];
  /** How many people come. */
  people: number;
  /** The uses that are left in the client's packages. */
  packages?: ServiceCount[] | undefined;
  membership?: MembershipTerms | null;
  promo?: PromoTerms | null;
  /** The business's offer, whether or not this party is large enough for it. */
  groupDiscount?: { people: number; percent: number } | null;
  rewardClub?: RewardClubTerms | null;
  /** What a friend's referral code is worth. */
  referralCode?: number;
  /** What a coupon earned by referring a friend is worth. */
  referralCoupon?: number;
  /** What staff take off at the desk. */
  staffDiscount?: Share | null;
  /** A consultation fee already paid, which counts toward the price. */
  consultationFee?: number;
  taxPercent?: number | undefined;
  /** What the business asks for at booking. It changes no price. */
  deposit?: Share | undefined;
  travelFee?: number;
  tip?: number;
  /** Takes the place of `tip`. It is of the price before discounts, as is the custom. */
  tipPercent?: number;
  giftCardBalance?: number;
}
