import type { Db } from '../database';
import { runStatements } from './statements';

export const createFirstRunTables = (db: Db) =>
  runStatements(
    db,
    `create table first_admin_links (
      token_hash text primary key,
      authenticator_key text not null,
      made_at bigint not null
    );
    alter table staff add column setup_step text;`,
  );
