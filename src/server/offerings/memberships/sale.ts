import { TZDate } from '@date-fns/tz';
import { addMonths } from 'date-fns/addMonths';
import { paths } from '../../../contract/paths';
import { dateAt } from '../../../domain/availability/wall-clock';
import type { Business } from '../../../domain/catalog/business-file';
import { formatTime } from '../../../domain/format-time';
import { textIn } from '../../../domain/language';
import { ledgerOf, takings } from '../../../domain/payment-steps';
import { DAY, HOUR } from '../../../domain/time';
import { comingPlan, currentMembership, planOfCycle } from '../../clinic/benefits/standing';
import { standingAt } from '../../clinic/clients/client-lists';
import { obstacleToBooking } from '../../clinic/clients/clients';
import { attemptsFor } from '../../clinic/payments/attempts';
import { declineCodeOf } from '../../clinic/payments/saved-cards';
import { readRow, updateRow, updateRows } from '../../clinic/rows/rows';
import { settleAt } from '../../clinic/sales/answers';
import type { Amount } from '../../clinic/sales/receipt';
import { findSale, type Sale, type SaleKind, saleMaker } from '../../clinic/sales/sale';
import type { Work } from '../../platform/context/context';
import { raise } from '../../platform/context/events';
import type { MembershipRow } from '../../platform/db/tables';
import { fromJson, toJson } from '../../platform/json';
import { refuse } from '../../platform/refusal';

export const readMembership = ({ db }: Work, id: string) => readRow(db, 'memberships', { id });

export const updateMembership = ({ db }: Work, id: string, changes: Partial<MembershipRow>) =>
  updateRow(db, 'memberships', { id }, changes);

/** Forgets where an erased client joined from. */
export const trimMemberships = ({ db }: Work, clientId: string) =>
  updateRows(db, 'memberships', { clientId }, { network: null });

/** A declined renewal is tried again this many days after it was first declined. */
const RETRY_DAYS = [3, 7];

/**
 * The cycle that a payment made now buys. Counting from one day keeps the 31st after a short month. One that is paid
 * on a later day starts then, so that nobody pays for days that have gone.
 */
function cycleAt(now: number, membership: MembershipRow, timeZone: string) {
  const { cycle } = comingPlan(membership);
  const months = cycle === 'year' ? 12 : 1;
  const isLate = dateAt(now, timeZone) > dateAt(membership.cycleEnd, timeZone);
  // Years cannot be counted from the day that months were.
  const isSameLength = cycle === fromJson(membership.plan).cycle;
  const countedFrom = isLate ? now : isSameLength ? membership.countedFrom : membership.cycleEnd;
  const endOf = (cycles: number) => addMonths(new TZDate(countedFrom, timeZone), cycles * months).getTime();
  let cycles = 1;
  while (endOf(cycles) <= now) cycles++;
  return { countedFrom, cycle: membership.cycle + 1, cycleEnd: endOf(cycles) };
}

export const isRenewing = ({ status }: MembershipRow): boolean => status === 'active' || status === 'pastDue';

export const cannotBook = async (
  work: Work,
  business: Business,
  { clientId }: MembershipRow,
): Promise<boolean> => obstacleToBooking(business, await standingAt(work, business.code, clientId)) !== null;

/** Nobody is billed for a time in which they cannot book, or while staff say so. */
export const isPaused = async (work: Work, business: Business, membership: MembershipRow): Promise<boolean> =>
  isRenewing(membership) && (membership.pausedAt !== null || (await cannotBook(work, business, membership)));

/** Null once the member has removed it, which they can while it is past due or cancelled. */
export const cardOfMembership = async ({ db }: Work, { cardId }: MembershipRow) =>
  (await db
    .selectFrom('cards')
    .select(['id', 'brand', 'lastFour'])
    .where((eb) => eb.and({ id: cardId, removedAt: null }))
    .executeTakeFirst()) ?? null;

export const isAwaitingAnswer = async (work: Work, { id }: MembershipRow): Promise<boolean> =>
  (await attemptsFor(work, id)).some(({ kind, state }) => kind === 'charge' && state === 'pending');

async function isRenewalDue(work: Work, membership: MembershipRow): Promise<boolean> {
  const { status, cycleEnd, retryAt, pausedAt } = membership;
  if (pausedAt !== null) return false;
  if (status === 'active') return work.now() >= cycleEnd;
  const isRetryDue = status === 'pastDue' && retryAt !== null && work.now() >= retryAt;
  return isRetryDue && (await cardOfMembership(work, membership)) !== null;
}

/** A retry also waits while the member is paying for a membership that would replace this one. */
const mustWait = async (work: Work, business: Business, membership: MembershipRow): Promise<boolean> =>
  (await isPaused(work, business, membership)) ||
  (membership.status === 'pastDue' &&
    (await currentMembership(work, business, membership.clientId))?.status === 'confirming');

export const saleOfMembership = saleMaker('membership');

export async function findMembershipSale(scope: Parameters<typeof findSale>[0], id: string): Promise<Sale> {
  const sale = await findSale(scope, id);
  return sale.kind === 'membership' ? sale : refuse('request.notFound');
}

async function onPaid(work: Work, sale: Sale, before: MembershipRow, sentAt: number): Promise<void> {
  const { id, clientId, business } = sale;
  const joining = before.status === 'confirming';
  const cycle = cycleAt(work.now(), before, business.timeZone);
  const membership = await updateMembership(work, id, {
    ...cycle,
    ...(before.nextPlan && {
      plan: before.nextPlan,
      nextPlan: null,
      earlierPlans: toJson([
        ...fromJson(before.earlierPlans),
        { plan: fromJson(before.plan), lastCycle: before.cycle, until: sentAt },
      ]),
    }),
    status: joining || before.status === 'pastDue' ? 'active' : before.status,
    declinedAt: null,
    retryAt: null,
  });
  await updateRows(
    work.db,
    'memberships',
    { clientId, businessId: business.code, status: 'pastDue' },
    { status: 'replaced' },
  );
  await settleAt(work, sale, cycle.cycleEnd);
  await raise(work, business, 'membership.changed', { membership, news: joining ? 'joined' : 'renewed' });
}

async function onDeclined(work: Work, sale: Sale, before: MembershipRow): Promise<void> {
  const declinedAt = before.declinedAt ?? work.now();
  const retryAt = RETRY_DAYS.map((days) => declinedAt + days * DAY).find((time) => time > work.now()) ?? null;
  const membership = await updateMembership(work, sale.id, { status: 'pastDue', declinedAt, retryAt });
  if (retryAt) await settleAt(work, sale, retryAt);
  await raise(work, sale.business, 'membership.changed', { membership, news: 'pastDue' });
}

/** Each cycle is bought whole when it falls due, so a membership never owes more than it has paid. */
export const membershipSales: SaleKind = {
  async termsOf(work, { id, business }, { attempts }) {
    const membership = await readMembership(work, id);
    const { status, cardId, language } = membership;
    const plan = fromJson(membership.plan);
    const { paid } = ledgerOf(attempts);
    const isDue =
      status === 'confirming' ||
      ((await isRenewalDue(work, membership)) && !(await mustWait(work, business, membership)));
    return {
      price: { full: paid, due: paid, collect: paid, cardId, takesAtDesk: false },
      about: {
        reference: id.slice(-7).toUpperCase(),
        name: plan.name,
        start: null,
        language,
        path: paths.benefits,
      },
      isOpen: false,
      hold: null,
      charge: isDue ? comingPlan(membership).price : 0,
      cardIsGood: false,
      needsCard: status === 'pastDue' && membership.pausedAt === null,
      tryAgain: () => updateMembership(work, id, { retryAt: work.now() }),
      earnings: () => [],
    };
  },

  async keepTime(work, sale) {
    const membership = await readMembership(work, sale.id);
    // On the hour, so that however often it is asked, one job looks again.
    if ((await isRenewalDue(work, membership)) && (await mustWait(work, sale.business, membership)))
      await settleAt(work, sale, (Math.floor(work.now() / HOUR) + 1) * HOUR);
  },

  async onAnswer(work, sale, { kind, state, reason, createdAt }) {
    const { id } = sale;
    if (kind !== 'charge') return;
    const before = await readMembership(work, id);
    if (state === 'approved') return onPaid(work, sale, before, createdAt);
    if (before.status === 'confirming') {
      await updateMembership(work, id, { status: 'declined', declineCode: declineCodeOf(reason) });
    } else if (isRenewing(before) && reason !== 'unavailable') {
      await onDeclined(work, sale, before);
    }
  },

  async receiptOf(work, { id, business: { timeZone } }, attempts) {
    const membership = await readMembership(work, id);
    const { language } = membership;
    // Each payment bought one cycle.
    const lines = takings(attempts).map(
      ({ payment }, index): Amount => [
        `${textIn(planOfCycle(membership, index + 1).name, language)}, ${formatTime(payment.createdAt, timeZone, language, 'date')}`,
        payment.amount,
      ],
    );
    return { facts: [], lines, total: ledgerOf(attempts).paid };
  },
};
