import type { Db, Engine } from '../database';
import { runStatements } from './statements';

export const createFoundationTables = (db: Db, engine: Engine) =>
  runStatements(
    db,
    `create table catalogs (
      revision integer primary key,
      document text not null,
      applied_at bigint not null
    );

    create table assets (
      hash text primary key,
      content_type text not null,
      content ${engine === 'postgres' ? 'bytea' : 'blob'} not null
    );

    create table jobs (
      id text primary key,
      kind text not null,
      lane text not null default '',
      payload text not null,
      run_at bigint not null,
      tries integer not null,
      last_error text
    );
    create index jobs_due on jobs (run_at, id);

    create table outbox (
      id text primary key,
      mail text not null,
      sent_at bigint not null
    );

    create table rate_limits (
      key text primary key,
      count integer not null,
      resets_at bigint not null
    );
    create index rate_limits_lapsing on rate_limits (resets_at);`,
  );
