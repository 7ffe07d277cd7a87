import type { Db } from '../database';
import { runStatements } from './statements';

export const addSeries = (db: Db) =>
  runStatements(
    db,
    `alter table bookings add column series_id text;
    alter table bookings add column series_request text;
    alter table bookings add column awaits_series integer not null default 0;
    create index bookings_by_series on bookings (series_id) where series_id is not null;`,
  );
