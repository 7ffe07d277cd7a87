import { TZDate } from '@date-fns/tz';
import { addMonths } from 'date-fns/addMonths';
import { dateAt } from '../../../domain/availability/wall-clock';
import { outageWait } from '../../../domain/payment-steps';
import { HOUR } from '../../../domain/time';
import type { Business } from '../../catalog/business-file';
import type { Context, Work } from '../../context';
import { fromJson } from '../../db/json';
import type { MembershipRow } from '../../db/tables';
import { declineCodeOf } from '../cards/saved-cards';
import { tellOfMembership } from '../notices/membership-notices';
import { type Debt, settle, settleAt } from '../payments/settle';
import { standingAt } from '../sign-in/client-lists';
import { obstacleToBooking } from '../sign-in/clients';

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

export function membershipDebt(business: Business, { id, clientId }: MembershipRow): Debt {
  async function onPaid(work: Work, before: MembershipRow) {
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
    await settleAt(work, debt, cycle.cycleEnd);
    await tellOfMembership(work, business, membership, joining ? 'joined' : 'renewed');
  }

  const debt: Debt = {
    id,
    clientId,
    business,
    job: { kind: 'billMembership', businessId: business.code, payload: { membershipId: id } },

    async nextStep(work, attempts) {
      const membership = await readMembership(work, id);
      const { status, cycleEnd, cardId, plan } = membership;
      const isDue = status === 'confirming' || (status === 'active' && work.now() >= cycleEnd);
      // On the hour, so that however often it is asked, one job looks again.
      if (isDue && (await isPaused(work, business, membership)))
        return { step: { kind: 'wait', until: (Math.floor(work.now() / HOUR) + 1) * HOUR }, cardId };
      const step = isDue
        ? (outageWait(attempts, work.now()) ?? ({ kind: 'charge', amount: fromJson(plan).price } as const))
        : null;
      return { step, cardId };
    },

    async onAnswer(work, { state, reason }) {
      const membership = await readMembership(work, id);
      if (state === 'approved') {
        await onPaid(work, membership);
      } else if (membership.status === 'confirming') {
        await updateMembership(work, id, { status: 'declined', declineCode: declineCodeOf(reason) });
      } else if (membership.status === 'active' && reason !== 'unavailable') {
        await tellOfMembership(
          work,
          business,
          await updateMembership(work, id, { status: 'pastDue' }),
          'pastDue',
        );
      }
    },
  };
  return debt;
}

export async function billMembership(
  context: Context,
  { membershipId }: { membershipId: string },
): Promise<void> {
  const membership = await readMembership(context, membershipId);
  await settle(context, membershipDebt(await context.catalogs.business(membership.businessId), membership));
}
