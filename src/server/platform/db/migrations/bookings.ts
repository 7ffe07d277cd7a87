import type { Db } from '../database';
import { runStatements } from './statements';

export const createBookingTables = (db: Db) =>
  runStatements(
    db,
    `create table bookings (
      id text primary key,
      reference text not null unique,
      business_id text not null,
      client_id text not null references clients (id),
      idempotency_key text not null,
      status text not null,
      decline_code text,
      provider_id text not null,
      starts_at bigint not null,
      ends_at bigint not null,
      local_date text not null,
      sequence integer not null,
      language text not null,
      search_text text not null,
      party_text text not null,
      visit text not null,
      confidential text not null,
      pricing text not null,
      bill text not null,
      policy text not null,
      method text not null,
      card_id text,
      authorize_at bigint,
      needs_card integer not null,
      collectible bigint not null,
      fee bigint not null,
      hosted_checkout text,
      affiliate_id text,
      confirmed_at bigint,
      created_at bigint not null,
      unique (client_id, idempotency_key)
    );
    -- Holds all that a list of appointments is ordered and counted by, so only a page's own rows are read.
    create index bookings_by_client on bookings (client_id, business_id, starts_at, id, status, ends_at);

    create table attendees (
      booking_id text not null references bookings (id),
      person_id text not null,
      position integer not null,
      name text not null,
      guest_email text,
      service_ids text not null,
      primary key (booking_id, person_id)
    );
    create index attendees_by_guest on attendees (guest_email);

    create table calendar_entries (
      id text primary key,
      kind text not null,
      provider_id text not null,
      starts_at bigint not null,
      ends_at bigint not null,
      facility text,
      zip text,
      people integer not null,
      client_id text references clients (id),
      booking_id text unique references bookings (id),
      expires_at bigint
    );
    create index calendar_entries_by_provider on calendar_entries (provider_id, ends_at, starts_at);
    create index calendar_entries_by_facility on calendar_entries (facility, ends_at, starts_at);
    create unique index one_reservation_each on calendar_entries (client_id) where client_id is not null;

    create table dated_hours (
      provider_id text not null,
      place text not null,
      date text not null,
      shifts text not null,
      primary key (place, date, provider_id)
    );`,
  );
