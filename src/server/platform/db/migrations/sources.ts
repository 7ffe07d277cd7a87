import type { Db } from '../database';
import { runStatements } from './statements';

export const addSources = (db: Db) =>
  runStatements(
    db,
    `alter table bookings add column came_from text;
    create index bookings_with_source on bookings (business_id, created_at) where came_from is not null;
    create table step_counts (
      business_id text not null,
      date text not null,
      step text not null,
      visitors bigint not null,
      primary key (business_id, date, step)
    );`,
  );
