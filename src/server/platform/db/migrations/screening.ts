import { sql } from 'kysely';
import type { Db, Engine } from '../database';
import { runStatements } from './statements';

const guards = {
  sqlite: ['update', 'delete'].map(
    (change) => `create trigger form_lifts_no_${change} before ${change} on form_lifts
      begin select raise(abort, 'A lift never changes.'); end`,
  ),
  postgres: [
    `create trigger form_lifts_no_change before update or delete on form_lifts
      for each row execute function refuse_change()`,
  ],
};

export async function createScreeningTables(db: Db, engine: Engine): Promise<void> {
  await runStatements(
    db,
    `create table form_lifts (
      exclusion_id text primary key,
      record_id text not null references form_records (id),
      content text not null
    );
    create index form_lifts_by_record on form_lifts (record_id);

    alter table form_drafts add column is_screened integer not null default 0;

    create table completed_forms (
      booking_id text primary key references bookings (id),
      completed_at bigint not null,
      forms text
    );
    insert into completed_forms (booking_id, completed_at)
      select booking_id, min(at) from audit_log
      where action = 'completed' and booking_id in (select id from bookings)
      group by booking_id;`,
  );
  for (const guard of guards[engine]) await sql.raw(guard).execute(db);
}
