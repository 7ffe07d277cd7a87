import type { Db } from '../database';
import { runStatements } from './statements';

export const createGatewayCheckTables = (db: Db) =>
  runStatements(
    db,
    `create table restores (
      business_id text primary key,
      taken_at bigint not null,
      compared_at bigint
    );

    create table gateway_differences (
      id text primary key,
      business_id text not null,
      kind text not null,
      transaction_id text not null,
      invoice text,
      acts_on text,
      amount bigint not null,
      made_at bigint not null,
      client_id text references clients (id),
      sale_id text,
      unique (business_id, transaction_id)
    );
    create index payment_attempts_by_transaction on payment_attempts (transaction_id);

    create table unmatched_payments (
      business_id text not null,
      checkout text not null,
      kind text not null,
      transaction_id text not null,
      order_id text not null,
      amount bigint not null,
      currency text not null,
      reason text not null,
      received_at bigint not null,
      primary key (business_id, checkout, kind, transaction_id)
    );`,
  );
