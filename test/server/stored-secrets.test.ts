import { chmodSync, mkdirSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { issueGiftCard } from '../../src/contract/desk/gift-cards';
import { withContext } from '../../src/server/entry/setup/installation';
import { tableNames } from '../../src/server/entry/setup/table-names';
import { readSettings } from '../../src/server/platform/context/settings';
import { enterEmptyFolder, succeed } from '../support/command-line';
import { openReleased, released } from '../support/released';
import { atClinic, expectRefusal, june, openClinic } from '../support/server-clinic';
import { demoStaff } from '../support/server-desk';

async function everyRow({ context }) {
  const rows = [];
  for (const table of await tableNames(context))
    rows.push((await sql`select * from ${sql.table(table)}`.execute(context.db)).rows);
  return JSON.stringify(rows);
}

test('no gift card code is stored in clear, and what stands for one pays for nothing', async () => {
  const server = await openClinic({ giftCards: [{ code: 'from-the-file', value: 50 }] });
  const [admin, client] = [await demoStaff(server), await server.newClient()];
  const { code } = await admin.call(issueGiftCard, { value: 7500, email: 'friend@example.com' });
  const spend = async (typed, day) =>
    (await client.book({ visit: atClinic(), start: june(day), codes: [typed] })).billing.bill.giftCard;
  for (const { id } of await server.db.selectFrom('giftCodes').select('id').execute())
    await expectRefusal(spend(id, 2), 'code.invalid');
  expect([await spend(code, 3), await spend('FROM-THE-FILE', 4)]).toEqual([7500, 5000]);
  expect(await everyRow(server)).not.toMatch(new RegExp(`${code}|from-the-file`, 'i'));
});

test.each(['database', 'backup'] as const)(
  'upgrading the %s of 0.1.0 seals its gift codes',
  async (source) => {
    const { server } = await openReleased(source);
    const codes = new RegExp([...Object.values(released.giftCards), 'GIFT-50'].join('|'));
    expect(await everyRow(server)).not.toMatch(codes);
    if (server.context.engine === 'postgres') return;
    const [{ file }] = (await sql`pragma database_list`.execute(server.db)).rows;
    await server.restart(() => expect(codes.exec(readFileSync(file, 'latin1'))?.[0]).toBeUndefined());
  },
);

test('every file in a data folder that is open to all is closed to other users, new or not', async () => {
  enterEmptyFolder();
  mkdirSync('data', { mode: 0o755 });
  const environment = { DATA_DIR: 'data', DATABASE_URL: '' };
  const mail = {
    to: 'a@example.com',
    subject: 'Hello',
    text: 'Hello',
    html: 'Hello',
    from: { name: 'Clinic', replyTo: null },
    attachments: [],
  };
  const filesIn = (folder) => readdirSync(folder, { recursive: true }).map((name) => join(folder, name));
  const openToOthers = () =>
    withContext({ settings: readSettings(environment) }, async ({ mailer }) => {
      await mailer.send('one', mail);
      expect(filesIn('data')).toEqual(expect.arrayContaining(['data/wellness.db-wal', 'data/mail/one.eml']));
      return filesIn('data').filter((file) => statSync(file).mode & 0o077);
    });

  await succeed('init', environment);
  await succeed('apply clinic.yaml', environment);
  await succeed('backup data/copy', environment);
  expect(await openToOthers()).toEqual([]);

  for (const name of ['secret', 'wellness.db']) chmodSync(join('data', name), 0o644);
  expect(await openToOthers()).toEqual([]);
});
