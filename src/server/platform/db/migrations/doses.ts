import type { Db } from '../database';
import { runStatements } from './statements';

/** With it come the indexes by which the desk finds visits that are left open, or booked in time off. */
export const createDoseTables = (db: Db) =>
  runStatements(
    db,
    `create table dose_overrides (
      booking_id text not null references bookings (id),
      other_id text not null references bookings (id),
      days_apart integer not null,
      staff_id text not null references staff (id),
      reason text not null,
      at bigint not null,
      primary key (booking_id, other_id, days_apart)
    );

    create index bookings_to_give on bookings (local_date, provider_id)
      where status in ('requested', 'upcoming', 'inProgress');
    create index time_off_by_end on calendar_entries (ends_at) where kind = 'timeOff';`,
  );
