import { expect, test } from 'vitest';
import { acceptRequirements, book, chooseVisit, logIn } from '../support/booking-steps';
import { booking } from '../support/embedding';
import { heading, press, see } from '../support/screen';
import { openServer, openSite } from '../support/site';

const phone = { width: 375 };
const summary = (page) => page.locator('wellness-booking [part=summary]');

test('another service, chosen on a service-id snippet, outlasts a reload', async () => {
  const page = await openSite(await openServer(), booking('routing="hash" service-id="b12-shot"'));
  await press(page, 'Choose another service');
  await chooseVisit(page);
  await heading(page, 'Log in or sign up').waitFor();
  await page.reload();
  await heading(page, 'Log in or sign up').waitFor();
  await expect.poll(() => summary(page).textContent()).toMatch(/Myers.*10:00/);
});

test('another place, chosen on a facility-id snippet, outlasts a reload', async () => {
  const times = '<wellness-next-available code="demo" service-id="myers-cocktail"></wellness-next-available>';
  const page = await openSite(await openServer(), times + booking('routing="hash" facility-id="south"'));
  await page.locator('wellness-next-available [part~=time]').first().click();
  await heading(page, 'Log in or sign up').waitFor();
  await page.reload();
  await heading(page, 'Log in or sign up').waitFor();
  await expect.poll(() => summary(page).textContent()).toMatch(/Downtown.*9:00/);
});

test('Back from Book again offers it again', async () => {
  const page = await openSite(await openServer(), booking('routing="hash"'), phone);
  await chooseVisit(page);
  await logIn(page, 'member@example.com');
  await book(page);
  await press(page, 'Book another appointment');
  await page.locator('[part~=again]').click();
  await heading(page, 'Choose a time').waitFor();
  await page.goBack();
  await heading(page, 'Book an appointment').waitFor();
  await expect.poll(() => page.locator('[part~=again]').count()).toBe(1);
});

test('a double press on Book stays on the confirmation', async () => {
  const page = await openSite(await openServer(), booking('routing="hash"'), phone);
  await chooseVisit(page);
  await logIn(page, 'member@example.com');
  await acceptRequirements(page);
  await press(page, /^Book for/);
  await see(page, 'Your booking is confirmed');
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  expect(page.url()).toContain('/confirmation/');
});
