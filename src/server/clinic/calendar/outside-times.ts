import { setImmediate } from 'node:timers/promises';
import type { Interval } from '../../../domain/time';
import type { Context } from '../../platform/context/context';
import type { Db } from '../../platform/db/database';
import { newId } from '../../platform/ids';
import { insertRows } from '../rows/rows';

const ROWS_IN_A_TURN = 250;

/**
 * Writes only what has changed, a little at a time, with other calls answered in between. New times go in before
 * old ones come out, so a provider is never free by mistake, even if it is cut short.
 */
export async function replaceOutsideTimes(
  { db, transact }: Context,
  providerId: string,
  busy: Interval[],
): Promise<void> {
  const key = { providerId, kind: 'outside' } as const;
  const stored = await db
    .selectFrom('calendarEntries')
    .select(['id', 'startsAt', 'endsAt'])
    .where((eb) => eb.and(key))
    .execute();
  await setImmediate();
  const missing = new Map(busy.map((span) => [`${span.start} ${span.end}`, span]));
  const stale = stored.filter(({ startsAt, endsAt }) => !missing.delete(`${startsAt} ${endsAt}`));

  async function inTurns<Row>(rows: Row[], write: (trx: Db, some: Row[]) => Promise<unknown>) {
    for (let at = 0; at < rows.length; at += ROWS_IN_A_TURN) {
      await transact({ providers: [providerId] }, (trx) => write(trx, rows.slice(at, at + ROWS_IN_A_TURN)));
      await setImmediate();
    }
  }
  await inTurns([...missing.values()], (trx, some) =>
    insertRows(
      trx,
      'calendarEntries',
      some.map(({ start, end }) => ({ ...key, id: newId(), startsAt: start, endsAt: end, people: 0 })),
    ),
  );
  await inTurns(stale, (trx, some) =>
    trx
      .deleteFrom('calendarEntries')
      .where(
        'id',
        'in',
        some.map(({ id }) => id),
      )
      .execute(),
  );
}
