import { expect, test } from 'vitest';
import {
  acceptRequirements,
  addNote,
  applyCode,
  book,
  chooseService,
  chooseTime,
  chooseVisit,
  logIn,
  typeCard,
} from '../support/booking-steps';
import { booking } from '../support/embedding';
import { button, heading, inspect, press, see } from '../support/screen';
import { openServer, openSite, openTab } from '../support/site';

const phone = { viewport: { width: 390, height: 800 } };

/** Counts real presses, and not the clicks that a label passes on to its control. */
async function countPresses(page) {
  await page.evaluate(() => {
    window.presses = 0;
    addEventListener('pointerdown', () => window.presses++);
  });
  return () => page.evaluate(() => window.presses);
}

const isAboveActionBar = (locator) =>
  locator.evaluate((node) => node.getBoundingClientRect().bottom <= innerHeight - 69);

test('five presses reach the sign-in, and four book the same again on one screen', async () => {
  const server = await openServer();
  const page = await openTab(server, phone);
  await page.goto(`${server.url}/widget-business/demo`);
  let presses = await countPresses(page);

  await press(page, /Book a Facility Service/);
  await press(page, /Downtown Clinic/);
  await chooseService(page);
  expect(await isAboveActionBar(page.locator('[part~=time]').first())).toBe(true);
  await page.locator('[part~=time]').last().click();
  await heading(page, 'Log in or sign up').waitFor();
  expect(await presses()).toBe(5);

  await page.getByLabel('Stay logged in').check();
  await logIn(page);
  await typeCard(page);
  await book(page);

  const tab = await page.context().newPage();
  await tab.goto(`${server.url}/widget-business/demo`);
  await see(tab, 'Your next visit');
  await inspect(tab, 'again');
  presses = await countPresses(tab);
  await tab.locator('[part~=again]').click();
  await tab.locator('[part~=time]').first().click();
  await see(tab, 'Visa •••• 1111');
  await acceptRequirements(tab);
  await inspect(tab, 'checkout-saved-card');
  expect(await tab.evaluate(() => document.documentElement.scrollHeight)).toBeLessThanOrEqual(800);
  await press(tab, 'Book for $199.00');
  await heading(tab, 'Your booking is confirmed').waitFor();
  expect(await presses()).toBe(4);
});

test('a reload or Back on any step loses nothing', async () => {
  const server = await openServer();
  const page = await openSite(server, booking('routing="hash"'), phone);
  /** Reloads, goes back and forward again, and checks the screen each time. */
  async function survives(title: string, check = async () => {}) {
    for (const move of [() => page.reload(), () => page.goBack().then(() => page.goForward())]) {
      await heading(page, title).waitFor();
      await move();
      await heading(page, title).waitFor();
      await check();
    }
  }
  const holds = (label: string, value: string) => () =>
    expect.poll(() => page.getByLabel(label).first().inputValue()).toBe(value);

  await press(page, /Book a Mobile Service/);
  await page.getByLabel('Street').fill('1100 Congress Ave');
  await survives('Where should we come?', holds('Street', '1100 Congress Ave'));
  await page.getByLabel('City').fill('Austin');
  await page.getByLabel('State', { exact: true }).fill('TX');
  await page.getByLabel('ZIP').fill('78701');
  await press(page, 'Next');

  const service = page.getByRole('checkbox', { name: /Myers’ Cocktail/ });
  await service.check();
  await survives('Choose your services', async () => expect(await service.isChecked()).toBe(true));
  await press(page, 'Next');
  await survives('Choose a time');
  await chooseTime(page, 3, '2:00 PM');

  await page.getByLabel('Email', { exact: true }).fill('member@example.com');
  await survives('Log in or sign up', holds('Email', 'member@example.com'));
  await press(page, 'Email me a code');
  await survives('Check your email', () => see(page, 'member@example.com'));
  await page.getByLabel('Code').fill(await server.signInCode('member@example.com'));

  await press(page, /Use credits/);
  await page.getByLabel('Credits to use').first().fill('1');
  await page.keyboard.press('Enter');
  await see(page, 'Membership credits');
  await applyCode(page, 'HYDRATE20');
  await see(page, 'Promo code applied.');
  await press(page, 'Add a tip');
  await page.getByRole('radio', { name: '10%' }).check();
  await see(page, /^Tip$/);
  await acceptRequirements(page);
  await inspect(page, 'checkout-extras');
  const price = await button(page, /^Book for/).textContent();
  await addNote(page, 'The gate code is 4471.');
  await survives('Secure checkout', async () => {
    await button(page, price).waitFor();
    await holds('Note for your provider', 'The gate code is 4471.')();
  });
  expect(await page.evaluate(() => JSON.stringify([localStorage, sessionStorage]))).not.toContain(
    'gate code',
  );
  expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toContain('Congress');

  await press(page, price);
  await heading(page, 'Your booking is confirmed').waitFor();
  await see(page, '1100 Congress Ave');
  expect(await page.evaluate(() => sessionStorage.getItem('wellness:demo'))).toBeNull();
});

test('the links in a booking’s mail confirm, move and cancel it with no sign-in', async () => {
  const server = await openServer();
  const page = await openSite(server);
  await chooseVisit(page, { day: 9 });
  await logIn(page);
  await typeCard(page);
  await book(page);
  const { text } = (await server.outbox('client@example.com')).at(-1);
  const linkTo = (act: string) => text.match(new RegExp(`http\\S+/widget/visit/${act}\\S+`))[0];

  const tab = await openTab(server, phone);
  await tab.goto(linkTo('confirm'));
  await see(tab, 'Wednesday, June 9');
  expect(await tab.getByText('Myers').count()).toBe(0);
  await inspect(tab, 'visit-link');
  await press(tab, 'Confirm that I am coming');
  await see(tab, 'The clinic knows that you are coming.');

  await tab.goto(linkTo('move'));
  await chooseTime(tab, 10, '11:00 AM');
  await inspect(tab, 'visit-link-move');
  await press(tab, 'Reschedule');
  await see(tab, 'Thursday, June 10, 2027');

  await press(tab, 'Cancel booking');
  await see(tab, 'Cancelling now is free.');
  await tab.reload();
  await press(tab, 'Cancel booking');
  await see(tab, /^Cancelled$/);

  await tab.goto(`${linkTo('confirm').slice(0, -3)}abc`);
  await heading(tab, 'This link is not working').waitFor();
});
