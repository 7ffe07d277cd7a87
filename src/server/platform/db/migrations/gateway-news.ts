import type { Db } from '../database';
import { runStatements } from './statements';

export const addGatewayNews = (db: Db) =>
  runStatements(
    db,
    `alter table payment_attempts add column lapses_at bigint;

    alter table cards add column approved_until bigint;

    create table gateway_alerts (
      ref text primary key,
      business_id text not null,
      sale_id text not null,
      kind text not null,
      amount bigint not null,
      raised_at bigint not null,
      answer_by bigint
    );`,
  );
