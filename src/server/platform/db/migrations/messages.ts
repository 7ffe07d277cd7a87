import type { Db } from '../database';
import { runStatements } from './statements';

export const createMessageTables = (db: Db) =>
  runStatements(
    db,
    `create table messages (
      id text primary key,
      key text not null unique,
      business_id text not null,
      client_id text references clients (id),
      kind text not null,
      phone text,
      topic text,
      link_hash text unique,
      content text not null,
      state text not null,
      reason text,
      error_code integer,
      at bigint not null
    );
    create index messages_by_client on messages (client_id, business_id, at);
    create index texts_by_phone on messages (phone, at) where phone is not null;
    create index texts_by_business on messages (business_id, at) where phone is not null;

    create table text_consents (
      id text primary key,
      business_id text not null,
      client_id text not null references clients (id),
      phone text not null,
      time_zone text not null,
      language text not null,
      wording text not null,
      code text,
      agreed_at bigint not null,
      proven_at bigint,
      ended_at bigint,
      ended_by text
    );
    create index text_consents_by_client on text_consents (client_id, business_id);
    create index text_consents_by_phone on text_consents (phone);

    create table text_stops (
      business_id text not null,
      phone text not null,
      at bigint not null,
      primary key (business_id, phone)
    );`,
  );
