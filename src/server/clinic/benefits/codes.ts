import type { ErrorCode } from '../../../contract/error-codes';
import { dateAt } from '../../../domain/availability/wall-clock';
import type { Business } from '../../../domain/catalog/business-file';
import type { Order } from '../../../domain/pricing/order';
import type { Consumed } from '../../../domain/pricing/price';
import { countTry } from '../../platform/api/rate-limits';
import type { Work } from '../../platform/context/context';
import type { Sources } from '../../platform/db/booking-tables';
import { findGiftCodeId } from '../../platform/db/gift-codes';
import { mailboxOf } from '../../platform/mailbox';
import { withAliases } from '../clients/client-lists';
import { extensionsOf, usedOf } from './redemptions';
import { giftCardWith } from './standing';

type Verdict = { problem: ErrorCode } | { problem: null; terms: Partial<Order>; sources: Sources };

export type ReadCode = Verdict & { code: string; kind: 'promo' | 'referral' | 'giftCard' | null };

/** What the codes are for. */
export interface Basket {
  business: Business;
  lines: { id: string }[];
  /** A consultation or a program, which takes only gift cards and the promos that name it. */
  isVirtual?: boolean;
}

interface Buyer {
  work: Work;
  plan: Basket;
  clientId: string;
}

export const normalizeCode = (typed: string) => typed.replace(/\s/g, '').toUpperCase();

type Promo = Business['promoCodes'][number];

/** Why a promo cannot be used, by anybody or by the client named. It is good through its last day at the business. */
export async function promoProblem(
  work: Work,
  business: Business,
  { code, from, until, limit, limitPerClient }: Pick<Promo, 'code'> & Partial<Promo>,
  clientId?: string,
) {
  const today = dateAt(work.now(), business.timeZone);
  const uses = { businessId: business.code, kind: 'promo', source: code } as const;
  if (from && today < from) return 'code.notStarted';
  if (until && today > until) return 'code.expired';
  if (clientId && limitPerClient) {
    const accounts = await withAliases(work, business.code, [clientId]);
    if ((await usedOf(work, uses, accounts)) >= limitPerClient) return 'code.alreadyUsed';
  }
  return limit && (await usedOf(work, uses)) >= limit ? 'code.usedUp' : null;
}

async function judgePromo({ work, plan, clientId }: Buyer, promo: Promo): Promise<Verdict> {
  const { code, services, percent, amount = 0 } = promo;
  const problem = await promoProblem(work, plan.business, promo, clientId);
  if (problem) return { problem };
  if (services ? !plan.lines.some(({ id }) => services.includes(id)) : plan.isVirtual)
    return { problem: 'code.notForServices' };
  const off = percent === undefined ? { amount } : { percent };
  return { problem: null, terms: { promo: { off, serviceIds: services } }, sources: { promo: code } };
}

/** Null if this business has no such card. What came back to an expired or void one is good for that client alone. */
export async function judgeGiftCard(
  work: Work,
  business: Business,
  clientId: string,
  id: string,
): Promise<Verdict | null> {
  const today = dateAt(work.now(), business.timeZone);
  const card = await giftCardWith(work, business, id);
  const giftCardBalance =
    card && today <= (card.until ?? today)
      ? card.value - (await usedOf(work, { businessId: business.code, kind: 'giftCard', source: id }))
      : (await extensionsOf(work, business.code, clientId)).find(({ source }) => source === id)?.left;
  if (giftCardBalance === undefined) return card ? { problem: 'code.expired' } : null;
  return giftCardBalance > 0
    ? { problem: null, terms: { giftCardBalance }, sources: { giftCard: id } }
    : { problem: 'code.usedUp' };
}

/** A referral code is for somebody else's first visit. */
async function judgeReferral(
  { work, plan, clientId }: Buyer,
  referrer: string,
  discount: number,
): Promise<Verdict> {
  if (plan.isVirtual) return { problem: 'code.notForServices' };
  const accounts = await withAliases(work, plan.business.code, [clientId]);
  const earlier = await work.db
    .selectFrom('bookings')
    .select('id')
    .where('clientId', 'in', accounts)
    .where('businessId', '=', plan.business.code)
    .where('status', 'not in', ['declined', 'cancelled'])
    .limit(1)
    .executeTakeFirst();
  if (earlier || accounts.includes(referrer)) return { problem: 'code.referralNotAllowed' };
  return { problem: null, terms: { referralCode: discount }, sources: { referrer } };
}

async function readCode(buyer: Buyer, code: string): Promise<ReadCode> {
  const { promoCodes, referrals } = buyer.plan.business;
  const wanted = normalizeCode(code);

  const promo = promoCodes.find((each) => each.code === wanted);
  if (promo) return { code, kind: 'promo', ...(await judgePromo(buyer, promo)) };
  const id = await findGiftCodeId(buyer.work, wanted);
  const giftCard = id && (await judgeGiftCard(buyer.work, buyer.plan.business, buyer.clientId, id));
  if (giftCard) return { code, kind: 'giftCard', ...giftCard };
  const referrer = await buyer.work.db
    .selectFrom('clients')
    .select(({ fn }) => fn.coalesce('mergedInto', 'id').as('id'))
    .where((eb) => eb.and({ referralCode: wanted, erasedAt: null }))
    .executeTakeFirst();
  if (referrer && referrals)
    return { code, kind: 'referral', ...(await judgeReferral(buyer, referrer.id, referrals.discount)) };
  return { code, kind: null, problem: 'code.invalid' };
}

/** Tells the codes apart, and judges each. The first good one of a kind counts. */
export async function readCodes(
  work: Work,
  plan: Basket,
  clientId: string,
  codes: string[],
): Promise<ReadCode[]> {
  const read: ReadCode[] = [];
  for (const code of codes) {
    const next = await readCode({ work, plan, clientId }, code);
    const isSecond = !next.problem && read.some(({ kind, problem }) => kind === next.kind && !problem);
    read.push(isSecond ? { code, kind: next.kind, problem: 'code.oneOfEach' } : next);
  }
  return read;
}

/** Puts the good codes on an order, and notes where they draw from. */
export function applyCodes(codes: ReadCode[], order: Order, sources: Sources): void {
  for (const code of codes) {
    if (code.problem) continue;
    Object.assign(order, code.terms);
    Object.assign(sources, code.sources);
  }
}

/** What the client is told of each code. A good one that took nothing off is not spent. */
export function reportCodes(codes: ReadCode[], consumed: Consumed) {
  const counted = { promo: consumed.promo, referral: consumed.referralCode, giftCard: consumed.giftCard > 0 };
  return codes.map(({ code, kind, problem }) => ({
    code,
    kind,
    problem: problem ?? (kind && counted[kind] ? null : ('code.nothingLeft' as const)),
  }));
}

/** A gift card's code is money, so nobody may try them without end. */
export async function countCodes(work: Work, { email }: { email: string }, codes: string[]): Promise<void> {
  if (codes.length > 0) await countTry(work, 'ordersWithCodes', mailboxOf(email));
}
