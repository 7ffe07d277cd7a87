import type { Db } from '../database';
import { runStatements } from './statements';

/** SQLite cannot drop a `not null`, so the gift cards move to a table in which one may have no member of staff. */
export const createImportTables = (db: Db) =>
  runStatements(
    db,
    `create table import_runs (
      id text primary key,
      business_id text not null,
      state text not null,
      progress text not null,
      counts text not null,
      updated_at bigint not null
    );

    create table issued_cards (
      id text primary key,
      business_id text not null,
      value bigint not null,
      until text,
      note text not null,
      staff_id text references staff (id),
      request_key text not null unique,
      created_at bigint not null,
      voided_at bigint
    );
    insert into issued_cards
      select id, business_id, value, until, note, staff_id, request_key, created_at, voided_at from gift_cards;
    drop table gift_cards;
    alter table issued_cards rename to gift_cards;`,
  );
