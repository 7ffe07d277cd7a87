import { expect, test } from 'vitest';
import { packagePath } from '../../src/server/platform/package-root';
import { chooseClinic, chooseTime } from '../support/booking-steps';
import { bookVisit, finishBooking, inspectExample, openExample, styleOf } from '../support/example-steps';
import { heading, press, see } from '../support/screen';
import { heard, openServer, openTab, serveSite } from '../support/site';
import { serveFolder } from '../support/static-host';

/** The examples name the address of `npm start`, which becomes this test's server's. */
async function open(name: string) {
  const server = await openServer();
  const rewrite = (body) => String(body).replaceAll('http://127.0.0.1:3000', server.url);
  return openExample(server, await serveFolder(packagePath('examples', name), { rewrite }));
}

test('the plain HTML example books', async () => {
  const page = await open('html');
  await inspectExample(page, 'html');
  await bookVisit(page);
  expect(await heard(page, 'booked')).toMatchObject([{ total: 19900 }]);
});

test('the landing page books a drip from its menu', async () => {
  const page = await open('landing');
  await inspectExample(page, 'landing', 2);
  await press(page, /^Pure Hydration/);
  await chooseClinic(page);
  await press(page, 'Next');
  await chooseTime(page);
  await finishBooking(page, 'Book for $149.00');
  expect(await heard(page, 'booked')).toMatchObject([{ total: 14900 }]);
});

test("the partner's state picker leads to a booking at the partner's discount", async () => {
  const page = await open('partner');
  await inspectExample(page, 'partner');
  await page.getByRole('radio', { name: /Texas/ }).check();
  await press(page, 'Continue');
  await press(page, 'Start booking');
  await bookVisit(page, 'Book for $179.10');
});

test("the agency's two brands keep their own look, language and draft", async () => {
  const page = await open('agency');
  await inspectExample(page, 'agency', 2);
  const [volt, sol] = [page.locator('.volt'), page.locator('.sol')];
  await press(volt, /Book a Facility Service/);
  await volt.getByRole('checkbox', { name: /Pure Hydration/ }).check();
  await sol.getByRole('checkbox', { name: /Myers/ }).check();
  await inspectExample(page, 'agency-chosen', 2);

  async function lookOf(brand) {
    const main = brand.locator('[part~=primary]');
    const styles = ['background-color', 'border-radius', 'font-family'].map((name) => styleOf(main, name));
    return Promise.all([main.textContent(), ...styles]);
  }
  expect(await lookOf(volt)).toEqual(['Next', 'rgb(212, 255, 0)', '0px', expect.stringMatching(/monospace/)]);
  expect(await lookOf(sol)).toEqual(['Siguiente', 'rgb(168, 67, 31)', '22px', 'Georgia, serif']);
  expect(await volt.getByRole('checkbox', { name: /Myers/ }).isChecked()).toBe(false);
});

/** A page, the bundle and the server, each on an origin of its own. */
async function openWithStaticBundle(headers, attributes = '') {
  const server = await openServer();
  const host = await serveFolder(packagePath('dist'), { headers });
  const policy = `default-src 'none'; script-src ${host}; connect-src ${server.url}; img-src ${server.url}; frame-src ${server.url}`;
  const site = await serveSite(
    `<script src="${host}embed/wellness.js" async></script>
    <wellness-booking code="demo" api="${server.url}" ${attributes}></wellness-booking>`,
    { 'Content-Security-Policy': policy },
  );
  const page = await openTab(server);
  await page.goto(site);
  return page;
}

test('the bundle books from a static host, under a strict policy', async () => {
  const page = await openWithStaticBundle({ 'Access-Control-Allow-Origin': '*' });
  await bookVisit(page);
  expect(await heard(page, 'error')).toEqual([]);
});

test('a static host also serves an isolated element', async () => {
  const page = await openWithStaticBundle({ 'Access-Control-Allow-Origin': '*' }, 'isolated');
  await heading(page.frameLocator('iframe'), 'Book an appointment').waitFor();
});

test('a static host that sends no CORS header leaves a message, not a blank', async () => {
  const page = await openWithStaticBundle({});
  await see(page, 'This could not be loaded.');
  expect(await heard(page, 'error')).toContainEqual({ name: 'error', code: 'network.unreachable' });
});
