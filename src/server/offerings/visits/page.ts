import { type SelectQueryBuilder, sql } from 'kysely';
import { OPEN_STATUSES } from '../../../domain/booking-status';
import { DAY } from '../../../domain/time';
import type { Work } from '../../platform/context/context';
import type { Db } from '../../platform/db/database';
import type { Tables } from '../../platform/db/tables';

export type BookingQuery = SelectQueryBuilder<Tables, 'bookings', object>;

/**
 * A page of what these queries find, which must not overlap: those to come, soonest first, then the rest,
 * latest first. Each half is read in the order of an index by start, and no further than the page's end.
 */
export async function pageOfBookings(
  { db, now }: Work,
  queries: BookingQuery[],
  { page, pageSize, countUpTo }: { page: number; pageSize: number; countUpTo?: number },
) {
  // The bound on the start spares the search for what is to come a walk through the history.
  const toCome = sql<boolean>`(
    starts_at > ${now() - DAY} and ends_at > ${now()} and status in (${sql.join(OPEN_STATUSES)}))`;
  const halves = queries.flatMap((query) => {
    const keys = query.select(['id', 'startsAt']).limit(page * pageSize);
    const ahead = keys.where(toCome).orderBy('startsAt').orderBy('id', 'desc');
    const behind = keys.where(sql<boolean>`not ${toCome}`).orderBy('startsAt', 'desc').orderBy('id', 'desc');
    return [
      sql`select id, 0 as half, starts_at as place from ${ahead} as ahead`,
      sql`select id, 1 as half, -starts_at as place from ${behind} as behind`,
    ];
  });
  const skipped = (page - 1) * pageSize;
  const found = await sql<{ id: string }>`${sql.join(halves, sql` union all `)}
    order by half, place, id desc limit ${pageSize} offset ${skipped}`.execute(db);
  const ids = found.rows.map(({ id }) => id);

  const rows =
    ids.length > 0 ? await db.selectFrom('bookings').selectAll().where('id', 'in', ids).execute() : [];
  const isLast = ids.length < pageSize && (ids.length > 0 || page === 1);
  return {
    rows: rows.sort((a, b) => ids.indexOf(a.id) - ids.indexOf(b.id)),
    total: isLast ? skipped + ids.length : await totalOf(db, queries, countUpTo),
  };
}

async function totalOf(db: Db, queries: BookingQuery[], most?: number): Promise<number> {
  const counts = queries.map((query) => {
    const rows = query.select('startsAt');
    // From the latest, where most of what is looked for is.
    return sql`(select count(*) from ${most ? rows.orderBy('startsAt', 'desc').limit(most) : rows} as found)`;
  });
  const { total } = await db
    .selectNoFrom(sql<number>`${sql.join(counts, sql` + `)}`.as('total'))
    .executeTakeFirstOrThrow();
  return total;
}
