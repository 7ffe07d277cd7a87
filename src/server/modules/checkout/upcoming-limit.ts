import type { Work } from '../../context';
import type { ClientScope } from '../../http/endpoint';
import { refuse } from '../../refusal';
import { OPEN_STATUSES } from '../bookings/records';

/** A time costs nothing to hold, so one account could otherwise fill the calendar. Hold the client's lock. */
export async function requireRoom({ db, now }: Work, { business, client }: ClientScope): Promise<void> {
  const { held } = await db
    .selectFrom('bookings')
    .select((eb) => eb.fn.countAll<number>().as('held'))
    .where((eb) => eb.and({ clientId: client.id, businessId: business.code }))
    .where('status', 'in', OPEN_STATUSES)
    .where('endsAt', '>', now())
    .executeTakeFirstOrThrow();
  if (held >= business.scheduling.maxUpcoming) refuse('account.tooManyVisits');
}
