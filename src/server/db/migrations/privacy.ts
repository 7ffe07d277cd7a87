import { sql } from 'kysely';
import type { Db } from '../database';
import { fromJson } from '../json';
import { runStatements } from './statements';

const DEALINGS = [
  'bookings',
  'consultations',
  'programs',
  'memberships',
  'reward_members',
  'form_records',
  'documents',
  'support_requests',
].map((table) => `select business_id, client_id from ${table}`);

/** Gives each business its own list of clients, and moves a client's status onto it. */
async function createClientLists(db: Db): Promise<void> {
  await runStatements(
    db,
    `create table business_clients (
      business_id text not null,
      client_id text not null references clients (id),
      status text not null,
      primary key (client_id, business_id)
    );

    insert into business_clients (business_id, client_id, status)
    select dealings.business_id, clients.id, clients.status
    from (
      ${DEALINGS.join(' union ')}
      union select business_id, person_id from form_drafts
      union select business_id, client_id from audit_log where action = 'addedClient'
      union select bookings.business_id, clients.id
        from attendees
        join bookings on bookings.id = attendees.booking_id
        join clients on clients.email = attendees.guest_email
    ) dealings
    join clients on clients.id = dealings.client_id`,
  );

  // A bar or a test account held at every business, and still does. So does a client with no dealings, such as an
  // imported one, since nothing says whose they are.
  const catalog = await db
    .selectFrom('catalogs')
    .select('document')
    .orderBy('revision', 'desc')
    .limit(1)
    .executeTakeFirst();
  const codes = catalog ? fromJson(catalog.document).businesses.map(({ code }) => code) : [];
  if (codes.length > 0) {
    await sql`
      insert into business_clients (business_id, client_id, status)
      select businesses.code, clients.id, clients.status
      from clients
      cross join (${sql.join(
        codes.map((code) => sql`select cast(${code} as text) as code`),
        sql` union `,
      )}) businesses
      where clients.status != 'active'
        or not exists (select 1 from business_clients known where known.client_id = clients.id)
      on conflict do nothing`.execute(db);
  }
  await runStatements(db, 'alter table clients drop column status');
}

export async function tightenPrivacy(db: Db): Promise<void> {
  await createClientLists(db);
}
