import { expect, test } from 'vitest';
import { deskPaths } from '../../src/contract/desk/paths';
import { openDesk } from '../support/desk-steps';
import { button, inspect, press, see } from '../support/screen';
import { inAustin } from '../support/server-virtual';
import { openServer } from '../support/site';

// These people are fictional.
const FILE = `Start Time,End Time,First Name,Last Name,Phone,Email,Type,Calendar,Location
"June 10, 2027 10:00 am","June 10, 2027 10:45 am",Noa,Lind,5125550142,noa@example.com,Myers 45,Maya Okafor,Downtown
"June 10, 2027 10:30 am","June 10, 2027 11:15 am",Kit,Marsh,,,Myers 45,Maya Okafor,Downtown
"June 11, 2027 9:00 pm","June 11, 2027 9:45 pm",Kit,Marsh,,,Myers 45,Room 2,Downtown
"May 3, 2027 10:00 am","May 3, 2027 10:45 am",Noa,Lind,,noa@example.com,Gone,Maya Okafor,Downtown`;

test('an admin matches the names in a file of appointments, sees what clashes, and imports the rest', async () => {
  const server = await openServer();
  const page = await openDesk(server, 'admin', { path: deskPaths.settings('import') });
  await page.locator('select[name=kind]').selectOption('appointments');
  await page
    .locator('input[type=file]')
    .setInputFiles({ name: 'visits.csv', mimeType: 'text/csv', buffer: Buffer.from(FILE) });

  await page.getByLabel('Which service is “Myers 45”?').selectOption('myers-cocktail');
  expect(await button(page, 'Import appointments').count()).toBe(0);
  await page.getByLabel('Which provider is “Room 2”?').selectOption('maya-okafor');
  await see(page, /Line 3: Left out\. It overlaps line 2/);
  await inspect(page, 'import-appointments');

  await press(page, 'Import appointments');
  const imported = server.db
    .selectFrom('bookings')
    .select('startsAt')
    .where('idempotencyKey', 'like', 'imported %')
    .orderBy('startsAt');
  await expect
    .poll(() => imported.execute())
    .toEqual([{ startsAt: inAustin(10, '10:00') }, { startsAt: inAustin(11, '21:00') }]);
  await button(page, 'Import appointments').waitFor({ state: 'detached' });
});
