import type { Db } from '../database';
import { runStatements } from './statements';

export const createPurchaseTable = (db: Db) =>
  runStatements(
    db,
    `create table purchases (
      id text primary key,
      kind text not null,
      business_id text not null,
      client_id text not null references clients (id),
      reference text not null unique,
      request_key text not null unique,
      status text not null,
      decline_code text,
      card_id text references cards (id),
      language text not null,
      price bigint not null,
      tax bigint not null,
      package text,
      gift text,
      gift_card_id text,
      send_at bigint,
      sent_at bigint,
      staff_id text references staff (id),
      network text,
      created_at bigint not null,
      paid_at bigint
    );
    create index purchases_by_client on purchases (client_id, business_id);
    create index purchases_by_time on purchases (business_id, created_at);

    alter table memberships add column network text;
    create index memberships_by_start on memberships (business_id, started_at);

    alter table package_services add column used_elsewhere bigint not null default 0;`,
  );
