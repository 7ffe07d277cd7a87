import { amountOf, type Bill, type DiscountStage } from './bill';
import { percentOf, sum } from './cents';
import type { MembershipTerms, Order, OrderLine, PromoTerms, ServiceCount } from './order';
import { Tally } from './tally';

/** What booking the order would spend, and what a free cancellation gives back. */
export interface Consumed {
  credits: number;
  packageServices: ServiceCount[];
  membershipServices: ServiceCount[];
  freeIvs: number;
  /** Whether each took anything off. One that did not is not spent. */
  promo: boolean;
  referralCode: boolean;
  referralCoupon: boolean;
  /** In cents. */
  giftCard: number;
}

export interface Price {
  bill: Bill;
  consumed: Consumed;
  /** The most credits that the order could take, within the client's balance. It spends no more than this. */
  usableCredits: number;
}

const among = (ids: readonly string[]) => (line: OrderLine) => ids.includes(line.id);

/** Returns how many of each it used. */
const cover = (tally: Tally, stage: DiscountStage, services: ServiceCount[]) =>
  services
    .map(({ id, count }) => ({ id, count: tally.coverUnits(stage, count, among([id])) }))
    .filter(({ count }) => count > 0);

function applyMembership(
  tally: Tally,
  { credits, services = [] }: MembershipTerms,
  creditStage: DiscountStage,
  serviceStage: DiscountStage,
) {
  // A credit is spent whole or not at all, so the client never loses part of one.
  const usableCredits = credits?.value
    ? Math.min(credits.balance, Math.floor(tally.remaining() / credits.value))
    : 0;
  const creditsUsed = Math.min(credits?.wanted ?? 0, usableCredits);
  tally.takeAmount(creditStage, creditsUsed * (credits?.value ?? 0));

  return { usableCredits, creditsUsed, servicesUsed: cover(tally, serviceStage, services) };
}

function applyPromo(tally: Tally, stage: DiscountStage, { off, serviceIds }: PromoTerms): void {
  const picks = serviceIds?.length ? among(serviceIds) : undefined;
  if ('percent' in off) tally.takePercent(stage, off.percent, picks);
  else tally.takeAmount(stage, off.amount, picks);
}

/** Runs the stages in the order of `discountStages`, each on what the earlier ones left. */
export function price(order: Order): Price {
  const { membership, promo, groupDiscount, rewardClub, travelFee = 0, tipPercent } = order;
  const tally = new Tally(order.lines);
  const tookOff = (...stages: DiscountStage[]) => tally.discounts.some(({ stage }) => stages.includes(stage));

  tally.takePercent('insurance', 100, (line) => line.coveredByInsurance === true);
  const packageServices = cover(tally, 'package', order.packages ?? []);

  let member: ReturnType<typeof applyMembership> = { usableCredits: 0, creditsUsed: 0, servicesUsed: [] };
  if (membership?.applies === 'first') {
    member = applyMembership(tally, membership, 'membershipCredit', 'membershipService');
  }

  if (promo?.serviceIds?.length) applyPromo(tally, 'servicePromo', promo);

  if (groupDiscount && order.people >= groupDiscount.people)
    tally.takePercent('group', groupDiscount.percent);

  let freeIvs = 0;
  if (rewardClub) {
    freeIvs = tally.coverUnits('complimentaryIv', rewardClub.freeIvs, among(rewardClub.serviceIds));
    tally.takePercent('rewardClub', rewardClub.percent);
  }

  if (promo && !promo.serviceIds?.length) applyPromo(tally, 'promo', promo);

  if (membership?.applies === 'remainder') {
    member = applyMembership(tally, membership, 'creditOnRemainder', 'serviceOnRemainder');
  }

  tally.takeAmount('referralCode', order.referralCode ?? 0);
  tally.takeAmount('referralCoupon', order.referralCoupon ?? 0);
  if (order.staffDiscount) applyPromo(tally, 'staff', { off: order.staffDiscount });
  tally.takeAmount('consultationFee', order.consultationFee ?? 0);

  const subtotal = sum(order.lines.map(amountOf));
  const lines = tally.lines(order.taxPercent);
  const tax = sum(lines.map((line) => line.tax ?? 0));
  const tip = tipPercent ? percentOf(subtotal, tipPercent) : (order.tip ?? 0);
  const total = tally.remaining() + tax + travelFee + tip;
  const giftCard = Math.min(order.giftCardBalance ?? 0, total);
  return {
    bill: {
      lines,
      subtotal,
      discounts: tally.discounts,
      tax: tax || undefined,
      travelFee,
      tip,
      total,
      giftCard,
      due: total - giftCard,
      creditsUsed: member.creditsUsed,
    },
    consumed: {
      credits: member.creditsUsed,
      packageServices,
      membershipServices: member.servicesUsed,
      freeIvs,
      promo: tookOff('servicePromo', 'promo'),
      referralCode: tookOff('referralCode'),
      referralCoupon: tookOff('referralCoupon'),
      giftCard,
    },
    usableCredits: member.usableCredits,
  };
}
