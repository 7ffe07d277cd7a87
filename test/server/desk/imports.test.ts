import { randomUUID } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { setClientStatus } from '../../../src/contract/desk/client-records';
import { eraseClient, mergeClients } from '../../../src/contract/desk/client-removal';
import { addDeskClient, correctClient, findClients, getDeskClient } from '../../../src/contract/desk/clients';
import { listGiftCards } from '../../../src/contract/desk/gift-cards';
import { getImportProgress, importFile } from '../../../src/contract/desk/imports';
import { getSettings } from '../../../src/contract/desk/settings';
import { findOrAddClient } from '../../../src/server/office/imports/place-clients';
import { emptyDatabase, enterEmptyFolder, wellness } from '../../support/command-line';
import { atClinic, june, openClinic } from '../../support/server-clinic';
import { newStaff } from '../../support/server-desk';
import { postForm } from '../../support/server-forms';
import { tablesHolding } from '../../support/server-records';

async function openImports(options = {}) {
  const server = await openClinic({}, options);
  const admin = await newStaff(server, 'admin');
  const send = (kind, text, { step = 'import', run = randomUUID(), ...choices } = {}) =>
    postForm(server, admin, importFile, {
      kind,
      step,
      run,
      choices: JSON.stringify(choices),
      file: new File([text], 'old.csv'),
    });
  const find = async (search) => (await admin.call(findClients, { search })).clients;
  return { server, admin, send, find };
}

// Everybody here is fictional.
const clients = `First Name,Last Name,Email,Phone,Birthday,Notes,Allergies,Banned
Noa,Lind,lind@example.com,5125550101,0000-09-21,Likes tea,Latex,N
Kim,Lind,lind@example.com,555-0100,,,None,Y
Kit,Lind,lind@example.com,,2020-02-03,,Nuts,
Él,Ng,,5125550102,,,,
Él,Ng,,5125550103,,,,`;

test('a letter that another program has lost is pointed out', async () => {
  const { send } = await openImports();
  const { notes } = await send('clients', 'First Name,Phone\nRen\ufffde,5125550101', { step: 'preview' });
  expect(notes).toEqual([
    { code: 'lostLetter', line: 2, cell: { heading: 'First Name', text: 'Ren\ufffde' } },
  ]);
});

test('a preview says what the import does, and two imports at once add each client once', async () => {
  const { server, admin, send, find } = await openImports();
  const preview = await send('clients', clients, { step: 'preview' });
  expect(preview.counts).toEqual({ added: 4, dependents: 1, known: 0, leftOut: 0 });
  expect(preview.notes.map(({ code, line }) => `${line} ${code}`)).toEqual([
    '2 noYear',
    '3 shortPhone',
    '3 sharesEmail',
  ]);
  expect(await find('lind')).toEqual([]);

  const run = randomUUID();
  const both = await Promise.all([send('clients', clients, { run }), send('clients', clients)]);
  expect(both[0].counts.added + both[1].counts.added).toBe(4);
  expect(await admin.call(getImportProgress, { run })).toMatchObject({
    state: 'done',
    counts: both[0].counts,
  });
  expect((await send('clients', clients)).counts).toEqual({ added: 0, dependents: 0, known: 5, leftOut: 0 });
  expect(await find('ng')).toMatchObject([{ email: '' }, { email: '' }]);

  const { db, sealer } = server.context;
  const notes = await db.selectFrom('clientNotes').selectAll().orderBy('id').execute();
  expect(notes.map(({ kind, text }) => `${kind} ${sealer.open(text)}`)).toEqual([
    'note Likes tea',
    'allergy Latex',
    'allergy Kit Lind: Nuts',
  ]);
});

test('a ban is one person’s, and does not come back once staff have lifted it', async () => {
  const { admin, send, find } = await openImports();
  await send('clients', clients);
  const [[kim], [noa]] = [await find('kim'), await find('noa')];
  const statusOf = async ({ id }) => (await admin.call(getDeskClient, { id })).status;
  expect([kim.email, await statusOf(kim), await statusOf(noa)]).toEqual([
    'lind@example.com',
    'inactive',
    'active',
  ]);
  await admin.call(setClientStatus, { clientId: kim.id, status: 'active' });
  await send('clients', clients);
  expect(await statusOf(kim)).toBe('active');
});

const erasedLines = ({ notes }) => notes.filter(({ code }) => code === 'erased').map(({ line }) => line);

test('an old file brings back nobody who was erased, nor their child or their address', async () => {
  const { server, admin, send, find } = await openImports();
  const file = `${clients}\nUma,Unreached,,,,Naps,,`;
  await send('clients', file);
  const [[noa], [el], [uma]] = [await find('noa'), await find('5125550102'), await find('uma')];
  const moved = { firstName: 'Noah', lastName: 'Lindqvist', email: noa.email, phone: '5125550109' };
  await admin.call(correctClient, { clientId: noa.id, ...moved });
  expect((await send('clients', file)).counts).toMatchObject({ added: 0, dependents: 0, known: 6 });
  for (const { id } of [noa, el, uma]) await admin.call(eraseClient, { clientId: id });

  for (const step of ['preview', 'import']) {
    const report = await send('clients', file, { step });
    expect(report.counts).toEqual({ added: 0, dependents: 0, known: 2, leftOut: 4 });
    expect(erasedLines(report)).toEqual([2, 4, 5, 7]);
  }
  for (const text of ['Noah', 'lind@example', '555-0102', 'Unreached', 'Likes tea', 'Kit Lind'])
    expect(await tablesHolding(server, text), text).toEqual([]);
});

test('nor does a file of visits or packages, until the client has come back', async () => {
  const { admin, send } = await openImports();
  const noa = { firstName: 'Noa', lastName: 'Lind', email: 'noa@example.com', phone: '5125550101' };
  const { id } = await admin.call(addDeskClient, noa);
  await admin.call(correctClient, { clientId: id, ...noa, email: 'later@example.com' });
  await admin.call(eraseClient, { clientId: id });

  const rows = [
    'Noa Lind,noa@example.com,',
    'NOA LIND,,512-555-0101',
    'Noa Lind,,',
    'Noa Lind,other@example.com,',
  ];
  const files = {
    appointments: [
      'Start,Service,Client,Email,Phone',
      ...rows.map((row, at) => `2027-06-1${at} 10:00,Drip,${row}`),
    ],
    packages: ['Remaining,Service,Client,Email,Phone', ...rows.map((row) => `2,Drip,${row}`)],
  };
  const preview = (kind) => send(kind, files[kind].join('\n'), { step: 'preview' });
  for (const kind of Object.keys(files)) {
    const report = await preview(kind);
    expect([erasedLines(report), report.counts]).toEqual([[2, 3, 4], { added: 1, known: 0, leftOut: 3 }]);
  }
  await admin.call(addDeskClient, noa);
  expect(erasedLines(await preview('appointments'))).toEqual([]);
});

test('the row of a merged record is the kept client’s, and is erased with them', async () => {
  const { admin, send, find } = await openImports();
  const file = `Name,Email,Phone,Birthday
Robert Lee,robert@example.com,,
Bob Lee,bob@example.com,5125550101,
Tim Lee,bob@example.com,,2020-02-03
Bobby Lee,,,`;
  await send('clients', file);
  const [kept] = await find('robert');
  for (const { id } of await find('bob'))
    await admin.call(mergeClients, { keptId: kept.id, duplicateId: id });
  expect((await send('clients', file)).counts).toEqual({ added: 0, dependents: 0, known: 4, leftOut: 0 });
  const visit = 'Start,Service,Client,Email\n2027-06-10 10:00,Drip,Bob Lee,bob@example.com';
  expect((await send('appointments', visit, { step: 'preview' })).sample).toMatchObject([
    { name: 'Robert Lee' },
  ]);

  await admin.call(eraseClient, { clientId: kept.id });
  expect(erasedLines(await send('clients', file))).toEqual([2, 3, 4, 5]);
  expect(await find('lee')).toEqual([]);
});

test('a name, an address and a phone find the client who was imported', async () => {
  const { server, send, find } = await openImports();
  await send('clients', clients);
  const seek = (firstName, lastName, email = '', phone = '') =>
    findOrAddClient(server.context, 'clinic', { firstName, lastName, email, phone });
  const [kim] = await find('kim');
  expect(await seek('KIM', 'Lind', 'lind@example.com')).toEqual({ id: kim.id, isNew: false });
  expect((await seek('Kim', 'Lind')).id).toBe(kim.id);
  expect((await seek('Él', 'Ng', '', '(512) 555-0103')).isNew).toBe(false);
  expect((await seek('Él', 'Ng', '', '(512) 555-0104')).isNew).toBe(true);
});

test('a price list becomes one revision, once its open column is chosen', async () => {
  const { admin, send } = await openImports();
  const before = await admin.call(getSettings, {});
  const list = 'Name,Duration,Our fee\nGlow,30,90\nPeel,30,ask';
  expect(await send('services', list)).toMatchObject({
    counts: null,
    headings: ['Name', 'Duration', 'Our fee'],
    mistakes: [{ code: 'missingColumn' }],
  });
  const columns = { price: 'Our fee' };
  expect(await send('services', list, { columns })).toMatchObject({
    counts: null,
    mistakes: [{ code: 'notAmount', line: 3 }],
  });
  for (const added of [1, 0])
    expect((await send('services', list, { columns, skipBadRows: true })).counts).toMatchObject({
      added,
      leftOut: 1,
    });
  const { revision, settings } = await admin.call(getSettings, {});
  expect(revision).toBe(before.revision + 1);
  expect(settings.business.services.at(-1)).toMatchObject({ key: 'glow', price: 90 });
});

test('the command adds to the settings in force, and its gift cards pay and are not topped up again', async () => {
  enterEmptyFolder();
  const environment = await emptyDatabase();
  const { server, admin, send } = await openImports({ environment });
  writeFileSync('prices.csv', 'Name,Duration,Price\nGlow,30,90');
  expect((await wellness(['import', 'services', 'prices.csv'], environment)).stdout).toContain(
    'Added 1 service to the settings in force',
  );

  const cards = 'Gift Card Number,Balance,Expires\n7783 3200 1111 2222,$20.00,12/31/99\nSPENT-0001,0,';
  writeFileSync('cards.csv', cards);
  expect((await wellness(['import', 'gift-cards', 'cards.csv'], environment)).stdout).toBe(
    'Added 1 gift card; 0 there already; 1 row left out.\n',
  );
  await send('clients', 'Name,Email\nNoa Lind,noa@example.com');
  const client = await server.signIn('noa@example.com');
  await client.book({ visit: atClinic(), start: june(3), codes: ['7783320011112222'] });
  expect((await send('gift-cards', cards)).counts).toMatchObject({ added: 0, known: 1 });
  expect((await admin.call(listGiftCards, {})).giftCards).toMatchObject([
    { value: 2000, balance: 0, until: '2099-12-31' },
  ]);
});

test('addresses under an unknown heading are asked about, and not lost', async () => {
  const { send } = await openImports();
  const list = 'Name,Contact\nNoa Lind,noa@example.com';
  expect((await send('clients', list)).mistakes).toMatchObject([
    { code: 'missingColumn', values: { field: 'email' } },
  ]);
  expect((await send('clients', list, { columns: { email: '' } })).counts).toMatchObject({ added: 1 });
});

test('a gift card whose status has ended is left out, and an unknown status is pointed out', async () => {
  const { admin, send } = await openImports();
  const statuses = ['Active', '', 'Pending', 'DEACTIVATED', 'Inactive', 'Not active', 'Voided', 'Annulée'];
  const rows = statuses.map((status, at) => `OLD-CARD-${at};20;${status}`);
  const { notes, counts } = await send('gift-cards', ['Code;Balance;Status', ...rows].join('\n'));
  expect(counts).toMatchObject({ added: 3, leftOut: 5 });
  expect(notes).toEqual([
    { code: 'oddStatus', line: 4, values: { status: 'Pending' } },
    ...[5, 6, 7, 8, 9].map((line) => ({ code: 'endedStatus', line, values: { status: statuses[line - 2] } })),
  ]);
  const { giftCards } = await admin.call(listGiftCards, {});
  expect(giftCards.map(({ code }) => code).sort()).toEqual(['OLD-CARD-0', 'OLD-CARD-1', 'OLD-CARD-2']);
});

test('a service or a package whose status has ended is left out', async () => {
  const { send } = await openImports();
  const menu = ['Name,Duration,Price,Active', 'Glow,30,90,Yes', 'Old Glow,30,80,No', 'Gone,,,FALSE'];
  const services = await send('services', menu.join('\n'));
  expect(services.counts).toMatchObject({ added: 1, leftOut: 2 });
  expect(services.sample).toMatchObject([{ name: 'Glow' }]);

  const statuses = ['Active', 'Partially refunded', 'Refunded', 'Expired', 'Cancelled'];
  const rows = statuses.map((status, at) => `Noa Lind,noa${at}@example.com,Glow,4,${status}`);
  const { counts, notes } = await send(
    'packages',
    ['Name,Email,Service,Remaining,Status', ...rows].join('\n'),
  );
  expect(counts).toMatchObject({ added: 2, leftOut: 3 });
  expect(notes.filter(({ code }) => code.endsWith('Status')).map(({ code, line }) => [code, line])).toEqual([
    ['oddStatus', 3],
    ['endedStatus', 4],
    ['endedStatus', 5],
    ['endedStatus', 6],
  ]);
});
