import type { Db } from '../database';
import { runStatements } from './statements';

export const createCommissionTables = (db: Db) =>
  runStatements(
    db,
    `create table commission_shares (
      subject_id text not null,
      payee text not null,
      rate text,
      revenue bigint not null,
      commission bigint not null,
      primary key (subject_id, payee)
    );

    create table commission_entries (
      id text primary key,
      payee text not null,
      business_id text not null,
      currency text not null,
      date text not null,
      kind text not null,
      reference text not null,
      sales integer not null,
      revenue bigint not null,
      commission bigint not null
    );
    create index commission_entries_by_payee on commission_entries (payee, business_id, date);

    create table payouts (
      id text primary key,
      payee text not null,
      business_id text not null,
      idempotency_key text not null,
      name text not null,
      email text not null,
      language text not null,
      currency text not null,
      amount bigint not null,
      status text not null,
      note text not null,
      requested_at bigint not null,
      settled_at bigint,
      unique (payee, idempotency_key)
    );
    create index payouts_by_business on payouts (business_id, status);`,
  );
