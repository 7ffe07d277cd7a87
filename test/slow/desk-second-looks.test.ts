import { expect, test } from 'vitest';
import { deskPaths } from '../../src/contract/desk/paths';
import { openDesk } from '../support/desk-steps';
import { button, press, see } from '../support/screen';
import { sign } from '../support/server-forms';
import { inAustin } from '../support/server-virtual';
import { completeVisit, refundBooking } from '../support/server-visits';
import { openServer } from '../support/site';

test('a refund by hand looks again after a colleague’s card refund, and keeps its amount', async () => {
  const server = await openServer();
  const client = await server.newClient();
  await sign(client, 'medicalConsent');
  const { id } = await client.book({
    visit: { kind: 'facility', facilityId: 'downtown', lines: [{ id: 'myers-cocktail', quantity: 1 }] },
    start: inAustin(1, '13:00'),
    payment: await client.addCard(),
  });
  await completeVisit(server.context, id);
  const page = await openDesk(server, 'admin', { path: deskPaths.booking(id) });
  await press(page, 'Refund');
  await page.getByLabel('Amount').fill('40');
  await page.getByLabel('We are returning').check();
  await refundBooking(server.context, id, 3000);
  await press(page.getByRole('dialog'), 'Refund');
  await see(page, /\$30(\.00)? has been refunded or is on its way/);
  expect(await page.getByLabel('Amount').inputValue()).toBe('40');
});

test('a double click on Save does not answer the question about overnight hours', async () => {
  const page = await openDesk(await openServer(), 'reception', { path: deskPaths.hours });
  await press(page, /^(Add|Set|Change).*(hours|day|date)/i);
  const dialog = page.getByRole('dialog');
  await dialog.getByLabel('Date').fill('2027-06-15');
  await dialog.locator('[name=opens0]').fill('09:00');
  await dialog.locator('[name=closes0]').fill('05:00');
  await button(dialog, 'Save').dblclick();
  await page.waitForTimeout(700);
  expect(await dialog.getByRole('alert').count()).toBe(1);
});
