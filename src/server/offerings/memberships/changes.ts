// What members and staff do to a membership. Asking for what is already so changes nothing, and mails nobody.

import { statementOf } from '../../clinic/sales/ledger';
import type { Sale } from '../../clinic/sales/sale';
import { changeSale } from '../../clinic/sales/settle';
import type { Context, Work } from '../../platform/context/context';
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
export const changeMembership = (context: Context, sale: Sale, change: Change): Promise<void> =>
  changeSale(context, sale, async (work) => {
    const before = await readMembership(work, sale.id);
    if (before.status === 'confirming') refuse('membership.confirming');
    const outcome = await change(before, work);
    if (!outcome) return;
    const { news, ...changes } = outcome;
    const membership = await updateMembership(work, sale.id, changes);
    // When resuming takes a charge, the news is how that went: renewed, or on hold.
    if (news === 'resumed' && (await statementOf(work, sale)).terms.charge) return;
    if (news) await raise(work, sale.business, 'membership.changed', { membership, news });
  });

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
