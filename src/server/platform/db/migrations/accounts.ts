import type { Db, Engine } from '../database';
import { runStatements } from './statements';

export function createAccountTables(db: Db, engine: Engine) {
  // better-auth owns the auth_ tables, and writes dates and booleans in each database's own way.
  const [date, boolean] = engine === 'postgres' ? ['timestamptz', 'boolean'] : ['text', 'integer'];
  const stamps = `created_at ${date} not null, updated_at ${date} not null`;

  return runStatements(
    db,
    `create table auth_users (
      id text primary key,
      name text not null,
      email text not null unique,
      email_verified ${boolean} not null,
      image text,
      ${stamps}
    );

    create table auth_sessions (
      id text primary key,
      user_id text not null references auth_users (id) on delete cascade,
      token text not null unique,
      expires_at ${date} not null,
      ip_address text,
      user_agent text,
      ${stamps}
    );
    create index auth_sessions_by_user on auth_sessions (user_id);

    create table auth_accounts (
      id text primary key,
      user_id text not null references auth_users (id) on delete cascade,
      account_id text not null,
      provider_id text not null,
      access_token text,
      refresh_token text,
      id_token text,
      access_token_expires_at ${date},
      refresh_token_expires_at ${date},
      scope text,
      password text,
      ${stamps}
    );
    create index auth_accounts_by_user on auth_accounts (user_id);

    create table auth_verifications (
      id text primary key,
      identifier text not null,
      value text not null,
      expires_at ${date} not null,
      ${stamps}
    );
    create index auth_verifications_by_identifier on auth_verifications (identifier);

    create table clients (
      id text primary key references auth_users (id),
      email text not null unique,
      first_name text not null,
      last_name text not null,
      phone text not null,
      status text not null,
      language text not null,
      referral_code text not null unique
    );

    create table people (
      id text primary key,
      client_id text not null references clients (id),
      relation text not null,
      first_name text not null,
      last_name text not null,
      email text,
      birth_date text
    );
    create index people_by_client on people (client_id);`,
  );
}
