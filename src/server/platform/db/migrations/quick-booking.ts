import type { Db } from '../database';
import { runStatements } from './statements';

export const createQuickBookingTables = (db: Db) =>
  runStatements(
    db,
    `create table note_drafts (
      client_id text not null references clients (id),
      business_id text not null,
      note text not null,
      saved_at bigint not null,
      primary key (client_id, business_id)
    );

    alter table bookings add column is_attending integer not null default 0;`,
  );
