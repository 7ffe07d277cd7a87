import { sql } from 'kysely';
import type { listBookings } from '../../../contract/bookings';
import type { Handler } from '../../http/endpoint';
import { foldForSearch, OPEN_STATUSES, visibleBookings } from './records';
import { summariesFor } from './views';

export const searchBookings: Handler<typeof listBookings> = async (request, scope) => {
  const { search, status, fromDate, toDate, page, pageSize } = request;
  let query = visibleBookings(scope).where('status', '!=', 'declined');
  if (status) query = query.where('status', 'in', status === 'upcoming' ? OPEN_STATUSES : [status]);
  if (fromDate) query = query.where('localDate', '>=', fromDate);
  if (toDate) query = query.where('localDate', '<=', toDate);
  for (const word of foldForSearch(search).split(/\s+/).filter(Boolean)) {
    const pattern = `%${word.replace(/[%_!]/g, '!$&')}%`;
    // A guest searches the reference alone, or could find out what the others are having.
    const text = sql`case when client_id = ${scope.client.id} then search_text else lower(reference) end`;
    query = query.where(sql<boolean>`${text} like ${pattern} escape '!'`);
  }

  const { total } = await query
    .select((eb) => eb.fn.countAll<number>().as('total'))
    .executeTakeFirstOrThrow();
  const toCome = sql`status in (${sql.join(OPEN_STATUSES)}) and ends_at > ${scope.now()}`;
  const rows = await query
    .selectAll()
    .orderBy(sql`case when ${toCome} then 0 else 1 end`)
    .orderBy(sql`case when ${toCome} then starts_at else -starts_at end`)
    .orderBy('id')
    .limit(pageSize)
    .offset((page - 1) * pageSize)
    .execute();
  return { bookings: await summariesFor(scope, scope.client, rows), total };
};
