import type { Db } from '../database';
import { runStatements } from './statements';

export const createFingerprintTable = (db: Db) =>
  runStatements(
    db,
    `create table client_fingerprints (
      id text primary key,
      client_id text not null references clients (id),
      digests text not null
    );`,
  );
