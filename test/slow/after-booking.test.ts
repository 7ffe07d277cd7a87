import { readFile } from 'node:fs/promises';
import { expect, test } from 'vitest';
import { book, chooseTime, chooseVisit, logIn, logInFromHeader, typeCard } from '../support/booking-steps';
import { button, follow, heading, inspect, press, see, widths } from '../support/screen';
import { demoFile } from '../support/server';
import { cardPayments, heard, openServer, openSite } from '../support/site';

test.each(widths)(
  'at %i px, a client reschedules, then cancels late and sees the fee first',
  async (width) => {
    const server = await openServer();
    const page = await openSite(server, undefined, { width });
    await chooseVisit(page);
    await logIn(page);
    await typeCard(page);
    await book(page);

    await press(page, 'Reschedule');
    await chooseTime(page, 4, '11:00 AM');
    await inspect(page, 'reschedule');
    await press(page, 'Reschedule');
    await see(page, /Your appointment is now Fri, Jun 4.*11:00/);

    const download = page.waitForEvent('download');
    await press(page, 'Add to calendar');
    expect(await readFile(await (await download).path(), 'utf8')).toContain('DTSTART:20270604T160000Z');

    await press(page, 'Cancel booking');
    await see(page, 'Cancelling now is free.');
    server.clock.set('2027-06-04T12:00:00Z');
    await press(page, 'Cancel booking');
    await see(page, 'Cancelling now costs $99.50');
    await inspect(page, 'cancel');
    await press(page, 'Cancel for $99.50');
    await see(page, /Not charged\s*−\$99\.50\s*Cancellation fee\s*\$99\.50/);
    await inspect(page, 'cancelled');
    expect(await heard(page, 'cancelled')).toMatchObject([{ fee: 9950 }]);
    expect((await cardPayments(server)).filter(({ state }) => state === 'captured')).toMatchObject([
      { amount: 9950 },
    ]);

    const receipt = page.waitForEvent('download');
    await press(page, 'Receipt');
    expect(await readFile(await (await receipt).path(), 'latin1')).toMatch(/^%PDF/);

    await press(page, 'Rebook');
    await heading(page, 'Choose a time').waitFor();
  },
);

test.each(widths)(
  'at %i px, a client joins and cancels a membership, and joins the reward club',
  async (width) => {
    const server = await openServer();
    const page = await openSite(server, undefined, { width });
    await logInFromHeader(page);
    await see(page, 'No appointments yet');
    await inspect(page, 'no-appointments');
    await follow(page, 'Memberships');
    await button(page, 'Join Monthly Drip').waitFor();
    await inspect(page, 'memberships');

    await press(page, 'Join Monthly Drip');
    await typeCard(page);
    await inspect(page, 'join');
    await press(page, 'Pay $179.00');
    await see(page, 'Renews on Jul 1, 2027');
    await press(page, 'Join Juniper Circle');
    await see(page, '1 complimentary IV is left');
    await inspect(page, 'member');

    await press(page, 'Cancel membership');
    await press(page.getByRole('dialog'), 'Cancel membership');
    await see(page, 'You can use what is left until Jul 1, 2027.');
  },
);

test('appointments are searched, filtered and paged', async () => {
  const file = demoFile();
  file.businesses[0].scheduling.maxUpcoming = 12;
  const server = await openServer({ file });
  const client = await server.signIn('client@example.com');
  for (let day = 10; day < 22; day++) {
    const id = day === 21 ? 'b12-shot' : 'hydration';
    await client.book({
      visit: { kind: 'facility', facilityId: 'downtown', lines: [{ id, quantity: 1 }] },
      start: Date.parse(`2027-06-${day}T16:00Z`),
    });
  }
  const page = await openSite(server, '<wellness-appointments code="demo"></wellness-appointments>');
  await logIn(page);
  const cards = () => page.getByRole('listitem').count();

  await see(page, 'Rows 1 to 10 of 12');
  await press(page, 'Next page');
  await expect.poll(cards).toBe(2);
  await page.getByLabel('Search').fill('b12');
  await expect.poll(cards).toBe(1);
  await press(page, 'Filters');
  const heights = page.locator('form').locator('input, select');
  expect(
    await heights.evaluateAll((all) => all.map(({ type, offsetHeight }) => `${type} ${offsetHeight}`)),
  ).toEqual(['search 44', 'select-one 44', 'date 44', 'date 44']);
  await page.getByLabel('Status').selectOption('Cancelled');
  await see(page, 'No appointments match');
  await inspect(page, 'filters');
});
