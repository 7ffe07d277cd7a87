import { sql } from 'kysely';
import { completeVisit } from '../../src/contract/desk/bookings';
import { saveReview } from '../../src/contract/reviews';
import { wallClock } from '../../src/domain/availability/wall-clock';
import { DAY, dateOf, HOUR } from '../../src/domain/time';
import { clientSearchText } from '../../src/server/platform/search-text';
import { atClinic, clinicFile, nurse } from './server-clinic';
import { demoStaff } from './server-desk';

export const ZONE = 'America/New_York';
const VISITS_A_DAY = 8;
const VISITS_A_CLIENT = 10;
const ROWS_AN_INSERT = 10_000;

/** Nurses who all work from 8 to 8 every day. A visit takes an hour, and may start on any quarter. */
export const busyClinicFile = (providers: number, changes = {}) =>
  clinicFile({
    providers: Array.from({ length: providers }, (_, index) =>
      nurse(`nurse-${index}`, {
        hours: { main: { 'mon-sun': '08:00-20:00' } },
        commission: { visits: { percent: 20 } },
      }),
    ),
    ...changes,
  });

/** The same scatter of whole numbers below `limit` on every run. */
function scatter() {
  let state = 1;
  return (limit: number) => {
    state = (state * 48_271) % 2_147_483_647;
    return state % limit;
  };
}

const SYLLABLES = 'ba ce di fo gu ha je ki lo mu na pe ri so tu va we xi yo zu'.split(' ');

/** A fictional client. Of 400 first names and 8,000 last names, each is shared with more people as the years go by. */
export function personNumber(number: number) {
  const mixed = ((number + 1) * 48_271) % 2_147_483_647;
  const word = (from: number, length: number) =>
    Array.from({ length }, (_, at) => SYLLABLES[Math.floor(from / 20 ** at) % 20]).join('');
  const [firstName, lastName] = [word(mixed, 2), word(Math.floor(mixed / 400), 3)];
  return {
    id: `client-${String(number).padStart(25, '0')}`,
    firstName,
    lastName,
    email: `${firstName}.${lastName}${number}@example.com`,
    phone: `${200 + (mixed % 797)}555${String(mixed % 9973).padStart(4, '0')}`,
  };
}

/** Eight visits a day for each provider, with the four spare hours falling anywhere between them. */
function* visitsFrom(firstDay: number, days: number, providers: string[]) {
  const [clock, below] = [wallClock(ZONE), scatter()];
  for (let day = firstDay; day < firstDay + days; day++) {
    for (const providerId of providers) {
      const idle = Array.from({ length: VISITS_A_DAY }, () => 15 * below(17)).sort((a, b) => a - b);
      for (const [index, minutes] of idle.entries())
        yield { day, providerId, start: clock.instantAt(day, (8 + index) * 60 + minutes) };
    }
  }
}

/** For each table, the column that ties a row to its booking, and what differs in a copy. The rest is the model's. */
const copies = {
  bookings: [
    'id',
    {
      id: 'v.id',
      reference: 'v.reference',
      client_id: 'v.client_id',
      idempotency_key: "v.id || '-0000-0000-00000'",
      provider_id: 'v.provider_id',
      starts_at: 'v.starts_at',
      ends_at: 'v.starts_at + m.ends_at - m.starts_at',
      local_date: 'v.date',
      search_text: 'replace(m.search_text, lower(m.reference), lower(v.reference))',
      party_text: 'v.name',
      created_at: `v.starts_at - ${3 * DAY}`,
      confirmed_at: `v.starts_at - ${3 * DAY}`,
    },
  ],
  sales: ['id', { id: 'v.id', client_id: 'v.client_id' }],
  attendees: ['booking_id', { booking_id: 'v.id', person_id: 'v.client_id', name: 'v.name' }],
  calendar_entries: [
    'booking_id',
    {
      id: 'v.id',
      booking_id: 'v.id',
      provider_id: 'v.provider_id',
      starts_at: 'v.starts_at',
      ends_at: `v.starts_at + ${HOUR}`,
    },
  ],
  payment_attempts: [
    'subject_id',
    {
      id: 'v.id || m.position',
      subject_id: 'v.id',
      parent_id: 'case when m.parent_id is not null then v.id || (m.position - 1) end',
      created_at: 'v.booked_at',
      updated_at: 'v.booked_at',
    },
  ],
  sale_entries: ['sale_id', { sale_id: 'v.id', date: 'v.date', provider_id: 'v.provider_id' }],
  commission_shares: ['subject_id', { subject_id: 'v.id', payee: "'provider ' || v.provider_id" }],
  audit_log: [
    'booking_id',
    { id: 'v.id', booking_id: 'v.id', client_id: 'v.client_id', at: 'v.starts_at', request_key: 'v.id' },
  ],
  reviews: ['booking_id', { booking_id: 'v.id', provider_id: 'v.provider_id', written_at: 'v.starts_at' }],
  redemptions: ['sale_id', { sale_id: 'v.id', client_id: 'v.client_id' }],
};

const run = (db, statement: string) => sql.raw(statement).execute(db.withoutPlugins());

async function copy(db, table: string, changes: object, from: string) {
  const [model] = (await run(db, `select * from ${table} limit 1`)).rows;
  if (!model) return;
  const columns = Object.keys(model);
  const values = columns.map((column) => changes[column] ?? `m.${column}`);
  await run(db, `insert into ${table} (${columns}) select ${values} from ${from}`);
}

async function insertAll(db, table: string, rows: unknown[][]) {
  const literal = (value) => (typeof value === 'string' ? `'${value}'` : String(value));
  for (let at = 0; at < rows.length; at += ROWS_AN_INSERT) {
    const values = rows.slice(at, at + ROWS_AN_INSERT).map((row) => `(${row.map(literal)})`);
    await run(db, `insert into ${table} values ${values}`);
  }
}

/** Sorting an index once is far quicker than growing it a row at a time. */
async function withIndexesLast(db, isSqlite: boolean, tables: string[], fill: () => Promise<void>) {
  const names = tables.map((table) => `'${table}'`);
  const { rows: indexes } = await run(
    db,
    isSqlite
      ? `select name, sql as definition from sqlite_master where type = 'index' and tbl_name in (${names}) and sql is not null`
      : `select indexname as name, indexdef as definition from pg_indexes
        where schemaname = current_schema() and tablename in (${names}) and indexdef not like '%UNIQUE%'`,
  );
  for (const { name } of indexes) await run(db, `drop index ${name}`);
  await fill();
  for (const { definition } of indexes) await run(db, definition);
}

/**
 * Five gift cards and five packages of six for each day. Of each five, four are used up within six months, and one is
 * used once and runs out after a year. One in fifty is never used, and never runs out.
 */
async function addBalances(db, model: string, clientId: string, today: number, days: number) {
  const [cards, packages, entries] = [[], [], []];
  const enter = (day: number, account: string, item: string, count: number, amount: number) =>
    day < today &&
    entries.push([model, 'clinic', dateOf(day), account, item, '""', '', '', '', '', 0, count, amount, 0]);
  for (let number = 0; number < days * 5; number++) {
    const [id, day] = [`balance-${number}`, today - 1 - Math.floor(number / 5)];
    const [uses, lastDay] = number % 50 === 0 ? [0, null] : [number % 5 ? 6 : 1, day + 365];
    const usedOn = Array.from({ length: uses }, (_, use) => day + 30 * use).filter((each) => each < today);
    enter(day, 'giftCardSold', id, 0, 6000);
    enter(day, 'packageSold', `${id}/drip`, 6, 6000);
    for (const each of usedOn) {
      enter(each, 'giftCardUsed', id, 0, -1000);
      enter(each, 'packageUsed', `${id}/drip`, 1, -1000);
    }
    const shared = [
      'clinic',
      6000,
      day * DAY + 16 * HOUR,
      dateOf(usedOn.at(-1) ?? day),
      Number(usedOn.length === 6),
    ];
    cards.push([...shared, id, lastDay && dateOf(lastDay), '', id]);
    packages.push([...shared, id, 'drip', clientId, '"Six drips"', 6, lastDay && lastDay * DAY]);
  }
  const shared = 'business_id, value, created_at, moved_on, is_spent';
  await insertAll(db, `gift_cards (${shared}, id, until, note, request_key)`, cards);
  await insertAll(
    db,
    `package_services (${shared}, package_id, service_id, client_id, package_name, count, good_until)`,
    packages,
  );
  await insertAll(db, 'sale_entries', entries);
}

/** Books a few visits in the ordinary way, a day ago, and so has real rows to copy. */
async function bookModels(server, client, today: number) {
  const now = server.clock.now();
  const at = (day: number, hour: number) => wallClock(ZONE).instantAt(day, hour * 60);
  server.clock.set(at(today - 1, 7));
  const payment = await client.addCard();
  const book = async (start: number, more = {}) =>
    (await client.book({ visit: atClinic(), start, payment, ...more })).id;
  const models = {
    completed: await book(at(today - 1, 8)),
    reviewed: await book(at(today - 1, 9), { codes: ['SAVE15'] }),
    upcoming: await book(at(today - 1, 10)),
  };
  const desk = await demoStaff(server);
  for (const bookingId of [models.completed, models.reviewed]) await desk.call(completeVisit, { bookingId });
  await client.call(saveReview, { bookingId: models.reviewed, rating: 5, text: 'Kind, and on time.' });
  server.clock.set(now);
  return models;
}

/**
 * Fills a server that has `busyClinicFile` with `pastVisits` up to yesterday, and `daysAhead` full days from
 * tomorrow. Each was paid by card, and one in twenty has a promo code and a review. There is a client for
 * every ten visits, and one regular who has come each week, whom it returns with the visits ahead.
 */
export async function fillClinic(server, { pastVisits = 0, daysAhead = 30, hasBalances = false }) {
  const providers = (await server.context.catalogs.current()).businesses[0].providers.map(({ key }) => key);
  const today = wallClock(ZONE).dayAt(server.clock.now());
  const [model, regular] = [await server.newClient(), await server.newClient()];
  const models = await bookModels(server, model, today);

  const perDay = providers.length * VISITS_A_DAY;
  const pastDays = Math.ceil(pastVisits / perDay);
  const ahead = [...visitsFrom(today + 1, daysAhead, providers)];
  const visits = [...visitsFrom(today - pastDays, pastDays, providers), ...ahead];
  const people = Array.from({ length: Math.ceil(visits.length / VISITS_A_CLIENT) }, (_, index) =>
    personNumber(index),
  );
  const below = scatter();
  const rows = visits.map(({ day, providerId, start }, index) => {
    const isRegular = index % perDay === 0 && (day - today) % 7 === 0;
    const kind = day > today ? 'upcoming' : index % 20 === 1 ? 'reviewed' : 'completed';
    const id = index.toString(36).padStart(19, '0');
    const reference = ((index * 48_271) % 2_147_483_647).toString(36).padStart(7, 'Z').toUpperCase();
    const client = isRegular
      ? { id: regular.id, firstName: 'pat', lastName: 'regular' }
      : people[below(people.length)];
    const bookedAt = Math.min(start, server.clock.now());
    const name = `${client.firstName} ${client.lastName}`;
    return [id, models[kind], reference, client.id, name, providerId, dateOf(day), start, bookedAt];
  });

  const isSqlite = server.context.engine === 'sqlite';
  if (isSqlite) await run(server.db, 'pragma cache_size = -500000');
  await server.context.transact({}, async (db) => {
    await run(
      db,
      `create temporary table v (id text, model text, reference text, client_id text, name text, provider_id text,
        date text, starts_at bigint, booked_at bigint)`,
    );
    await insertAll(db, 'v', rows);
    await run(
      db,
      'create temporary table p (id text, first_name text, last_name text, email text, phone text, words text)',
    );
    await insertAll(
      db,
      'p',
      people.map((each) => [...Object.values(each), clientSearchText(each)]),
    );

    const details = Object.fromEntries(
      ['id', 'first_name', 'last_name', 'email', 'phone'].map((name) => [name, `p.${name}`]),
    );
    for (const table of ['auth_users', 'clients']) {
      const changes = { ...details, referral_code: 'p.id', search_text: 'p.words' };
      await copy(db, table, changes, `p cross join ${table} m where m.id = '${model.id}'`);
    }
    const listed = `p cross join business_clients m where m.client_id = '${model.id}'`;
    await copy(db, 'business_clients', { client_id: 'p.id', mailbox: 'p.id' }, listed);
    await withIndexesLast(db, isSqlite, [...Object.keys(copies), 'search_bookings'], async () => {
      for (const [table, [key, changes]] of Object.entries(copies)) {
        const ids = Object.values(models).map((id) => `'${id}'`);
        await run(db, `create temporary table m as select * from ${table} where ${key} in (${ids})`);
        await copy(db, table, changes, `v cross join m where m.${key} = v.model`);
        await run(db, 'drop table m');
      }
    });
    // Four times as far back as the visits, so that with the shorter history too a month has its full share of uses.
    if (hasBalances) await addBalances(db, models.completed, model.id, today, 4 * pastDays);
    for (const table of ['v', 'p']) await run(db, `drop table ${table}`);
  });
  // PostgreSQL would have done this by itself as the years went by. SQLite gets no such help.
  if (!isSqlite) await run(server.db, 'vacuum analyze');
  // With the settings of any other server.
  await server.restart();
  return { regular, ahead };
}
