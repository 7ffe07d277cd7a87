import { TZDate } from '@date-fns/tz';
import { addMonths } from 'date-fns/addMonths';
import { paths } from '../../../contract/paths';
import { dateAt } from '../../../domain/availability/wall-clock';
import { formatTime } from '../../../domain/format-time';
import { textIn } from '../../../domain/language';
import { ledgerOf, takings } from '../../../domain/payment-steps';
import { HOUR } from '../../../domain/time';
import { standingAt } from '../../clinic/clients/client-lists';
import { obstacleToBooking } from '../../clinic/clients/clients';
import { declineCodeOf } from '../../clinic/payments/saved-cards';
import type { Amount } from '../../clinic/sales/receipt';
import type { Sale, SaleKind } from '../../clinic/sales/sale';
import { settleAt } from '../../clinic/sales/settle';
import type { Business } from '../../platform/catalog/business-file';
import type { Work } from '../../platform/context/context';
import { raise } from '../../platform/context/events';
import type { MembershipRow } from '../../platform/db/tables';
import { fromJson } from '../../platform/json';

export const readMembership = ({ db }: Work, id: string) =>
  db.selectFrom('memberships').selectAll().where('id', '=', id).executeTakeFirstOrThrow();

export const updateMembership = ({ db }: Work, id: string, changes: Partial<MembershipRow>) =>
  db.updateTable('memberships').set(changes).where('id', '=', id).returningAll().executeTakeFirstOrThrow();

/**
 * The cycle that a payment made now buys. Counting from one day keeps the 31st after a short month. One that is paid
 * on a later day starts then, so that nobody pays for days that have gone.
 */
function cycleAt(now: number, membership: MembershipRow, timeZone: string) {
  const months = fromJson(membership.plan).cycle === 'year' ? 12 : 1;
  const isLate = dateAt(now, timeZone) > dateAt(membership.cycleEnd, timeZone);
  const countedFrom = isLate ? now : membership.countedFrom;
  const endOf = (cycles: number) => addMonths(new TZDate(countedFrom, timeZone), cycles * months).getTime();
  let cycles = 1;
  while (endOf(cycles) <= now) cycles++;
  return { countedFrom, cycle: membership.cycle + 1, cycleEnd: endOf(cycles) };
}

/** Nobody is billed for a time in which they cannot book. */
export const isPaused = async (
  work: Work,
  business: Business,
  { status, clientId }: MembershipRow,
): Promise<boolean> =>
  status === 'active' &&
  obstacleToBooking(business, await standingAt(work, business.code, clientId)) !== null;

export const saleOfMembership = (business: Business, { id, clientId }: MembershipRow): Sale => ({
  id,
  clientId,
  business,
  kind: 'membership',
});

async function onPaid(work: Work, sale: Sale, before: MembershipRow): Promise<void> {
  const { id, clientId, business } = sale;
  const joining = before.status === 'confirming';
  const cycle = cycleAt(work.now(), before, business.timeZone);
  const membership = await updateMembership(work, id, {
    ...cycle,
    status: joining ? 'active' : before.status,
  });
  await work.db
    .updateTable('memberships')
    .set({ status: 'replaced' })
    .where((eb) => eb.and({ clientId, businessId: business.code, status: 'pastDue' }))
    .execute();
  await settleAt(work, sale, cycle.cycleEnd);
  await raise(work, business, 'membership.changed', { membership, news: joining ? 'joined' : 'renewed' });
}

/** Each cycle is bought whole when it falls due, so a membership never owes more than it has paid. */
export const membershipSales: SaleKind = {
  async termsOf(work, { id, business }, attempts) {
    const membership = await readMembership(work, id);
    const { status, cycleEnd, cardId, language } = membership;
    const plan = fromJson(membership.plan);
    const { paid } = ledgerOf(attempts);
    const isDue = status === 'confirming' || (status === 'active' && work.now() >= cycleEnd);
    return {
      price: { full: paid, due: paid, collect: paid, cardId, takesAtDesk: false },
      about: { name: plan.name, start: null, language, path: paths.benefits },
      isOpen: false,
      hold: null,
      charge: isDue ? plan.price : 0,
      cardIsGood: false,
      needsCard: status === 'pastDue',
      // On the hour, so that however often it is asked, one job looks again.
      postpone: async ({ kind }) =>
        kind === 'charge' && (await isPaused(work, business, membership))
          ? (Math.floor(work.now() / HOUR) + 1) * HOUR
          : null,
      earnings: () => [],
    };
  },

  async onAnswer(work, sale, { kind, state, reason }) {
    const { id, business } = sale;
    if (kind !== 'charge') return;
    const before = await readMembership(work, id);
    if (state === 'approved') return onPaid(work, sale, before);
    if (before.status === 'confirming') {
      await updateMembership(work, id, { status: 'declined', declineCode: declineCodeOf(reason) });
    } else if (before.status === 'active' && reason !== 'unavailable') {
      const membership = await updateMembership(work, id, { status: 'pastDue' });
      await raise(work, business, 'membership.changed', { membership, news: 'pastDue' });
    }
  },

  async receiptOf(work, { id, business: { currency, timeZone } }, attempts) {
    const { plan, language } = await readMembership(work, id);
    const name = textIn(fromJson(plan).name, language);
    const lines = takings(attempts).map(
      ({ payment }): Amount => [
        `${name}, ${formatTime(payment.createdAt, timeZone, language, 'date')}`,
        payment.amount,
      ],
    );
    const reference = id.slice(-7).toUpperCase();
    return { reference, language, currency, timeZone, facts: [], lines, total: ledgerOf(attempts).paid };
  },
};
