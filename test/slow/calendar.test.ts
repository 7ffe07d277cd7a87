import { expect, test } from 'vitest';
import { getDeskBooking, moveBooking } from '../../src/contract/desk/bookings';
import { saveClientNote } from '../../src/contract/desk/client-notes';
import { go, openDesk } from '../support/desk-steps';
import { openFullDay } from '../support/full-day';
import { button, heading, inspect, press, see } from '../support/screen';
import { june } from '../support/server-clinic';

const LAPTOP = { width: 1366, height: 850 };

const columnOf = (page, name: string) => page.getByRole('region', { name, exact: true });
const blockOf = (page, visit) => page.locator(`[data-visit="${visit.id}"]`);
const panelOf = (page) => page.getByRole('complementary');

/** Where a time is in a column. */
async function pointAt(page, name: string, time: string) {
  const { x, y, width, height } = await columnOf(page, name).locator('[data-lane]').boundingBox();
  const minute = (june(1, time) - june(1, '00:00')) / 60_000;
  return [x + width / 4, y + (height * (minute + 4)) / 1440];
}

async function drag(page, visit, name: string, time: string, meanwhile?: () => Promise<unknown>) {
  const { x, y } = await blockOf(page, visit).boundingBox();
  await page.mouse.move(x + 20, y + 5);
  await page.mouse.down();
  await page.mouse.move(x + 30, y + 15);
  await page.mouse.move(...(await pointAt(page, name, time)), { steps: 4 });
  await columnOf(page, name).locator('[data-ghost]').waitFor();
  await meanwhile?.();
  await page.mouse.up();
}

async function pick(page, label: string, typed: string, option: RegExp) {
  await panelOf(page).getByRole('combobox', { name: label }).fill(typed);
  await page.getByRole('option', { name: option }).waitFor();
  await page.keyboard.press('Enter');
}

test('a receptionist’s morning', async () => {
  const { server, reception, visits, book } = await openFullDay();
  const [first, late, shot] = [visits['ana 09:00'], visits['ana 10:30'], visits['fay 09:15']];
  await reception.call(saveClientNote, { clientId: first.client.id, kind: 'allergy', text: 'Latex' });
  await server.db
    .updateTable('bookings')
    .set({ isAttending: 1 })
    .where('providerId', 'in', ['ana', 'cal'])
    .execute();
  const stored = ({ id }) => reception.call(getDeskBooking, { id });
  const page = await openDesk(server, 'reception', { viewport: LAPTOP });

  // Eight providers and nine hours are in view.
  await see(page, '33 visits');
  const grid = await page.getByRole('group', { name: 'Calendar' }).boundingBox();
  const lastHead = await columnOf(page, 'Hallie Moreau').getByRole('heading').boundingBox();
  expect(lastHead.x + lastHead.width).toBeLessThanOrEqual(LAPTOP.width);
  expect((await pointAt(page, 'Ana Castillo', '09:00'))[1]).toBeGreaterThan(lastHead.y + lastHead.height);
  expect((await pointAt(page, 'Ana Castillo', '17:55'))[1]).toBeLessThan(grid.y + grid.height);
  expect(await blockOf(page, first).getAttribute('aria-label')).toMatch(
    /Latex.*Confirmed.*\$199\.00 to collect/,
  );

  // The first client arrives, after a slip.
  await blockOf(page, shot).hover();
  await press(page, 'Mark as arrived');
  await press(page, 'Undo');
  await see(page, 'The arrival is undone.');
  await blockOf(page, first).click();
  await press(panelOf(page), 'Mark as arrived');
  await see(page, 'Nora Hale has arrived.');
  await inspect(page, 'desk-calendar-visit');
  await page.keyboard.press('Escape');
  await panelOf(page).waitFor({ state: 'detached' });

  // Somebody phones, and is booked into a gap.
  await page.mouse.click(...(await pointAt(page, 'Cal Whitford', '12:30')));
  await press(panelOf(page), 'Book');
  await see(panelOf(page), 'Please choose a client.');
  await pick(page, 'Client', 'casey', /Casey Morgan/);
  await panelOf(page).getByRole('button', { name: 'Remove (Casey Morgan)' }).waitFor();
  await pick(page, 'Add a service', 'laser', /Laser Hair Removal/);
  await press(page, 'Book for $175.00');
  await see(panelOf(page), 'A room, device or seat that this visit needs is taken then.');
  await inspect(page, 'desk-calendar-book');
  await page.mouse.click(...(await pointAt(page, 'Cal Whitford', '17:00')));
  await page.getByLabel('Book outside the hours').check();
  await press(page, 'Book for $175.00');
  await columnOf(page, 'Cal Whitford')
    .getByRole('button', { name: /^Casey Morgan, Laser Hair Removal, 5:00/ })
    .waitFor();

  // A drag is undone before anybody hears of it.
  await drag(page, late, 'Eli Brandt', '11:30');
  await see(page, /is now Tue, Jun 1, 11:30\sAM with Eli Brandt/);
  await press(page, 'Undo');
  await see(page, 'The visit is back where it was.');
  expect(await stored(late)).toMatchObject({ start: late.start, provider: { id: 'ana' }, isAttending: true });

  // A colleague takes the time while it is in the air.
  await drag(page, late, 'Eli Brandt', '11:30', () => book('eli', '11:30', 'drip'));
  await see(page, 'Not moved. That time is taken');
  await columnOf(page, 'Ana Castillo').locator(blockOf(page, late)).waitFor();
  await blockOf(page, visits['eli 11:30']).waitFor();

  // By keyboard, to before Devi begins.
  await blockOf(page, visits['eli 09:00']).focus();
  for (const key of ['Space', 'ArrowLeft', 'ArrowDown', 'Enter']) await page.keyboard.press(key);
  await press(page.getByRole('dialog'), 'Move anyway');
  await see(page, /is now .*9:15\sAM with Devi Narayan/);

  // A change from elsewhere shows by itself, even of a visit that has been picked up.
  await blockOf(page, shot).press('Space');
  await reception.call(moveBooking, { bookingId: shot.id, start: june(1, '11:30') });
  await page
    .getByRole('button', { name: /Vitamin B12 Shot, 11:30/ })
    .nth(1)
    .waitFor();
  await see(page, 'Somebody else has just changed the visit');
  expect(await page.locator('[data-ghost]').count()).toBe(0);

  // Another service, at another place.
  await blockOf(page, visits['ana 16:00']).click();
  await press(panelOf(page), 'Change');
  await press(page, 'Remove (Myers’ Cocktail)');
  await pick(page, 'Add a service', 'b12', /Vitamin B12/);
  await panelOf(page).getByLabel('Place').selectOption('Uptown Studio');
  await panelOf(page).getByLabel('Provider').selectOption('Gus Amari');
  await panelOf(page).getByLabel('Time').fill('17:00');
  await see(page, 'It was $199.00.');
  await inspect(page, 'desk-calendar-change');
  await press(page, 'Save changes');
  await see(panelOf(page), 'Total $35.00');

  // Fay phones in sick.
  await press(page, /^Fay Lindqvist/);
  await press(page.getByRole('dialog'), 'Save');
  await press(page.getByRole('dialog'), 'Save anyway');
  await press(page, 'Find cover');
  await button(page, 'Move all to whoever is free').waitFor();
  await inspect(page, 'desk-calendar-cover');
  await press(page, 'Move all to whoever is free');
  await see(page, /appointments were moved/);
  await press(panelOf(page), 'Close');

  await page.getByLabel('Columns').selectOption('All rooms');
  await expect.poll(() => columnOf(page, 'Laser').locator('[data-visit]').count()).toBe(5);
  await page.getByLabel('Columns').selectOption('Ana Castillo');
  await press(page, 'Week');
  await columnOf(page, 'Sun, Jun 6').waitFor();
  await inspect(page, 'desk-calendar-week');

  await blockOf(page, first).hover();
  await press(page, 'Check out Nora Hale');
  await heading(page, 'Check out').waitFor();
  await press(page, 'Back');
  await columnOf(page, 'Sun, Jun 6').waitFor();
});

test('on a tablet, a held visit is dragged or springs back, and a slow tap opens it', async () => {
  const { server, visits, book } = await openFullDay();
  const tablet = { width: 1024, hasTouch: true, reducedMotion: 'no-preference' };
  const page = await openDesk(server, 'reception', tablet);
  const screen = await page.context().newCDPSession(page);
  const touch = (type: string, ...points: number[][]) =>
    screen.send('Input.dispatchTouchEvent', { type, touchPoints: points.map(([x, y]) => ({ x, y })) });
  async function hold(name: string, time: string) {
    await touch('touchStart', await pointAt(page, name, time));
    await page.locator('[data-ghost]').waitFor();
  }
  async function carryTo(name: string, time: string) {
    await hold('Ana Castillo', '10:30');
    await touch('touchMove', await pointAt(page, name, time));
    await columnOf(page, name).locator('[data-ghost]').waitFor();
  }
  await see(page, '33 visits');

  await carryTo('Eli Brandt', '11:30');
  await book('eli', '11:30', 'drip');
  await touch('touchEnd');
  await see(page, 'Not moved. That time is taken');
  await page.waitForFunction(() => document.getAnimations().length === 0);

  await carryTo('Cal Whitford', '12:30');
  await touch('touchEnd');
  await see(page, /12:30\sPM with Cal Whitford. They will be told/);

  // The day stays where it is when a heading takes the focus.
  const before = await blockOf(page, visits['ana 09:00']).boundingBox();
  await button(page, /^Fay Lindqvist/).focus();
  expect(await blockOf(page, visits['ana 09:00']).boundingBox()).toEqual(before);

  await hold('Ana Castillo', '09:00');
  await touch('touchEnd');
  await heading(panelOf(page), 'Nora Hale').waitFor();
});

test('a nurse’s phone has her day, directions, and On my way', async () => {
  const { server, reception, visits } = await openFullDay();
  await server.db
    .updateTable('staff')
    .set({ roles: '["provider"]', providerId: 'hal' })
    .where('id', '=', reception.id)
    .execute();
  const page = await openDesk(server, 'reception', { width: 375 });
  await see(page, '3 visits');
  const stop = page.getByRole('listitem').first();
  expect(await stop.getByRole('link', { name: 'Directions' }).getAttribute('href')).toContain(
    'destination=1%20Example%20Street%2C%20New%20York',
  );
  await inspect(page, 'desk-calendar-nurse');
  await press(stop, 'On my way');
  await see(stop, 'On the way');
  expect((await server.outbox(visits['hal 09:00'].client.email)).at(-1).subject).toBe(
    'Linden Medical Spa is on the way',
  );

  await stop.getByRole('button').first().click();
  await see(page, 'Open the full booking');
  await page.goBack();
  await go(page, 'Hours');
  await heading(page, 'Hours').waitFor();
});
