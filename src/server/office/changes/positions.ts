// Triggers note each write in `bookingTouches`, in no order. A number taken at the write would not do for a cursor,
// since a transaction with a lower one may commit later. So changes are numbered here, one reader at a time, once
// they have committed and can be seen.

import { sql } from 'kysely';
import { OPEN_STATUSES } from '../../../domain/booking-status';
import { identitiesIn, plainName } from '../../clinic/clients/identity';
import { insertIfNew } from '../../clinic/rows/rows';
import { type Context, inTransaction, type Work } from '../../platform/context/context';
import type { Touch } from '../../platform/db/integration-tables';
import { newId } from '../../platform/ids';

/** Few enough for one query's parameters. */
const BATCH = 500;

/** Turns the triggers on, if nobody has yet. */
export async function openChangeList(context: Context) {
  const read = ({ db }: Work) => db.selectFrom('changeList').selectAll();
  return (
    (await read(context).executeTakeFirst()) ??
    inTransaction(context, {}, async (work) => {
      // Waits for the transactions whose triggers have run and noted nothing.
      if (context.engine === 'postgres')
        await sql`lock table booking_touches in exclusive mode`.execute(work.db);
      await insertIfNew(work.db, 'changeList', { id: 1, epoch: newId(), position: 0 });
      return read(work).executeTakeFirstOrThrow();
    })
  );
}

/** After a restore, bookings have gone back in time, so every cursor has to start again. */
export async function closeChangeList({ db }: Pick<Work, 'db'>): Promise<void> {
  for (const table of ['changeList', 'bookingTouches', 'bookingChanges'] as const)
    await db.deleteFrom(table).execute();
}

const bookingsIn = ({ db }: Work) =>
  db.selectFrom('bookings').select(['bookings.id as bookingId', 'bookings.businessId']);

/** Those that these clients made, and those that they are guests at. */
function bookingsOf(work: Work, clientIds: string[]) {
  const own = work.db.selectFrom('bookings').select('id').where('clientId', 'in', clientIds);
  const asGuest = work.db
    .selectFrom('clients')
    .innerJoin('attendees', 'attendees.guestEmail', 'clients.email')
    .select('bookingId as id')
    .where('clients.id', 'in', clientIds);
  return bookingsIn(work).where('id', 'in', own.unionAll(asGuest));
}

/** A flagged form can stop a visit that the same person has booked under another account. */
async function bookingsOfNamesakes(work: Work, clientIds: string[]) {
  const flagged = await work.db
    .selectFrom('watchedRecords')
    .select('clientId')
    .distinct()
    .where('clientId', 'in', clientIds)
    .execute();
  if (flagged.length === 0) return [];
  const people = await identitiesIn(
    work,
    flagged.map(({ clientId }) => clientId),
  );
  const names = new Set(people.flatMap((each) => each.names.map(plainName)));
  const seats = await bookingsIn(work)
    .innerJoin('attendees', 'attendees.bookingId', 'bookings.id')
    .select('attendees.name')
    .where(sql<boolean>`status in ('requested', 'upcoming', 'inProgress')`)
    .execute();
  return seats.filter(({ name }) => names.has(plainName(name)));
}

async function bookingsReached(work: Work, touches: Touch[]) {
  const subjects = (...reaches: Touch['reach'][]) => [
    '',
    ...new Set(touches.filter(({ reach }) => reaches.includes(reach)).map(({ subjectId }) => subjectId)),
  ];
  const reached = [
    ...(await bookingsIn(work).where('id', 'in', subjects('booking')).execute()),
    ...(await bookingsOf(work, subjects('client')).execute()),
    ...(await bookingsOf(work, subjects('patient')).where('status', 'in', OPEN_STATUSES).execute()),
    ...(await bookingsOfNamesakes(work, subjects('client', 'patient'))),
  ];
  return [...new Map(reached.map(({ bookingId, businessId }) => [bookingId, businessId]))];
}

/** Numbers a batch of the changes that have committed, and says whether more may be waiting. */
export async function numberChanges(context: Context): Promise<boolean> {
  const waiting = ({ db }: Work) =>
    db.selectFrom('bookingTouches').select('subjectId').distinct().orderBy('subjectId');
  if (!(await waiting(context).limit(1).executeTakeFirst())) return false;
  return inTransaction(context, {}, async (work) => {
    const { db } = work;
    // The row's lock is held until these numbers can be seen.
    const { position } = await db
      .updateTable('changeList')
      .set({ id: 1 })
      .returning('position')
      .executeTakeFirstOrThrow();
    const touches = await db
      .deleteFrom('bookingTouches')
      .where('subjectId', 'in', waiting(work).limit(BATCH))
      .returningAll()
      .execute();
    const changes = (await bookingsReached(work, touches)).map(([bookingId, businessId], index) => ({
      bookingId,
      businessId,
      position: position + index + 1,
    }));
    for (let at = 0; at < changes.length; at += BATCH) {
      await db
        .insertInto('bookingChanges')
        .values(changes.slice(at, at + BATCH))
        .onConflict((clash) =>
          clash.column('bookingId').doUpdateSet((eb) => ({ position: eb.ref('excluded.position') })),
        )
        .execute();
    }
    await db
      .updateTable('changeList')
      .set({ position: position + changes.length })
      .execute();
    return new Set(touches.map(({ subjectId }) => subjectId)).size === BATCH;
  });
}
