// What members and staff do to a membership. Asking for what is already so changes nothing, and mails nobody.

import { statementOf } from '../../clinic/sales/ledger';
import type { Sale } from '../../clinic/sales/sale';
import { changeSale } from '../../clinic/sales/settle';
import type { Context, Work } from '../../platform/context/context';
import { inTransaction } from '../../platform/context/context';
import type { MembershipNews } from '../../platform/context/events';
import { raise } from '../../platform/context/events';
import type { MembershipRow } from '../../platform/db/tables';
import { refuse } from '../../platform/refusal';
import { isRenewing, readMembership, updateMembership } from './sale';

/** What to write down and what to tell the member, or null if there is nothing to do. */
export type Change = (
  membership: MembershipRow,
  work: Work,
) => Promise<(Partial<MembershipRow> & { news: MembershipNews | null }) | null>;

/** Makes a change with the client locked, then charges whatever that has made due. */
export async function changeMembership(context: Context, sale: Sale, change: Change): Promise<void> {
  let lapsedCycle = Number.POSITIVE_INFINITY;
  await changeSale(context, sale, async (work) => {
    const before = await readMembership(work, sale.id);
    if (before.status === 'confirming') refuse('membership.confirming');
    const outcome = await change(before, work);
    if (!outcome) return;
    const { news, ...changes } = outcome;
    const membership = await updateMembership(work, sale.id, changes);
    if (news === 'resumed' && (await statementOf(work, sale)).terms.charge) lapsedCycle = membership.cycle;
    else if (news) await raise(work, sale.business, 'membership.changed', { membership, news });
  });

  // One that had to be charged has resumed only if that bought a cycle. Any other answer has its own mail.
  if (lapsedCycle === Number.POSITIVE_INFINITY) return;
  await inTransaction(context, { client: sale.clientId }, async (work) => {
    const membership = await readMembership(work, sale.id);
    if (membership.cycle > lapsedCycle)
      await raise(work, sale.business, 'membership.changed', { membership, news: 'resumed' });
  });
}

export function requireRenewing(membership: MembershipRow): void {
  if (!isRenewing(membership)) refuse('membership.alreadyCancelled');
}

export const cancel: Change = async (membership) => {
  requireRenewing(membership);
  return { status: 'ending', news: 'cancelled' };
};

export const pause: Change = async (membership, { now }) => {
  requireRenewing(membership);
  return membership.pausedAt === null ? { pausedAt: now(), news: 'paused' } : null;
};

export const resume: Change = async (membership, { now }) => {
  requireRenewing(membership);
  if (membership.pausedAt === null) return null;
  return { pausedAt: null, retryAt: membership.status === 'pastDue' ? now() : null, news: 'resumed' };
};
