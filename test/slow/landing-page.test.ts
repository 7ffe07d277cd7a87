import { expect, test } from 'vitest';
import { book, logIn, typeCard } from '../support/booking-steps';
import { booking, inFrame } from '../support/embedding';
import { heading, inspect, press, see } from '../support/screen';
import { heard, openServer, openSite } from '../support/site';

const menu = (attributes = '') => `<wellness-services code="demo" ${attributes}></wellness-services>`;
const times = '<wellness-next-available code="demo" service-id="myers-cocktail"></wellness-next-available>';

test('a time from the landing page is booked in the pop-up, and both elements show the choice', async () => {
  const page = await openSite(await openServer(), times + menu() + booking('display="popup"'));
  const time = page.locator('wellness-next-available [part~=time]');
  await time.first().waitFor();
  expect(await time.count()).toBe(4);
  await inspect(page, 'small-elements');

  await time.last().click();
  await heading(page, 'Log in or sign up').waitFor();
  expect(await heard(page, 'selected')).toEqual([{ name: 'selected', choice: 'time' }]);
  expect(await page.locator('wellness-services [part~=selected]').textContent()).toContain('Myers’ Cocktail');
  const chosen = await page.locator('wellness-next-available [part~=selected] b').textContent();
  await logIn(page);
  await typeCard(page);
  await book(page);
  await see(page.locator('wellness-booking'), chosen);
});

test('an isolated booking element is told of the choice too', async () => {
  const page = await openSite(await openServer(), times + booking('isolated routing="hash"'));
  await page.locator('[part~=time]').first().click();
  await heading(inFrame(page), 'Log in or sign up').waitFor();
  await see(inFrame(page), 'Myers’ Cocktail');
});

test('with no booking element, no booking code loads, and a press leads to the booking page', async () => {
  const server = await openServer();
  const chunks = [];
  const page = await openSite(server, menu('category-id="iv-therapy"'), {
    before: (tab) => tab.on('request', (request) => chunks.push(request.url())),
  });
  await see(page, 'Myers’ Cocktail');
  expect(await page.getByText('Vitamin B12 Shot').count()).toBe(0);
  expect(chunks.filter((url) => /\/embed\/(client|booking|visit-steps|checkout-steps)-/.test(url))).toEqual(
    [],
  );

  await page.evaluate(() =>
    addEventListener('wellness-selected', (event) => event.preventDefault(), { once: true }),
  );
  await press(page, /^Myers’ Cocktail/);
  expect(await page.locator('[part~=selected]').count()).toBe(0);

  await press(page, /^Myers’ Cocktail/);
  await page.waitForURL(`${server.url}/**`);
  await press(page, /Book a Facility Service/);
  await press(page, /Downtown Clinic/);
  expect(await page.getByRole('checkbox', { name: /Myers’ Cocktail/ }).isChecked()).toBe(true);
  expect(await page.getByText('Vitamin B12 Shot').count()).toBe(0);
  await inspect(page, 'given-service');
});
