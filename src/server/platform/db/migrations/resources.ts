import { sql } from 'kysely';
import { type Part, partsOfVisit } from '../../../../domain/availability/resources';
import { fromJson, type Json, toJson } from '../../json';
import { inBatches } from '../batches';
import type { BookingRow } from '../booking-tables';
import type { Db } from '../database';

/** Visits that are still to be given get their parts, so that they count once their services need something. */
export async function addVisitParts(db: Db): Promise<void> {
  await sql`alter table calendar_entries add column parts text`.execute(db);
  await inBatches<Pick<BookingRow, 'id' | 'visit'>>(
    db,
    `select id, visit from bookings
      where status in ('confirming', 'pendingPayment', 'requested', 'upcoming', 'inProgress')`,
    async (bookings) => {
      const idsByParts = new Map<Json<Part[]>, string[]>();
      for (const { id, visit } of bookings) {
        const parts = toJson(partsOfVisit(fromJson(visit).lines));
        idsByParts.set(parts, [...(idsByParts.get(parts) ?? []), id]);
      }
      for (const [parts, ids] of idsByParts) {
        await db.updateTable('calendarEntries').set({ parts }).where('bookingId', 'in', ids).execute();
      }
    },
  );
}
