import type { Work } from '../../context';
import { countOf } from '../../db/count';
import type { ClientScope } from '../../http/endpoint';
import { refuse } from '../../refusal';
import { OPEN_STATUSES, ownBookings } from '../bookings/records';

/** A time costs nothing to hold, so one account could otherwise fill the calendar. Hold the client's lock. */
export async function requireRoom({ db, now }: Work, scope: ClientScope): Promise<void> {
  const held = ownBookings({ ...scope, db })
    .where('status', 'in', OPEN_STATUSES)
    .where('endsAt', '>', now());
  if ((await countOf(held)) >= scope.business.scheduling.maxUpcoming) refuse('account.tooManyVisits');
}
