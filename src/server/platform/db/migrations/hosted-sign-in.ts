import type { Db } from '../database';
import { runStatements } from './statements';

export const createHostedSignInTables = (db: Db) =>
  runStatements(
    db,
    `create table hosted_attempts (
      id text primary key,
      business_id text not null,
      secret_hash text not null,
      state_hash text unique,
      ticket_hash text unique,
      details text not null,
      expires_at bigint not null
    );
    create index hosted_attempts_by_expiry on hosted_attempts (expires_at);

    create table hosted_identities (
      issuer text not null,
      subject text not null,
      client_id text not null references clients (id),
      linked_at bigint not null,
      primary key (issuer, subject)
    );
    create index hosted_identities_by_client on hosted_identities (client_id)`,
  );
