import type { Db } from '../database';
import { runStatements } from './statements';

export const createMoneyTables = (db: Db) =>
  runStatements(
    db,
    `create table cards (
      id text primary key,
      client_id text not null references clients (id),
      account text not null,
      customer_ref text not null,
      card_ref text not null,
      brand text not null,
      last_four text not null,
      expiry text,
      removed_at bigint,
      unique (client_id, account, card_ref)
    );

    create table payment_attempts (
      id text primary key,
      subject_id text not null,
      position integer not null,
      kind text not null,
      amount bigint not null,
      state text not null,
      reason text,
      parent_id text references payment_attempts (id),
      card_id text references cards (id),
      transaction_id text,
      covers_until bigint,
      created_at bigint not null,
      updated_at bigint not null,
      unique (subject_id, position)
    );

    create table redemptions (
      booking_id text not null references bookings (id),
      business_id text not null,
      client_id text not null references clients (id),
      kind text not null,
      source text not null,
      amount bigint not null,
      primary key (booking_id, kind, source)
    );
    create index redemptions_by_source on redemptions (business_id, kind, source);

    create table memberships (
      id text primary key,
      business_id text not null,
      client_id text not null references clients (id),
      idempotency_key text not null,
      plan text not null,
      status text not null,
      decline_code text,
      card_id text not null references cards (id),
      language text not null,
      started_at bigint not null,
      cycle integer not null,
      cycle_end bigint not null,
      unique (client_id, idempotency_key)
    );

    create table reward_members (
      business_id text not null,
      client_id text not null references clients (id),
      joined_at bigint not null,
      primary key (business_id, client_id)
    );`,
  );
