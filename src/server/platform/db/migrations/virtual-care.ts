import type { Db } from '../database';
import { runStatements } from './statements';

export const createVirtualCareTables = (db: Db) =>
  runStatements(
    db,
    `create table programs (
      id text primary key,
      reference text not null unique,
      business_id text not null,
      client_id text not null references clients (id),
      language text not null,
      terms text not null,
      facts text not null,
      card_id text,
      is_open integer not null,
      created_at bigint not null
    );
    create index programs_by_client on programs (client_id);
    create index programs_by_business on programs (business_id, is_open, created_at);

    create table consultations (
      id text primary key,
      reference text not null unique,
      business_id text not null,
      client_id text not null references clients (id),
      person_id text not null,
      idempotency_key text not null,
      booking_id text references bookings (id),
      program_id text references programs (id),
      type text not null,
      mode text not null,
      status text not null,
      decline_code text,
      provider_id text not null,
      doctor_name text not null,
      state text not null,
      starts_at bigint not null,
      ends_at bigint not null,
      time_zone text not null,
      sequence integer not null,
      language text not null,
      terms text not null,
      asks text not null,
      note text not null,
      decision text,
      met_at bigint,
      is_paused integer not null,
      is_clinic_at_fault integer not null,
      card_id text,
      collectible bigint not null,
      created_at bigint not null,
      unique (client_id, idempotency_key)
    );
    create index consultations_by_business on consultations (business_id, status, starts_at);
    create index consultations_by_booking on consultations (booking_id);
    create index consultations_by_program on consultations (program_id);

    alter table calendar_entries add column consultation_id text references consultations (id);
    create unique index calendar_entries_by_consultation on calendar_entries (consultation_id);

    create table video_seats (
      consultation_id text not null references consultations (id),
      side text not null,
      connection_id text not null,
      joined_at bigint not null,
      seen_at bigint not null,
      has_left integer not null,
      primary key (consultation_id, side)
    );

    create table video_signals (
      consultation_id text not null references consultations (id),
      sender text not null,
      number integer not null,
      recipient text not null,
      body text not null,
      primary key (consultation_id, sender, number)
    );`,
  );
