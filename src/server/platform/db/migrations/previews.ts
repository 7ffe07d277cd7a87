import type { Db } from '../database';
import { runStatements } from './statements';

export const createPreviewTable = (db: Db) =>
  runStatements(
    db,
    `create table previews (
      token_hash text primary key,
      business text not null,
      expires_at bigint not null
    );`,
  );
