import { sql } from 'kysely';
import { fromJson, toJson } from '../../json';
import { mailboxOf } from '../../mailbox';
import type { Sealer } from '../../sealer';
import { digestOf } from '../../tokens';
import { inBatches } from '../batches';
import type { BookingRow } from '../booking-tables';
import type { Db, Engine } from '../database';
import { hideGiftCodes, storeGiftCode, type Vault } from '../gift-codes';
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

/** A bar and a Not eligible result hold for every account of a mailbox, so those accounts are found by theirs. */
const noteMailboxes = (db: Db) =>
  inBatches<{ id: string; email: string }>(
    db,
    `select id, email from clients where id in (select client_id from form_records
      union select person_id from form_drafts union select client_id from business_clients where status = 'inactive')`,
    async (clients) => {
      for (const { id, email } of clients) {
        const mailbox = digestOf(mailboxOf(email));
        await db.updateTable('businessClients').set({ mailbox }).where('clientId', '=', id).execute();
      }
    },
  );

/** Gives each business its own list of clients, and moves a client's status onto it. */
async function createClientLists(db: Db): Promise<void> {
  await runStatements(
    db,
    `create table business_clients (
      business_id text not null,
      client_id text not null references clients (id),
      status text not null,
      mailbox text,
      network text,
      primary key (client_id, business_id)
    );
    create index business_clients_by_mailbox on business_clients (mailbox);
    create index business_clients_by_network on business_clients (network);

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

/** Seals each code, and puts its id wherever the code stood. */
async function sealGiftCodes(vault: Vault): Promise<void> {
  const { db } = vault;
  await runStatements(
    db,
    `create table gift_codes (id text primary key, ending text not null, code text not null);
    create index gift_codes_by_ending on gift_codes (ending);
    alter table gift_cards rename column code to id`,
  );
  for (const { id: code } of await db.selectFrom('giftCards').select('id').execute()) {
    const id = await storeGiftCode(vault, code);
    await db.updateTable('giftCards').set({ id }).where('id', '=', code).execute();
  }
  for (const { revision, document } of await db.selectFrom('catalogs').selectAll().execute()) {
    const hidden = toJson(await hideGiftCodes(vault, fromJson(document)));
    await db.updateTable('catalogs').set({ document: hidden }).where('revision', '=', revision).execute();
  }

  const paidByGift = `select id, pricing from bookings where pricing like '%"giftCard":"%'`;
  await inBatches<Pick<BookingRow, 'id' | 'pricing'>>(db, paidByGift, async (rows) => {
    for (const { id, pricing } of rows) {
      const { sources, ...rest } = fromJson(pricing);
      const giftCard = await storeGiftCode(vault, sources.giftCard ?? '');
      await db
        .updateTable('bookings')
        .set({ pricing: toJson({ ...rest, sources: { ...sources, giftCard } }) })
        .where('id', '=', id)
        .execute();
      await db
        .updateTable('redemptions')
        .set({ source: giftCard })
        .where((eb) => eb.and({ bookingId: id, kind: 'giftCard' }))
        .execute();
    }
  });
}

/** Lets each member of staff have their own address for a feed. SQLite cannot change a primary key in place. */
const separateFeeds = (db: Db) =>
  runStatements(
    db,
    `create table staff_feeds (
      business_id text not null,
      provider_id text not null,
      staff_id text not null,
      token_hash text not null unique,
      token text not null,
      primary key (business_id, provider_id, staff_id)
    );
    insert into staff_feeds select business_id, provider_id, '', token_hash, token from calendar_feeds;
    drop table calendar_feeds;
    alter table staff_feeds rename to calendar_feeds`,
  );

export async function tightenPrivacy(db: Db, _: Engine, sealer: Sealer): Promise<void> {
  await createClientLists(db);
  await noteMailboxes(db);
  await sealGiftCodes({ db, sealer });
  await separateFeeds(db);
}
