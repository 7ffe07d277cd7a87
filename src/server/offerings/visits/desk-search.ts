import { sql } from 'kysely';
import type { searchBookings } from '../../../contract/desk/bookings';
import { auditRead } from '../../clinic/audit/audit';
import type { DeskScope, Handler } from '../../platform/api/endpoint';
import { countLimit, totalUpTo } from '../../platform/db/count';
import { fewThatMayHave, mayHave } from '../../platform/db/search-index';
import { contains, searchWords } from '../../platform/search-text';
import { bookingsAtDesk, listed } from './desk-views';
import { pageOfBookings } from './page';

const PAGE_SIZE = 20;

/** Among a few bookings, each one's client is looked up. Among all, the clients who have the word are found first. */
function clientHas(scope: DeskScope, word: string, isAmongFew: boolean) {
  if (isAmongFew) return contains(sql`(select search_text from clients where id = bookings.client_id)`, word);
  const likely = mayHave(scope, 'clients', [word]);
  const clients = scope.db.selectFrom('clients').select('id').where(contains(sql`clients.search_text`, word));
  return sql<boolean>`client_id in ${likely ? clients.where(sql<boolean>`id in (${likely})`) : clients}`;
}

export const searchAtDesk: Handler<typeof searchBookings> = async ({ search, clientId, page }, scope) => {
  const words = searchWords(search);
  const few = clientId ? undefined : await fewThatMayHave(scope, 'bookings', words);
  let query = bookingsAtDesk(scope);
  if (clientId) query = query.where('clientId', '=', clientId);
  if (few) query = query.where('id', 'in', ['', ...few]);
  const isAmongFew = Boolean(clientId || few);
  for (const word of words) {
    const inBooking = [sql`search_text`, sql`party_text`].map((text) => contains(text, word));
    query = query.where((eb) => eb.or([...inBooking, clientHas(scope, word, isAmongFew)]));
  }
  const most = isAmongFew ? Number.POSITIVE_INFINITY : countLimit(page, PAGE_SIZE);
  const paging = { page, pageSize: PAGE_SIZE, ...(!isAmongFew && { countUpTo: most + 1 }) };
  const { rows, total } = await pageOfBookings(scope, [query], paging);
  // What was typed may be a name, and stays out of the log.
  await auditRead(scope, 'searched');
  return { bookings: await listed(scope, rows), ...totalUpTo(most, total), pageSize: PAGE_SIZE };
};
