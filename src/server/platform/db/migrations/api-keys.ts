import type { Db } from '../database';
import { runStatements } from './statements';

export const createApiKeyTable = (db: Db) =>
  runStatements(
    db,
    `create table api_keys (
      id text primary key references staff (id),
      name text not null unique,
      token_hash text not null unique,
      ending text not null,
      made_by text references staff (id),
      created_at bigint not null,
      used_at bigint
    );`,
  );
