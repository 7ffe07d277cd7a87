import type { Db } from '../database';
import { runStatements } from './statements';

export const addArrivals = (db: Db) =>
  runStatements(
    db,
    `alter table bookings add column arrived_at bigint;
    alter table bookings add column set_off_at bigint;
    alter table bookings add column untold_move text;`,
  );
