import type { Db } from '../database';
import { runStatements } from './statements';

export const createClientRecordTables = (db: Db) =>
  runStatements(
    db,
    `alter table clients add column shared_email text;

    create table client_notes (
      id text primary key,
      business_id text not null,
      client_id text not null references clients (id),
      kind text not null,
      text text not null,
      staff_id text references staff (id),
      created_at bigint not null
    );
    create index client_notes_by_client on client_notes (client_id, business_id);`,
  );
