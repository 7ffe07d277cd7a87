import type { Db, Engine } from '../database';
import { runStatements } from './statements';

export function createProfileTables(db: Db, engine: Engine) {
  const bytes = engine === 'postgres' ? 'bytea' : 'blob';
  return runStatements(
    db,
    `alter table people add column removed_at bigint;
    create index people_by_email on people (email);

    create table revoked_sign_ins (
      token_hash text primary key,
      forget_at bigint not null
    );

    create table email_changes (
      client_id text primary key references clients (id),
      change text not null,
      expires_at bigint not null
    );

    create table profiles (
      client_id text primary key references clients (id),
      extras text not null,
      identity text not null
    );

    create table profile_photos (
      client_id text primary key references clients (id),
      content_type text not null,
      content ${bytes} not null
    );

    create table support_requests (
      id text primary key,
      reference text not null unique,
      business_id text not null,
      client_id text references clients (id),
      digest text not null unique,
      language text not null,
      topic text not null,
      message text not null,
      attachment ${bytes},
      created_at bigint not null,
      closed_at bigint
    );
    create index support_requests_by_business on support_requests (business_id, closed_at);
    create index support_requests_by_client on support_requests (client_id);

    create table reviews (
      booking_id text primary key references bookings (id),
      business_id text not null,
      provider_id text not null,
      author text not null,
      rating integer not null,
      text text not null,
      written_at bigint not null,
      is_hidden integer not null
    );
    create index reviews_by_provider on reviews (business_id, provider_id, rating);`,
  );
}
