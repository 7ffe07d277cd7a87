import { expect, test } from 'vitest';
import { deskPaths } from '../../src/contract/desk/paths';
import { openDesk } from '../support/desk-steps';
import { inspect, press, see } from '../support/screen';
import { openServer } from '../support/site';

async function openImport() {
  const server = await openServer();
  const page = await openDesk(server, 'admin', { path: deskPaths.settings('import') });
  const choose = (buffer: Buffer) =>
    page.locator('input[type=file]').setInputFiles({ name: 'old.csv', mimeType: 'text/csv', buffer });
  return { server, page, choose };
}

test('a price list is put right in its preview, and then imported', async () => {
  const { server, page, choose } = await openImport();
  await choose(Buffer.alloc(11 * 2 ** 20));
  await see(page, 'This file is over 10 MB');
  await choose(Buffer.from('Name,Duration,Price\nGarc\x92a,30,200', 'latin1'));
  await see(page, 'Garc’a');
  await inspect(page, 'import-encoding');
  await press(page, 'Garc’a');
  await see(page, 'To add: 1');
  await inspect(page, 'import-spelling');
  await page
    .getByRole('group', { name: 'The spelling you chose' })
    .getByRole('button', { name: 'Change' })
    .click();
  await press(page, 'García');
  await page.getByRole('cell', { name: 'García' }).waitFor();
  await see(page, 'To add: 1');
  await choose(
    Buffer.from(
      'Item Name,Variation Name,Duration,Our fee\nBotox,Forehead,30,200\nSuero Cóctel,Regular,45,150\nPeel,Regular,30,ask',
      'latin1',
    ),
  );
  await press(page, 'Cóctel');
  await see(page, 'No column was found for “Price”');
  await page.getByLabel('Price', { exact: true }).selectOption('Our fee');
  await see(page, 'Line 4, Our fee “ask”: Write one amount');
  await page.getByLabel('Leave out the rows with a mistake').check();
  await see(page, 'To add: 2');
  await inspect(page, 'import-preview');
  await press(page, 'Import services');
  expect(await page.getByText('Added: 2').textContent()).toBe(
    'Added:\u00a02 · Rows\u00a0left\u00a0out:\u00a01',
  );
  await see(page, 'Line 4, Our fee “ask”: Write one amount');
  expect((await server.context.catalogs.business('demo')).services.at(-1).name).toBe('Suero Cóctel');
});

test('a list of another kind is doubted', async () => {
  const { page, choose } = await openImport();
  const clients = Buffer.from('Name,Email\nNoa Lind,noa@example.com');
  await choose(clients);
  await see(page, 'It is being imported as “Price list”, and its first columns are: Name, Email.');
  await inspect(page, 'import-kind');
  await page.getByLabel('What to import').selectOption('clients');
  await choose(Buffer.from('Name,Duration,Price\nChemical Peel,45,120'));
  await see(page, 'It is being imported as “Clients”, and its first columns are: Name, Duration, Price.');
  await choose(clients);
  await page.getByRole('cell', { name: 'noa@example.com' }).waitFor();
  expect(await page.getByText('Is this the right kind of file?').count()).toBe(0);
});

test('a long list shows its progress, and goes on through a reload', async () => {
  const { page, choose } = await openImport();
  await page.getByLabel('What to import').selectOption('clients');
  const rows = Array.from({ length: 8000 }, (_, at) => `Zoë Lind,zoe${at}@example.com`);
  await choose(Buffer.from(['Name,Email', ...rows].join('\n')));
  await see(page, 'To add: 8,000');
  // A quick import can end between two looks at its progress, so the upload's reply is kept from the page.
  await page.evaluate(() => {
    const { send } = XMLHttpRequest.prototype;
    XMLHttpRequest.prototype.send = function (body) {
      this.onloadend = null;
      send.call(this, body);
    };
  });
  await press(page, 'Import clients');
  await page.getByText(/of 8,000 rows/).waitFor();
  await page.getByRole('progressbar', { name: 'Importing…' }).waitFor();
  await page.reload();
  await see(page, 'Added: 8,000');
  await inspect(page, 'import-done');
});
