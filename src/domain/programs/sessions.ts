import type { BookingStatus } from '../booking-status';
import { paidOrders, type Situation } from './facts';

/** A session that was missed is used up. One that was cancelled, or is only a request, is not. */
const usesOneUp = (status: BookingStatus) => status !== 'cancelled' && status !== 'requested';

/** A session that uses none up shows the number that the next one takes. */
export const sessionNumbers = (statuses: readonly BookingStatus[]): number[] =>
  statuses.map((_, index) => statuses.slice(0, index).filter(usesOneUp).length + 1);

/** How many more sessions or orders the approval allows. */
export function sessionsLeft({ rules, facts, sessions }: Situation): number {
  if (!facts.approval) return 0;
  const used =
    rules.kind === 'inClinic'
      ? sessions.filter(({ status }) => usesOneUp(status)).length
      : paidOrders(facts).length - facts.approval.ordersBefore;
  return facts.approval.sessions - used;
}
