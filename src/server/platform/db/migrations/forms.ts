import { sql } from 'kysely';
import type { Db, Engine } from '../database';
import { runStatements } from './statements';

const REFUSAL = "'A form record never changes.'";

const guards = {
  sqlite: ['update', 'delete'].map(
    (change) => `create trigger form_records_no_${change} before ${change} on form_records
      begin select raise(abort, ${REFUSAL}); end`,
  ),
  postgres: [
    `create function refuse_form_record_change() returns trigger language plpgsql
      as $$ begin raise exception ${REFUSAL}; end $$`,
    `create trigger form_records_no_change before update or delete on form_records
      for each row execute function refuse_form_record_change()`,
  ],
};

export async function createFormTables(db: Db, engine: Engine): Promise<void> {
  await runStatements(
    db,
    `create table patient_details (
      person_id text primary key,
      details text not null
    );

    create table form_drafts (
      business_id text not null,
      person_id text not null,
      form_id text not null,
      answers text not null,
      saved_at bigint not null,
      primary key (business_id, person_id, form_id)
    );
    create index form_drafts_by_age on form_drafts (saved_at);

    create table form_records (
      id text primary key,
      business_id text not null,
      client_id text not null references clients (id),
      person_id text not null,
      form_id text not null,
      position integer not null,
      summary text not null,
      content text not null,
      hash text not null,
      created_at bigint not null,
      unique (business_id, person_id, form_id, position)
    );
    create index form_records_by_client on form_records (client_id, business_id);

    create table documents (
      id text primary key,
      business_id text not null,
      client_id text not null references clients (id),
      booking_id text references bookings (id),
      names text not null,
      content_type text not null,
      size integer not null,
      created_at bigint not null,
      content ${engine === 'postgres' ? 'bytea' : 'blob'} not null
    );
    create index documents_by_client on documents (client_id, business_id);
    create index documents_by_booking on documents (booking_id);`,
  );
  for (const guard of guards[engine]) await sql.raw(guard).execute(db);
}
