import { writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { findClients } from '../../../src/contract/desk/clients';
import { startForm } from '../../../src/contract/forms';
import { listPeople } from '../../../src/contract/people';
import { builtInForms } from '../../../src/domain/forms/library/built-in-forms';
import {
  emptyDatabase,
  enterEmptyFolder,
  exported,
  installClinic,
  wellness,
} from '../../support/command-line';
import { atClinic, june, openClinic } from '../../support/server-clinic';
import { demoStaff } from '../../support/server-desk';

function importing(environment, lines: string[], ...flags: string[]) {
  writeFileSync('clients.csv', `${lines.join('\n')}\n`);
  return wellness(['import', 'clients', 'clients.csv', ...flags], environment);
}

test("another system's list comes in once, however often it is imported", async () => {
  const environment = await installClinic();
  const list = [
    'Client report;;;',
    '',
    'CLIENT NAME;E-Mail;Home Phone;Mobile;D.O.B.;State;Postal Code;Preferred Language;Visits',
    'Lind, Noa; NOA@Example.com ;6175550100;617.555.0123;03/04/1990;Massachusetts;2134;;3',
    ';;;;;;;;',
    'Inés de la Cruz;ines@example.com;1 (512) 555-0142;n/a;24/11/85;tx;787011234;Español;1',
  ];
  expect((await importing(environment, list, '--dry-run')).stdout).toContain('Dry run: would add 2 clients');
  expect(await exported('clients', environment)).toEqual([]);

  expect(await importing(environment, list)).toEqual({
    code: 0,
    stdout: 'Added 2 clients; 0 there already; 0 rows left out.\n',
    stderr: 'clients.csv: Columns not read: Visits. See --column.\n',
  });
  const clients = await exported('clients', environment);
  expect(clients.map((client) => Object.values(client).slice(1).filter(Boolean).join('|'))).toEqual([
    "Noa|Lind|noa@example.com|(617) 555-0123|1990-04-03|MA|'02134|en|active",
    'Inés|de la Cruz|ines@example.com|(512) 555-0142|1985-11-24|TX|78701-1234|es|active',
  ]);

  expect((await importing(environment, list)).stdout).toContain('Added 0 clients; 2 there already');
  expect(await exported('clients', environment)).toEqual(clients);
});

test('an imported client signs in with a code, books, and finds forms filled in; accounts in use are left alone', async () => {
  enterEmptyFolder();
  const environment = await emptyDatabase();
  const server = await openClinic({}, { environment });
  const list = ['Name,Email,DOB', 'Noa Lind,noa@example.com,1990-03-04', 'Casey One,client@example.com,'];
  expect((await importing(environment, list)).stdout).toContain('Added 1 client; 1 there already');
  expect((await exported('clients', environment)).map((client) => client['First name'])).toEqual([
    'Casey',
    'Jordan',
    'Noa',
  ]);
  expect(await server.outbox('noa@example.com')).toEqual([]);

  const found = await (await demoStaff(server)).call(findClients, { search: 'lind' });
  expect(found.clients).toMatchObject([{ email: 'noa@example.com' }]);

  const noa = await server.signIn('noa@example.com');
  expect((await noa.book({ visit: atClinic(), start: june(3) })).attendees).toMatchObject([
    { name: 'Noa Lind' },
  ]);
  expect((await noa.call(startForm, { formId: builtInForms[0].id })).patient.birthDate).toBe('1990-03-04');
});

test('a date that nothing settles names its row and the flag', async () => {
  const environment = await installClinic();
  const list = [
    'Name,Email,Birthday',
    'Al Ng,al@example.com,05/05/1990',
    'Noa Lind,noa@example.com,03/04/1990',
  ];
  const { code, stderr } = await importing(environment, list);
  expect(code).toBe(1);
  expect(stderr).toMatch(/^clients.csv:3: Birthday "03\/04\/1990": .*--date-order mdy or --date-order dmy/);
  await importing(environment, list, '--date-order', 'mdy');
  expect((await exported('clients', environment))[1]['Birth date']).toBe('1990-03-04');
});

test('mistakes are listed by line and nothing is imported, unless told to skip them', async () => {
  const environment = await installClinic();
  const list = [
    'Name,Email,Phone,DOB,Notes',
    'Noa Lind,noa@example.com,,,"two\nlines"',
    'Al Ng,al at example.com,555-0100,,',
    'Bo Ek,bo@example.com,5.12556E+09,1990-02-30,',
    'Cy, Jr.,cy@example.com,,,',
  ];
  const { code, stderr } = await importing(environment, list);
  expect(code).toBe(1);
  for (const mistake of [
    'clients.csv:3: Email "al at example.com": Write one email address',
    'clients.csv:4: Phone "5.12556E+09": A spreadsheet has rounded this number',
    'clients.csv:4: DOB "1990-02-30": This is not a date',
    'clients.csv:5: This row has 6 cells and the header has 5',
    'Nothing was imported, because of 3 rows. To import the others, add --skip-bad-rows.',
  ]) {
    expect(stderr).toContain(mistake);
  }
  expect(await exported('clients', environment)).toEqual([]);
  expect((await importing(environment, list, '--skip-bad-rows')).stdout).toBe(
    'Added 1 client; 0 there already; 3 rows left out.\n',
  );
});

test('people with no address of their own are kept, once', async () => {
  const environment = await installClinic();
  const list = [
    'Name,Email',
    'Noa Lind,lind@example.com',
    'Kim Lind,lind@example.com',
    'Al Ng,',
    ',anon@example.com',
  ];
  const { code, stderr } = await importing(environment, list);
  expect(code).toBe(0);
  expect(stderr).toMatch(/:3: lind@example.com belongs to another client.*\n.*:5: .*no first name/);
  expect(await exported('clients', environment)).toMatchObject(
    ['Noa', 'Kim', 'Al'].map((name) => ({ 'First name': name })),
  );
  expect((await importing(environment, list)).stdout).toContain('Added 0 clients; 3 there already');
  expect((await importing(environment, ['Name,Email', 'Kim Lind,lind@example.com'])).stdout).toContain(
    'Added 0',
  );
  expect((await importing(environment, ['Name,Email', ',al@example.com'])).code).toBe(1);
});

test('a long list shows its progress, and a mistake in its last row still changes nothing', async () => {
  const environment = await installClinic();
  const list = [
    'Name,Email,ZIP',
    ...Array.from({ length: 1234 }, (_, at) => `Zoë Lind,zoe${at}@example.com,2134`),
  ];
  expect((await importing(environment, [...list, 'Al Ng,al,'])).stderr).toContain(
    'clients.csv:1236: Email "al"',
  );
  expect(await exported('clients', environment)).toEqual([]);
  expect((await importing(environment, list)).stderr).toMatch(
    /(Imported [\d,]+ of 1,234 rows\n){2,}Imported 1,234 of 1,234 rows\n$/,
  );
  expect(await exported('clients', environment)).toHaveLength(1234);
});

test.each([
  ['in one file', [['child', 'parent']]],
  ['in two files', [['child'], ['parent']]],
])('a child who is listed before their parent, %s, becomes their dependent', async (_, files) => {
  enterEmptyFolder();
  const environment = await emptyDatabase();
  const server = await openClinic({}, { environment });
  const rows = {
    child: 'Kit,Lind,lind@example.com,2020-02-03',
    parent: 'Noa,Lind,lind@example.com,1990-03-04',
  };
  for (const names of [...files, ['child', 'parent']])
    await importing(environment, [
      'First name,Last name,Email,Birth date',
      ...names.map((name) => rows[name]),
    ]);

  expect(await (await server.signIn('lind@example.com')).call(listPeople, {})).toMatchObject([
    { firstName: 'Noa', relation: 'self' },
    { firstName: 'Kit', relation: 'dependent', birthDate: '2020-02-03' },
  ]);
});

test('a shared address goes to whom it names, and "none" is no address', async () => {
  const { stderr } = await importing(await installClinic(), [
    'First Name,Last Name,Email,Birthday',
    'Sam,Lind,noa.lind@example.com,1985-01-30',
    'Noa,Lind,noa.lind@example.com,0000-09-21',
    'Kit,Marsh,None,',
  ]);
  expect(stderr).toMatch(/:2: .*Sam Lind/);
  expect(stderr).not.toMatch(/Noa Lind|:4:/);
});
