import { expect, test } from 'vitest';
import { deskPaths } from '../../src/contract/desk/paths';
import { openDesk } from '../support/desk-steps';
import { inspect, press, see } from '../support/screen';
import { atClinic, june, openClinic } from '../support/server-clinic';
import { openServer, openTab } from '../support/site';

test('an admin rewords a mail, is told of a wrong placeholder beside it, and puts it back', async () => {
  const server = await openClinic();
  const page = await openDesk(server, 'admin', { path: deskPaths.settings('mail') });
  async function subjectAfterSaving(day: number) {
    await press(page, 'Save');
    await see(page, 'Saved, and in force now');
    const client = await server.newClient();
    await client.book({ visit: atClinic(), start: june(day) });
    return (await server.outbox(client.email)).at(-1).subject;
  }

  await page.getByLabel('Search all mail').fill('mail.booked');
  await press(page, /^Change: Your visit with .* is booked$/);
  const subject = page.getByRole('textbox', { name: 'Subject' });
  await subject.fill('See you on {{day}}');
  await press(page, 'Save');
  await see(page, /“{{day}}” cannot be filled in/);
  expect(await subject.getAttribute('aria-invalid')).toBe('true');
  await inspect(page, 'desk-settings-mail');
  await subject.fill('See you on {{date}}');
  expect(await subjectAfterSaving(10)).toBe('See you on Jun 10, 2027');

  await page.reload();
  await page.getByLabel('Mail about').selectOption('changed');
  await press(page, /^Put back/);
  expect(await subjectAfterSaving(11)).toMatch(/is booked$/);
});

test("the builder picks a category by name, and keeps a doctor's token out of its address", async () => {
  const server = await openServer();
  const page = await openTab(server);
  await page.goto(`${server.url}/builder?element=services`);
  await page.getByLabel('Category').selectOption({ label: 'IV therapy' });
  await see(page, 'category-id="iv-therapy"');

  await page.getByRole('radio', { name: 'Doctor’s reply' }).check();
  await see(page, /<wellness-rsvp\s+code="TOKEN"/);
  await inspect(page, 'builder-rsvp');
  await page.getByLabel('Link from a doctor’s mail').fill(`${server.url}/rsvp/demo.made-up`);
  await see(page, 'code="demo.made-up"');
  await page.frameLocator('iframe[src="/builder/preview"]').getByRole('heading', { name: /link/ }).waitFor();
  await page.waitForURL(/element=rsvp/);
  expect(page.url()).not.toContain('made-up');
  expect(await server.db.selectFrom('stepCounts').selectAll().execute()).toEqual([]);
});
