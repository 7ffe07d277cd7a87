import type { Db } from '../database';
import { runStatements } from './statements';

export const createTabDraftTable = (db: Db) =>
  runStatements(
    db,
    `create table tab_drafts (
      digest text primary key,
      content text not null,
      saved_at bigint not null
    );

    create index tab_drafts_by_age on tab_drafts (saved_at);`,
  );
