import { expect, test } from 'vitest';
import { deskPaths } from '../../src/contract/desk/paths';
import { seedSampleDay } from '../../src/server/entry/demo/sample-day';
import { openDesk } from '../support/desk-steps';
import { button, heading, inspect, press, see } from '../support/screen';
import { openServer } from '../support/site';

async function addSignature(page) {
  await press(page, 'Add Signature');
  const dialog = page.getByRole('dialog');
  await dialog.getByText('Type', { exact: true }).click();
  await dialog.getByRole('textbox').fill('Priya Raman');
  await press(dialog, 'Save');
}

test('a clinician reads the last note on her phone, writes one through a sign-out, and adds to it', async () => {
  const server = await openServer();
  await seedSampleDay(server.context);
  const { id } = await server.db
    .selectFrom('bookings')
    .select('id')
    .where('partyText', 'like', '%imani%')
    .orderBy('startsAt', 'desc')
    .executeTakeFirstOrThrow();
  const page = await openDesk(server, 'doctor', { path: deskPaths.calendar(undefined, id), width: 375 });
  await see(page, 'Normal saline 1,000 mL');
  await inspect(page, 'notes-panel');

  await press(page, 'Write a note');
  await page.getByText('Injectable', { exact: true }).click();
  await page.getByLabel('What was given').fill('Fictitoxin');
  await page.getByLabel('Amount').fill('20');
  await page.getByLabel('units', { exact: true }).check();
  await page.getByLabel('Intramuscular').check();
  await page.getByLabel('Injection sites').fill('Glabella');
  await page.getByLabel('Lot number').fill('C1234');
  for (const [box, value] of Object.entries({ Month: '4', Day: '30', Year: '2027' }))
    await page.getByLabel(box, { exact: true }).fill(value);
  await see(page, /This lot expired before/);
  await page.getByText('No', { exact: true }).click();
  const buffer = await page.screenshot();
  await page.locator('input[type=file]').setInputFiles({ name: 'arm.png', mimeType: 'image/png', buffer });
  await page.getByRole('img', { name: 'Photo 1' }).waitFor();
  const saved = async () =>
    server.context.sealer.open(
      (await server.db.selectFrom('treatmentDrafts').selectAll().executeTakeFirstOrThrow()).content,
    );
  await expect
    .poll(async () => (await saved()).answers.reaction, { timeout: 10_000 })
    .toEqual({ yes: false });

  server.clock.set(server.clock.now() + 60 * 60_000);
  await page.reload();
  await page.getByLabel('Email').fill('doctor@example.com');
  await page.getByLabel('Password').fill('wellness-demo');
  await press(page, 'Login');
  expect(await page.getByLabel('Lot number').inputValue()).toBe('C1234');
  await addSignature(page);
  await press(page, 'Sign the note');
  await button(page, /^Why an expired lot was given/).waitFor();
  await inspect(page, 'notes-draft');
  await page.getByLabel('Why an expired lot was given').fill('Seen afterward. Told the director.');
  await press(page, 'Sign the note');
  await see(page, 'Expired lot');

  await press(page, /^Read \(Injectable/);
  await press(page, 'Add an addendum');
  await page.getByLabel('Correction or addition').fill('No redness after an hour.');
  await addSignature(page);
  await press(page, 'Sign the addendum');
  await heading(page, 'Injectable').waitFor();
  await see(page, 'No redness after an hour.');
  await page.getByRole('img', { name: 'Photo 1' }).waitFor();
  await inspect(page, 'notes-signed');

  await page.setViewportSize({ width: 1200, height: 850 });
  await page.goto(server.url + deskPaths.booking(id));
  await see(page, '1 addendum');
  await inspect(page, 'notes-booking');
});
