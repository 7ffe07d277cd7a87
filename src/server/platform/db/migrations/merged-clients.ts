import { sql } from 'kysely';
import type { Db, Engine } from '../database';
import { runStatements } from './statements';

const REFUSAL = "'A form record never changes.'";
const SIGNED = ['id', 'business_id', 'form_id', 'content', 'hash', 'created_at'];

/** What was signed still never changes. Only a merge may file it under another client, or in another order. */
const FORBIDDEN = `${SIGNED.map((column) => `new.${column} != old.${column}`).join(' or ')}
  or not exists (select 1 from clients where merged_into = new.client_id and old.client_id in (id, merged_into))`;

const guards = {
  sqlite: [
    'drop trigger form_records_no_update',
    `create trigger form_records_no_update before update on form_records when ${FORBIDDEN}
      begin select raise(abort, ${REFUSAL}); end`,
  ],
  postgres: [
    `create or replace function refuse_form_record_change() returns trigger language plpgsql as $$ begin
      if tg_op = 'DELETE' then raise exception ${REFUSAL}; end if;
      if ${FORBIDDEN} then raise exception ${REFUSAL}; end if;
      return new;
    end $$`,
  ],
};

export async function allowMergingClients(db: Db, engine: Engine): Promise<void> {
  await runStatements(
    db,
    `alter table clients add column merged_into text;
    alter table clients add column erased_at bigint;
    create index clients_by_merge on clients (merged_into) where merged_into is not null;

    create table known_mailboxes (
      client_id text not null references clients (id),
      mailbox text not null,
      primary key (client_id, mailbox)
    );
    create index known_mailboxes_by_mailbox on known_mailboxes (mailbox);`,
  );
  for (const guard of guards[engine]) await sql.raw(guard).execute(db);
}
