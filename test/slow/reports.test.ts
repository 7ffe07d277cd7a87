import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { go, openDesk } from '../support/desk-steps';
import { heading, inspect, press, see } from '../support/screen';
import { openServer } from '../support/site';

const group = (page, name) => page.getByRole('group', { name, exact: true });
const choose = (page, label, option) =>
  page.getByLabel(label, { exact: true }).selectOption({ label: option });

test('an admin reads every report of the demo, and reception closes a day on a phone', async () => {
  const server = await openServer({ sampleDay: true, now: '2027-06-01T22:30Z' });
  const admin = await openDesk(server, 'admin', { width: 1200 });
  await go(admin, 'Reports');
  await admin.getByRole('img', { name: /Net sales: By service/ }).waitFor();
  await inspect(admin, 'reports-service');

  const download = admin.waitForEvent('download');
  await press(group(admin, 'By service'), 'Download CSV');
  expect(readFileSync(await (await download).path(), 'utf8')).toMatch(/\r\nBotox,Service,\d+,\d+\.00,0\.00,/);

  for (const [report, chart, picture] of [
    ['Sales by provider', 'Net sales: By provider'],
    ['Sales by place', 'Net sales: By place'],
    ['Sales by tender', 'Net payments: By tender'],
    ['Tax and tips', 'Tips: Over time', 'tax'],
    ['No-shows and late cancellations', 'No-shows: Over time'],
    ['New and returning clients', 'New clients: Over time'],
    ['Hours booked', 'Share booked: By provider', 'hours'],
    ['Gift cards and packages owed', 'Total owed: Over time', 'owed'],
  ]) {
    await choose(admin, 'Report', report);
    await admin.getByRole('img', { name: chart }).waitFor();
    if (picture) await inspect(admin, `reports-${picture}`);
  }

  const from = admin.getByLabel('From', { exact: true });
  await choose(admin, 'Dates', 'Last month');
  await expect.poll(() => from.inputValue()).toBe('2027-05-01');
  await from.fill('2027-07-01');
  await see(admin, 'Choose an end on or after the start');
  await from.fill('2027-05-10');
  await admin.reload();
  await press(admin, 'Show the table');
  await expect.poll(() => group(admin, 'Table: Over time').getByRole('row').count()).toBe(1 + 22);

  const reception = await openDesk(server, 'reception', { width: 375 });
  await go(reception, 'Day’s close');
  await see(reception, 'In the drawer');
  await inspect(reception, 'reports-close');
  await reception.getByLabel('Date', { exact: true }).fill('2027-05-01');
  await see(reception, 'Choose today or one of the 7 days before.');
  await choose(reception, 'Day', 'Yesterday');
  await group(reception, 'Table: Each payment').getByRole('link').first().click();
  await heading(reception, 'Bianca Moreau').waitFor();
});
