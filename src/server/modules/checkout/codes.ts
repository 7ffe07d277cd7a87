import type { ErrorCode } from '../../../contract/error-codes';
import { dateAt } from '../../../domain/availability/wall-clock';
import type { Order } from '../../../domain/pricing/order';
import type { Business } from '../../catalog/business-file';
import type { Work } from '../../context';
import type { Sources } from '../../db/tables';
import { countTry } from '../../rate-limits';
import type { VisitPlan } from '../availability/visit-plan';
import { usedOf } from '../benefits/redemptions';

type Verdict = { problem: ErrorCode } | { problem: null; terms: Partial<Order>; sources: Sources };

export type ReadCode = Verdict & { code: string; kind: 'promo' | 'referral' | 'giftCard' | null };

interface Buyer {
  work: Work;
  plan: VisitPlan;
  clientId: string;
  /** At the business. A code is good through its last day. */
  today: string;
}

export const normalizeCode = (typed: string) => typed.replace(/\s/g, '').toUpperCase();

async function judgePromo(
  { work, plan, clientId, today }: Buyer,
  promo: Business['promoCodes'][number],
): Promise<Verdict> {
  const { code, from, until, limit, limitPerClient, services, percent, amount = 0 } = promo;
  const uses = { businessId: plan.business.code, kind: 'promo', source: code } as const;
  if (from && today < from) return { problem: 'code.notStarted' };
  if (until && today > until) return { problem: 'code.expired' };
  if (limitPerClient && (await usedOf(work, { ...uses, clientId })) >= limitPerClient)
    return { problem: 'code.alreadyUsed' };
  if (limit && (await usedOf(work, uses)) >= limit) return { problem: 'code.usedUp' };
  if (services && !plan.lines.some(({ id }) => services.includes(id)))
    return { problem: 'code.notForServices' };
  const off = percent === undefined ? { amount } : { percent };
  return { problem: null, terms: { promo: { off, serviceIds: services } }, sources: { promo: code } };
}

async function judgeGiftCard(
  { work, plan, today }: Buyer,
  { code, value, until }: { code: string; value: number; until?: string | null | undefined },
): Promise<Verdict> {
  if (until && today > until) return { problem: 'code.expired' };
  const giftCardBalance =
    value - (await usedOf(work, { businessId: plan.business.code, kind: 'giftCard', source: code }));
  return giftCardBalance > 0
    ? { problem: null, terms: { giftCardBalance }, sources: { giftCard: code } }
    : { problem: 'code.usedUp' };
}

/** A referral code is for somebody else's first visit. */
async function judgeReferral(
  { work, plan, clientId }: Buyer,
  referrer: string,
  discount: number,
): Promise<Verdict> {
  const earlier = await work.db
    .selectFrom('bookings')
    .select('id')
    .where('clientId', '=', clientId)
    .where('businessId', '=', plan.business.code)
    .where('status', 'not in', ['declined', 'cancelled'])
    .limit(1)
    .executeTakeFirst();
  if (earlier || referrer === clientId) return { problem: 'code.referralNotAllowed' };
  return { problem: null, terms: { referralCode: discount }, sources: { referrer } };
}

async function readCode(buyer: Buyer, code: string): Promise<ReadCode> {
  const { promoCodes, giftCards, referrals } = buyer.plan.business;
  const wanted = normalizeCode(code);

  const promo = promoCodes.find((each) => each.code === wanted);
  if (promo) return { code, kind: 'promo', ...(await judgePromo(buyer, promo)) };
  const giftCard =
    giftCards.find((each) => each.code === wanted) ??
    (await buyer.work.db
      .selectFrom('giftCards')
      .selectAll()
      .where((eb) => eb.and({ code: wanted, businessId: buyer.plan.business.code, voidedAt: null }))
      .executeTakeFirst());
  if (giftCard) return { code, kind: 'giftCard', ...(await judgeGiftCard(buyer, giftCard)) };
  const referrer = await buyer.work.db
    .selectFrom('clients')
    .select('id')
    .where('referralCode', '=', wanted)
    .executeTakeFirst();
  if (referrer && referrals)
    return { code, kind: 'referral', ...(await judgeReferral(buyer, referrer.id, referrals.discount)) };
  return { code, kind: null, problem: 'code.invalid' };
}

/** Tells the codes apart, and judges each. The first good one of a kind counts. */
export async function readCodes(
  work: Work,
  plan: VisitPlan,
  clientId: string,
  codes: string[],
): Promise<ReadCode[]> {
  const buyer = { work, plan, clientId, today: dateAt(work.now(), plan.business.timeZone) };
  const read: ReadCode[] = [];
  for (const code of codes) {
    const next = await readCode(buyer, code);
    const isSecond = !next.problem && read.some(({ kind, problem }) => kind === next.kind && !problem);
    read.push(isSecond ? { code, kind: next.kind, problem: 'code.oneOfEach' } : next);
  }
  return read;
}

/** A gift card's code is money, so nobody may try them without end. */
export async function countCodes(work: Work, clientId: string, codes: string[]): Promise<void> {
  if (codes.length > 0) await countTry(work, 'ordersWithCodes', clientId);
}
