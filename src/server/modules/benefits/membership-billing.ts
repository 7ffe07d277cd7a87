import { TZDate } from '@date-fns/tz';
import { addMonths } from 'date-fns/addMonths';
import { outageWait } from '../../../domain/payment-steps';
import type { Business } from '../../catalog/business-file';
import type { Context, Work } from '../../context';
import { fromJson } from '../../db/json';
import type { MembershipRow } from '../../db/tables';
import { declineCodeOf } from '../cards/saved-cards';
import { tellOfMembership } from '../notices/membership-notices';
import { type Debt, settle, settleAt } from '../payments/settle';

export const readMembership = ({ db }: Work, id: string) =>
  db.selectFrom('memberships').selectAll().where('id', '=', id).executeTakeFirstOrThrow();

export const updateMembership = ({ db }: Work, id: string, changes: Partial<MembershipRow>) =>
  db.updateTable('memberships').set(changes).where('id', '=', id).returningAll().executeTakeFirstOrThrow();

/**
 * The cycle that a payment made now buys. Counting from the start keeps the 31st after a short month, and
 * a cycle that passed while the server was down is never charged for.
 */
function cycleAt(now: number, membership: MembershipRow, timeZone: string) {
  const months = fromJson(membership.plan).cycle === 'year' ? 12 : 1;
  const endOf = (cycle: number) =>
    addMonths(new TZDate(membership.startedAt, timeZone), cycle * months).getTime();
  let cycle = membership.cycle + 1;
  while (endOf(cycle) <= now) cycle++;
  return { cycle, cycleEnd: endOf(cycle) };
}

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
      const { status, cycleEnd, cardId, plan } = await readMembership(work, id);
      const isDue = status === 'confirming' || (status === 'active' && work.now() >= cycleEnd);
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
