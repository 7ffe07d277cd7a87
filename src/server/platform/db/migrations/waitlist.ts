import type { Db } from '../database';
import { runStatements } from './statements';

export const createWaitlistTable = (db: Db) =>
  runStatements(
    db,
    `create table waitlist_entries (
      id text primary key,
      business_id text not null,
      client_id text not null references clients (id),
      wish text not null,
      address text,
      language text not null,
      ends_at bigint not null,
      known_starts text not null,
      offers text not null,
      created_at bigint not null
    );
    create index waitlist_in_order on waitlist_entries (business_id, created_at);
    create index waitlist_by_client on waitlist_entries (client_id);

    alter table calendar_entries add column waitlist_id text references waitlist_entries (id) on delete cascade;
    create unique index one_hold_each on calendar_entries (waitlist_id) where waitlist_id is not null;`,
  );
