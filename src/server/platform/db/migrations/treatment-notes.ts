import { sql } from 'kysely';
import type { Db, Engine } from '../database';
import { runStatements } from './statements';

const REFUSAL = "'A signed treatment note never changes.'";
const SIGNED = ['id', 'business_id', 'booking_id', 'content', 'hash', 'created_at'];

/** Only a merge may touch a note, to file it under the record that is kept. */
const FORBIDDEN = `${SIGNED.map((column) => `new.${column} != old.${column}`).join(' or ')}
  or coalesce(new.amends, '') != coalesce(old.amends, '')
  or not exists (select 1 from clients where id = old.person_id and merged_into = new.person_id)`;

const abort = `begin select raise(abort, ${REFUSAL}); end`;

const guards = {
  sqlite: [
    `create trigger treatment_notes_no_update before update on treatment_notes when ${FORBIDDEN} ${abort}`,
    `create trigger treatment_notes_no_delete before delete on treatment_notes ${abort}`,
    ...['update', 'delete'].map(
      (change) => `create trigger treatment_photos_no_${change} before ${change} on treatment_photos
        when old.note_id is not null ${abort}`,
    ),
  ],
  postgres: [
    `create function refuse_treatment_change() returns trigger language plpgsql as $$ begin
      if tg_op = 'DELETE' or tg_table_name = 'treatment_photos' then raise exception ${REFUSAL}; end if;
      if ${FORBIDDEN} then raise exception ${REFUSAL}; end if;
      return new;
    end $$`,
    `create trigger treatment_notes_no_change before update or delete on treatment_notes
      for each row execute function refuse_treatment_change()`,
    `create trigger treatment_photos_no_change before update or delete on treatment_photos
      for each row when (old.note_id is not null) execute function refuse_treatment_change()`,
  ],
};

export async function createTreatmentNoteTables(db: Db, engine: Engine): Promise<void> {
  await runStatements(
    db,
    `create table treatment_notes (
      id text primary key,
      business_id text not null,
      booking_id text not null references bookings (id),
      person_id text not null,
      amends text,
      content text not null,
      hash text not null,
      created_at bigint not null
    );
    create index treatment_notes_by_booking on treatment_notes (booking_id);
    create index treatment_notes_by_person on treatment_notes (person_id);
    create index treatment_addenda on treatment_notes (amends);

    create table treatment_drafts (
      id text primary key,
      booking_id text not null references bookings (id),
      person_id text not null,
      staff_id text not null,
      amends text,
      content text not null
    );
    create index treatment_drafts_by_author on treatment_drafts (staff_id);

    create table treatment_photos (
      id text primary key,
      draft_id text references treatment_drafts (id) on delete cascade,
      note_id text references treatment_notes (id),
      content_type text not null,
      content ${engine === 'postgres' ? 'bytea' : 'blob'} not null
    );
    create index treatment_photos_by_draft on treatment_photos (draft_id);
    create index treatment_photos_by_note on treatment_photos (note_id);`,
  );
  for (const guard of guards[engine]) await sql.raw(guard).execute(db);
}
