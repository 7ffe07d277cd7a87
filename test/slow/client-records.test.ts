import { expect, test } from 'vitest';
import { cancelClientVisits } from '../../src/contract/desk/client-records';
import { getDeskClient } from '../../src/contract/desk/clients';
import { deskPaths } from '../../src/contract/desk/paths';
import { downtown } from '../server/guards/world';
import { go, openDesk } from '../support/desk-steps';
import { button, heading, inspect, press, see } from '../support/screen';
import { inAustin, staffOf } from '../support/server-virtual';
import { openServer } from '../support/site';

const closed = (page) => page.getByRole('dialog').waitFor({ state: 'detached' });

test('an admin adds a client with no email, notes an allergy, merges the record and erases it', async () => {
  const server = await openServer();
  const pat = await server.newClient('pat@example.com');
  const { id } = await pat.book({ visit: downtown(), start: inAustin(1) });
  const page = await openDesk(server, 'admin', { path: deskPaths.clients });
  await see(page, 'Pat Example');
  await inspect(page, 'clients');

  await press(page, 'Add Client');
  await page.getByLabel('First name').fill('Patricia');
  await page.getByLabel('Last name').fill('Example');
  await page.getByLabel('Phone', { exact: true }).fill('512 555 0177');
  await press(page, 'Save');
  await heading(page, 'Patricia Example').waitFor();
  await press(page, 'Add an allergy alert');
  await page.getByLabel('Allergic to').fill('Latex');
  await page.mouse.click(5, 5);
  expect(await page.getByLabel('Allergic to').inputValue()).toBe('Latex');
  await press(page, 'Save');
  await closed(page);
  await inspect(page, 'client-notes');

  await press(page, 'Edit details');
  await page.getByLabel(/^Email/).fill('pat@example.com');
  await press(page, 'Save');
  await see(page, /Another account has this address/);
  await inspect(page, 'client-correct');
  await press(page, 'Cancel');

  const oldAddress = page.url();
  await press(page, 'Merge with a duplicate');
  await press(page, /^Pat Example/);
  await page.getByRole('radio', { name: /^Pat Example/ }).check();
  await see(page, '1 note or allergy alert');
  await inspect(page, 'client-merge');
  await page.getByLabel(/^These are one person/).check();
  await press(page, 'Merge records');
  await see(page, 'The two records are now one.');
  for (const address of [oldAddress, `${oldAddress}/erase`]) {
    await page.goto(address);
    await see(page, 'The two records are now one.');
    expect(new URL(page.url()).pathname).toBe(deskPaths.client(pat.id));
  }

  await press(page, 'Erase this client');
  await see(page, /A visit is still to be given/);
  await inspect(page, 'client-erase');
  await go(page, 'Day');
  await button(page, /Allergy/).waitFor();
  await inspect(page, 'day-allergy');
  await page.goto(server.url + deskPaths.booking(id));
  await see(page, 'Allergy alert for Pat Example');

  await (await staffOf(server, 'admin')).call(cancelClientVisits, { clientId: pat.id });
  await page.goto(server.url + deskPaths.eraseClient(pat.id));
  await page.getByLabel(/^I know that/).check();
  await press(page, 'Erase for good');
  await heading(page, 'Erased client').waitFor();
  await see(page, '1 visit');
  await inspect(page, 'client-erased');
  expect(await page.locator('body').innerText()).not.toContain('Pat');
});

test('a client who came with one name is corrected without being given another', async () => {
  const server = await openServer();
  const { id } = await server.newClient('cher@example.com');
  await server.db
    .updateTable('clients')
    .set({ firstName: 'Cher', lastName: '' })
    .where('id', '=', id)
    .execute();
  const page = await openDesk(server, 'admin', { path: deskPaths.client(id) });
  await press(page, 'Edit details');
  await page.getByLabel('Last name (optional)').waitFor();
  await page.getByLabel(/^Phone/).fill('512 555 0177');
  await press(page, 'Save');
  await closed(page);
  expect(await (await staffOf(server, 'admin')).call(getDeskClient, { id })).toMatchObject({
    firstName: 'Cher',
    lastName: '',
    phone: '(512) 555-0177',
  });
});
