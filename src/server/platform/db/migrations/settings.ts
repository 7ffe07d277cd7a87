import type { Db } from '../database';
import { runStatements } from './statements';

export const createSettingsTables = (db: Db) =>
  runStatements(
    db,
    `alter table catalogs add column staff_id text references staff (id);
    alter table catalogs add column is_from_file integer not null default 1;
    alter table catalogs add column paths text;

    create table secrets (
      name text primary key,
      business_id text not null,
      purpose text not null,
      value text not null
    );`,
  );
