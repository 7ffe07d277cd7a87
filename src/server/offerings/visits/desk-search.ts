import { sql } from 'kysely';
import type { searchBookings } from '../../../contract/desk/bookings';
import { auditRead } from '../../clinic/audit/audit';
import type { Handler } from '../../platform/api/endpoint';
import { contains, searchWords } from '../../platform/search-text';
import { bookingsAtDesk, listed } from './desk-views';
import { pageOfBookings } from './page';

const PAGE_SIZE = 20;

export const searchAtDesk: Handler<typeof searchBookings> = async ({ search, clientId, page }, scope) => {
  let query = bookingsAtDesk(scope);
  if (clientId) query = query.where('clientId', '=', clientId);
  for (const word of searchWords(search)) {
    const clients = scope.db
      .selectFrom('clients')
      .select('id')
      .where(contains(sql`clients.search_text`, word));
    const inBooking = [sql`search_text`, sql`party_text`].map((text) => contains(text, word));
    query = query.where((eb) => eb.or([...inBooking, eb('clientId', 'in', clients)]));
  }
  const { rows, total } = await pageOfBookings(scope, [query], { page, pageSize: PAGE_SIZE });
  // What was typed may be a name, and stays out of the log.
  await auditRead(scope, 'searched');
  return { bookings: await listed(scope, rows), total, pageSize: PAGE_SIZE };
};
