import { sql } from 'kysely';
import { clientSearchText } from '../../search-text';
import type { Db, Engine } from '../database';
import { runStatements } from './statements';

const REFUSAL = "'This record never changes.'";
const appendOnly = ['audit_log', 'form_parts'];

const guards = {
  sqlite: appendOnly.flatMap((table) =>
    ['update', 'delete'].map(
      (change) => `create trigger ${table}_no_${change} before ${change} on ${table}
        begin select raise(abort, ${REFUSAL}); end`,
    ),
  ),
  postgres: [
    `create function refuse_change() returns trigger language plpgsql
      as $$ begin raise exception ${REFUSAL}; end $$`,
    ...appendOnly.map(
      (table) => `create trigger ${table}_no_change before update or delete on ${table}
        for each row execute function refuse_change()`,
    ),
  ],
};

export async function createDeskTables(db: Db, engine: Engine): Promise<void> {
  await runStatements(
    db,
    `create table staff (
      id text primary key,
      email text not null unique,
      name text not null,
      roles text not null,
      businesses text,
      provider_id text,
      password_hash text,
      authenticator_key text,
      used_step bigint not null,
      invitation_hash text unique,
      invited_at bigint not null,
      removed_at bigint
    );

    create table staff_sessions (
      token_hash text primary key,
      staff_id text not null references staff (id),
      started_at bigint not null,
      active_at bigint not null
    );

    create table recovery_codes (
      staff_id text not null references staff (id),
      code_hash text not null,
      primary key (staff_id, code_hash)
    );

    create table audit_log (
      id text primary key,
      business_id text not null,
      staff_id text not null references staff (id),
      action text not null,
      at bigint not null,
      address text not null,
      client_id text references clients (id),
      booking_id text references bookings (id),
      subject text not null,
      amount bigint,
      request_key text unique
    );
    create index audit_log_by_business on audit_log (business_id, at, id);
    create index audit_log_by_staff on audit_log (staff_id, at);
    create index audit_log_by_client on audit_log (client_id, at);

    create table form_parts (
      record_id text not null references form_records (id),
      role text not null,
      content text not null,
      hash text not null,
      primary key (record_id, role)
    );

    create table watched_records (
      record_id text primary key references form_records (id),
      business_id text not null,
      client_id text not null references clients (id)
    );

    create table gift_cards (
      code text primary key,
      business_id text not null,
      value bigint not null,
      until text,
      note text not null,
      staff_id text not null references staff (id),
      request_key text not null unique,
      created_at bigint not null,
      voided_at bigint
    );

    create table dismissed_items (
      business_id text not null,
      item_id text not null,
      primary key (business_id, item_id)
    );

    create table calendar_feeds (
      business_id text not null,
      provider_id text not null,
      token_hash text not null unique,
      token text not null,
      primary key (business_id, provider_id)
    );

    create table outside_calendars (
      provider_id text primary key,
      read_at bigint not null
    );

    create table closed_webhooks (
      business_id text not null,
      url text not null,
      message_id text not null,
      primary key (business_id, url)
    );

    alter table jobs add column business_id text not null default '';
    alter table jobs add column failing_since bigint;
    alter table calendar_entries add column note text not null default '';
    alter table clients add column search_text text not null default '';
    -- Led by the business, SQLite would take it for the short way to one client's bookings, and read them all.
    -- The other columns let a search read this in place of the table, which is ten times its size.
    create index bookings_by_start
      on bookings (starts_at, id, business_id, status, ends_at, client_id, search_text, party_text);
    create index payment_attempts_by_state on payment_attempts (state, updated_at);
    alter table bookings add column trouble_at bigint;
    create index bookings_in_trouble on bookings (trouble_at) where trouble_at is not null;`,
  );
  for (const guard of guards[engine]) await sql.raw(guard).execute(db);

  for (const client of await db.selectFrom('clients').selectAll().execute()) {
    await db
      .updateTable('clients')
      .set({ searchText: clientSearchText(client) })
      .where('id', '=', client.id)
      .execute();
  }
}
