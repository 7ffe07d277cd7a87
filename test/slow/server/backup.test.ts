import { randomBytes } from 'node:crypto';
import {
  copyFileSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { getBooking } from '../../../src/contract/bookings';
import { issueGiftCard } from '../../../src/contract/desk/gift-cards';
import { signInToDesk } from '../../../src/contract/desk/sign-in';
import { getDocument } from '../../../src/contract/documents';
import { signInWithPassword } from '../../../src/contract/sign-in';
import { builtInForms } from '../../../src/domain/forms/library/built-in-forms';
import { withReferencesIndexed } from '../../../src/server/entry/setup/backup/restore';
import { withDatabase } from '../../../src/server/entry/setup/connect';
import { tableNames } from '../../../src/server/entry/setup/table-names';
import { peekAtSettings } from '../../../src/server/platform/context/settings';
import { migrate } from '../../../src/server/platform/db/migrate';
import { inSnapshot } from '../../../src/server/platform/db/snapshot';
import { createSealer } from '../../../src/server/platform/sealer';
import { digestOf } from '../../../src/server/platform/tokens';
import {
  emptyDatabase,
  enterEmptyFolder,
  exported,
  installClinic,
  refusal,
  succeed,
  wellness,
  writeClinic,
} from '../../support/command-line';
import { actAs } from '../../support/server-caller';
import { atClinic, june, openClinic } from '../../support/server-clinic';
import { authenticatorCode, newStaff, STAFF_PASSWORD } from '../../support/server-desk';
import { sign, upload } from '../../support/server-forms';
import { writeNote } from '../../support/server-treatment-notes';
import { completeVisit } from '../../support/server-visits';

const WELLNESS_SECRET = 'a secret that is only ever used in tests';
const sqliteIn = (DATA_DIR) => ({ DATA_DIR, DATABASE_URL: '', WELLNESS_SECRET });
const underTest = async () => ({ ...(await emptyDatabase()), WELLNESS_SECRET });
const query = (environment, statement) =>
  withDatabase(peekAtSettings(environment), ({ db }) => sql.raw(statement).execute(db));

/** Every row of every table that the database itself lists, in a form that is the same for both kinds. */
const contentsOf = (environment) =>
  withDatabase(peekAtSettings(environment), async (database) => {
    const plain = (value) => {
      if (value instanceof ArrayBuffer || Buffer.isBuffer(value)) return Buffer.from(value).toString('hex');
      return typeof value === 'boolean' ? Number(value) : value;
    };
    const contents = {};
    // A restore notes itself, queues a job and pauses sales, to compare the books with the gateway.
    for (const table of (await tableNames(database)).filter((name) => name !== 'restores')) {
      const all = await database.db.withoutPlugins().selectFrom(table).selectAll().execute();
      const rows = all.filter(({ kind }) => kind !== 'compareWithGateway');
      contents[table] = rows
        .map(({ is_paused, ...row }) => JSON.stringify(Object.values(row).map(plain)))
        .sort();
    }
    return contents;
  });

/** For each table, digests of all that a secret opens in it, tried on every value as text and as bytes. */
async function opened(environment, secret) {
  const sealer = createSealer(secret);
  function attempt(value, encoding) {
    try {
      return digestOf(sealer.openBytes(Buffer.from(value, encoding)).toString('hex'));
    } catch {
      return [];
    }
  }
  const tables = Object.entries(await contentsOf(environment)).map(([table, rows]) => {
    const values = rows.flatMap((row) => JSON.parse(row));
    return [
      table,
      values.flatMap((value) => ['base64', 'hex'].flatMap((each) => attempt(value, each))).sort(),
    ];
  });
  return Object.fromEntries(tables.filter(([, digests]) => digests.length > 0));
}

async function clinicInUse(environment) {
  const old = await openClinic({}, { environment });
  const client = await old.newClient();
  const { id } = await client.book({
    visit: atClinic(),
    start: june(1),
    note: 'Left arm',
    payment: await client.addCard(),
  });
  await writeNote(old, await newStaff(old, 'provider', { providerId: 'ana' }), id, client.id);
  await completeVisit(old.context, id);
  await client.book({ visit: atClinic(), start: june(9) });
  await sign(client, builtInForms[0].id);
  const scan = Buffer.concat([Buffer.from('%PDF-1.7\n'), randomBytes(1_200_000)]);
  const document = await upload(old, client, new File([scan], 'scan.pdf'));
  const staff = await newStaff(old, 'admin');
  await staff.call(issueGiftCard, { value: 5000 });
  const booking = await client.call(getBooking, { id });
  return { client, booking, document, scan, staff };
}

// With TEST_DATABASE_URL, these two go from SQLite to PostgreSQL and back.
test.each([
  ['from SQLite', async () => [sqliteIn('old'), await underTest()]],
  ['to SQLite', async () => [await underTest(), sqliteIn('new')]],
])('%s, every table comes through, and clients carry on where they were', async (_, databases) => {
  enterEmptyFolder();
  const [from, to] = await databases();
  const { client, booking, document, scan, staff } = await clinicInUse(from);
  const { id } = booking;

  expect(await succeed('backup clinic.backup', from)).toMatch(/^Saved \d+ rows in clinic.backup/);
  expect(await wellness('restore clinic.backup', to)).toMatchObject({ code: 0, stderr: '' });
  const contents = await contentsOf(to);
  expect(contents).toEqual(await contentsOf(from));
  expect(contents.form_records).toHaveLength(1);

  const fresh = await openClinic({}, { environment: to });
  const again = actAs(fresh.url, 'clinic', client.email, { token: client.token, clientId: client.id });
  expect(await again.call(getBooking, { id })).toEqual(booking);
  expect(JSON.stringify(await again.call(getDocument, { id: document.id }))).toContain(
    scan.toString('base64'),
  );
  const signIn = {
    email: staff.email,
    password: STAFF_PASSWORD,
    code: authenticatorCode(staff.key, fresh.clock.now() + 30_000),
  };
  expect((await fresh.call(signInToDesk, signIn)).session.staff.id).toBe(staff.id);
  await fresh.call(signInWithPassword, { email: 'client@example.com', password: 'wellness-demo' });
  await expect(again.book({ visit: atClinic(), start: june(9) })).rejects.toMatchObject({
    code: 'time.taken',
  });
  await expect(query(to, `insert into profiles values ('nobody', '', '')`)).rejects.toThrow(/foreign key/i);
});

test('under a new secret every record reads as before, and the old one opens nothing', async () => {
  enterEmptyFolder();
  const from = await underTest();
  const to = { ...(await emptyDatabase()), WELLNESS_SECRET: 'another secret, which has not leaked yet' };
  const { client, booking, document, scan, staff } = await clinicInUse(from);
  await succeed('backup clinic.backup', from);
  const changing = { ...to, WELLNESS_OLD_SECRET: WELLNESS_SECRET };
  expect(await refusal('restore clinic.backup', { ...changing, WELLNESS_SECRET })).toContain(
    'is still the one',
  );
  expect(await succeed('restore clinic.backup', changing)).toContain('now open only with WELLNESS_SECRET');

  const before = await opened(from, WELLNESS_SECRET);
  expect(Object.keys(before)).toEqual(
    expect.arrayContaining([
      'bookings',
      'documents',
      'form_records',
      'jobs',
      'treatment_notes',
      'treatment_photos',
    ]),
  );
  expect(await opened(to, to.WELLNESS_SECRET)).toEqual(before);
  expect(await opened(to, WELLNESS_SECRET)).toEqual({});
  expect(await refusal('export bookings', { ...to, WELLNESS_SECRET })).toContain('another secret');

  const fresh = await openClinic({}, { environment: to });
  const stale = actAs(fresh.url, 'clinic', client.email, { token: client.token, clientId: client.id });
  await expect(stale.call(getBooking, { id: booking.id })).rejects.toMatchObject({ status: 401 });
  const again = await fresh.signIn(client.email);
  expect(await again.call(getBooking, { id: booking.id })).toEqual(booking);
  expect(JSON.stringify(await again.call(getDocument, { id: document.id }))).toContain(
    scan.toString('base64'),
  );
  const code = authenticatorCode(staff.key, fresh.clock.now() + 30_000);
  await fresh.call(signInToDesk, { email: staff.email, password: STAFF_PASSWORD, code });
});

test('with SQLite, a change of secret makes the new one', async () => {
  enterEmptyFolder();
  writeClinic();
  await succeed('apply clinic.yaml');
  await succeed('backup clinic.backup');
  renameSync('data', 'old');
  const WELLNESS_OLD_SECRET = readFileSync('old/secret', 'utf8');
  expect(await refusal('restore clinic.backup', { WELLNESS_OLD_SECRET: 'mistyped' })).toContain(
    'another secret',
  );
  expect(await succeed('restore clinic.backup', { WELLNESS_OLD_SECRET })).toContain('data/secret');
  expect(readFileSync('data/secret', 'utf8')).not.toBe(WELLNESS_OLD_SECRET);
  expect(await exported('services', {})).toHaveLength(3);
});

test('while SQLite is restored, no new row has a whole table read for what refers to it', async () => {
  const settings = peekAtSettings(sqliteIn(enterEmptyFolder()));
  // On a connection of its own, since libsql leaves an `explain` open, and no index could then be dropped.
  const scanned = () =>
    withDatabase(settings, async ({ db }) => {
      const rowsOf = async (statement) => (await sql.raw(statement).execute(db)).rows;
      const references = 'select t.name, r."from" from sqlite_master t, pragma_foreign_key_list(t.name) r';
      const found = [];
      for (const { name, from } of await rowsOf(references)) {
        const [{ detail }] = await rowsOf(`explain query plan select * from ${name} where "${from}" = ''`);
        if (detail.startsWith('SCAN')) found.push(`${name}.${from}`);
      }
      return found;
    });
  await withDatabase(settings, async (database) => {
    await migrate({ ...database, sealer: createSealer(WELLNESS_SECRET) });
    await withReferencesIndexed(database.db, async () => expect(await scanned()).toEqual([]));
  });
  expect(await scanned()).toContain('audit_log.booking_id');
});

test('a table that no code names is saved too', async () => {
  const from = await installClinic({}, { WELLNESS_SECRET });
  const [to, without] = [sqliteIn('.'), await underTest()];
  for (const each of [from, to]) await query(each, 'create table novelties (line_1 text, amount bigint)');
  await query(from, `insert into novelties values ('é', 1900000000000), (null, 0)`);
  await succeed('backup clinic.backup', from);
  await succeed('restore clinic.backup', to);
  expect((await contentsOf(to)).novelties).toEqual(['["é",1900000000000]', '[null,0]']);
  expect((await wellness('restore clinic.backup', without)).stderr).toContain('Left out the table novelties');
});

test('what is written during a backup is not held up, and is not in it', async () => {
  const environment = await underTest();
  const server = await openClinic({}, { environment });
  const client = await server.newClient();
  const counts = await withDatabase(peekAtSettings(environment), (database) =>
    inSnapshot(database, async ({ db }) => {
      const count = async (table) => (await db.selectFrom(table).selectAll().execute()).length;
      const before = await count('bookings');
      await client.book({ visit: atClinic(), start: june(3) });
      return [before, await count('bookings'), await count('attendees')];
    }),
  );
  expect(counts).toEqual([0, 0, 0]);
  expect(await exported('bookings', environment)).toHaveLength(1);
});

test('a restore needs the right secret, and a copy of the secret file will do', async () => {
  enterEmptyFolder();
  writeClinic();
  await succeed('apply clinic.yaml');
  await succeed('backup clinic.backup');
  expect(statSync('clinic.backup').mode & 0o077).toBe(0);

  expect(await refusal('restore clinic.backup', { DATA_DIR: 'new' })).toContain('opens only with the secret');
  expect(await refusal('restore clinic.backup', sqliteIn('new'))).toContain('made under another secret');
  expect(readdirSync('.')).toEqual(['clinic.backup', 'clinic.yaml', 'data']);

  mkdirSync('new');
  copyFileSync('data/secret', 'new/secret');
  await succeed('restore clinic.backup', { DATA_DIR: 'new' });
  expect(await exported('services', { DATA_DIR: 'new' })).toHaveLength(3);
});

test('a damaged file is refused, and nothing in use is overwritten', async () => {
  const environment = await installClinic({}, { WELLNESS_SECRET });
  await succeed('backup clinic.backup', environment);
  const whole = readFileSync('clinic.backup', 'utf8');
  const lines = whole.split('\n');
  const middle = Math.floor(whole.length / 2);
  const target = await underTest();
  for (const damaged of [
    whole.slice(0, middle),
    lines.slice(0, -2).join('\n'),
    lines.toSpliced(2, 1).join('\n'),
    `${whole.slice(0, middle)}damage${whole.slice(middle + 6)}`,
  ]) {
    writeFileSync('damaged.backup', damaged);
    expect(await refusal('restore damaged.backup', target)).toContain('is damaged or cut short');
  }
  expect(await refusal('restore clinic.yaml', target)).toContain('was not written by');
  await succeed('restore clinic.backup', target);

  expect(await refusal('restore clinic.backup', environment)).toContain('is in use');
  expect(await refusal('backup clinic.backup', environment)).toContain('--force');
  expect(await refusal('backup nowhere/clinic.backup', environment)).toContain('There is no folder nowhere');
  await succeed('backup clinic.backup --force', environment);
});

test('a backup from a newer version is refused, and leaves the database empty', async () => {
  const [from, to] = [await installClinic({}, { WELLNESS_SECRET }), await underTest()];
  await query(from, `insert into migrations values ('from the future')`);
  await succeed('backup clinic.backup', from);
  expect(await refusal('restore clinic.backup', to)).toContain('newer version of wellness-widget');
  expect(await contentsOf(to)).toEqual({});
});

test('an older version’s database is saved as it is, and brought up to date by the restore', async () => {
  const current = await installClinic({ giftCards: [] }, { WELLNESS_SECRET });
  const [old, to] = [await underTest(), await underTest()];
  const { rows } = await query(current, 'select revision, document, applied_at from catalogs');
  await query(current, 'update catalogs set paths = null');
  await withDatabase(peekAtSettings(old), async (database) => {
    await migrate(database, ['foundation']);
    await database.db.insertInto('catalogs').values(rows).execute();
  });
  await succeed('backup clinic.backup', old);
  expect((await contentsOf(old)).migrations).toEqual(['["foundation"]']);
  await succeed('restore clinic.backup', to);
  expect(await contentsOf(to)).toEqual(await contentsOf(current));
});
