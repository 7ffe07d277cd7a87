import { type RawBuilder, sql } from 'kysely';
import type { listBookings } from '../../../contract/bookings';
import { OPEN_STATUSES } from '../../../domain/booking-status';
import type { Handler } from '../../platform/api/endpoint';
import { contains, searchWords } from '../../platform/search-text';
import { type BookingQuery, pageOfBookings } from './page';
import { bookingsAsGuest, ownBookings } from './records';
import { summariesFor } from './views';

export const searchBookings: Handler<typeof listBookings> = async (request, scope) => {
  const { search, status, fromDate, toDate } = request;
  function filtered(bookings: BookingQuery, text: RawBuilder<unknown>) {
    let query = bookings.where('status', '!=', 'declined');
    if (status) query = query.where('status', 'in', status === 'upcoming' ? OPEN_STATUSES : [status]);
    // As `timingOf` has it, a visit that staff never started or closed is past once it has ended.
    if (status === 'upcoming')
      query = query.where((eb) => eb('endsAt', '>', scope.now()).or('status', '!=', 'upcoming'));
    if (fromDate) query = query.where('localDate', '>=', fromDate);
    if (toDate) query = query.where('localDate', '<=', toDate);
    for (const word of searchWords(search)) query = query.where(contains(text, word));
    return query;
  }

  const own = filtered(ownBookings(scope), sql`search_text`);
  // A guest searches the reference alone, or could find out what the others are having.
  const asGuest = filtered(bookingsAsGuest(scope), sql`lower(reference)`);
  const { rows, total } = await pageOfBookings(scope, [own, asGuest], request);
  return { bookings: await summariesFor(scope, scope.client, rows), total };
};
