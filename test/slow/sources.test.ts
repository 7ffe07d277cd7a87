import { expect, test } from 'vitest';
import { deskPaths } from '../../src/contract/desk/paths';
import {
  acceptRequirements,
  book,
  chooseClinic,
  chooseService,
  chooseTime,
  chooseVisit,
  logIn,
  typeCard,
} from '../support/booking-steps';
import { openDesk } from '../support/desk-steps';
import { booking, inFrame } from '../support/embedding';
import { heading, inspect, press } from '../support/screen';
import { openServer, openTab, scriptOf, serveSite } from '../support/site';

const QUERY = '?utm_source=instagram&utm_medium=paid&utm_campaign=June+glow';
const FROM_AN_AD = { referer: 'http://www.social.example/posts/7?user=pat' };
const kept = { source: 'instagram', medium: 'paid', campaign: 'June glow', site: 'social.example' };

const sourcesOf = async (server) =>
  (await server.db.selectFrom('bookings').select('cameFrom').where('cameFrom', 'like', '{"%').execute()).map(
    ({ cameFrom }) => JSON.parse(cameFrom),
  );

async function totalsOf(server) {
  const rows = await server.db.selectFrom('stepCounts').selectAll().execute();
  return Object.fromEntries(rows.map(({ step, visitors }) => [step, visitors]));
}

const once = (...steps: string[]) => Object.fromEntries(steps.map((step) => [step, 1]));
const everyStep = once('opened', 'kind', 'facility', 'services', 'time', 'sign-in', 'checkout', 'booked');

test('a source outlives other pages, an isolated pop-up, a sign-in and a hosted checkout, and the desk reports it', async () => {
  const server = await openServer();
  const page = await openTab(server);
  const site = await serveSite(scriptOf(server) + booking('isolated display="popup"'));
  await page.goto(site + QUERY, FROM_AN_AD);
  await page.waitForFunction(() => sessionStorage.getItem('wellness::source'));
  await page.goto(`${site}prices`);
  expect(await totalsOf(server)).toEqual({});

  const screens = inFrame(page);
  await press(page, 'Book an appointment');
  await chooseVisit(screens);
  await logIn(screens);
  await screens.getByRole('radio', { name: /Pay over time/ }).check();
  await acceptRequirements(screens);
  await press(screens, 'Continue to pay $199.00');
  await press(page, 'Approve payment');
  await heading(screens, 'Your booking is confirmed').waitFor();
  expect(await sourcesOf(server)).toEqual([kept]);
  await expect.poll(() => totalsOf(server)).toEqual(everyStep);

  const desk = await openDesk(server, 'admin', { path: `${deskPaths.reports}?report=sources` });
  await desk.getByRole('row', { name: /june glow instagram paid 1 0/ }).waitFor();
  await desk.getByRole('row', { name: /Checkout 1 100\.0%/ }).waitFor();
  await inspect(desk, 'desk-report-sources');
});

test('on a standalone page, going back and reloading count no step twice, and lose no source', async () => {
  const server = await openServer();
  const page = await openTab(server);
  // The tab's test clock hides the browser's own record of the address that was opened.
  await page.addInitScript(() => {
    const name = location.href;
    performance.getEntriesByType = () => [{ name }];
  });
  await page.goto(`${server.url}/widget-business/demo${QUERY}`, FROM_AN_AD);
  await chooseClinic(page);
  await chooseService(page);
  await expect.poll(() => totalsOf(server)).toMatchObject(once('time'));
  await page.goBack();
  await page.reload();
  expect(page.url()).not.toContain('utm_');
  await press(page, 'Next');
  await chooseTime(page);
  await logIn(page);
  await typeCard(page);
  await book(page);
  expect(await sourcesOf(server)).toEqual([kept]);
  await expect.poll(() => totalsOf(server)).toEqual(everyStep);
  expect(await page.context().cookies()).toEqual([]);
});

test('a step is counted from another site with no preflight, and a small element hands the source on', async () => {
  const server = await openServer();
  const page = await openTab(server);
  const counted = page.waitForRequest(/CountSteps/);
  await page.goto((await serveSite(scriptOf(server) + booking())) + QUERY, FROM_AN_AD);
  const headers = (await counted).headers();
  expect(headers['content-type']).toMatch(/^text\/plain/);
  expect(Object.keys(headers).join()).not.toMatch(/x-|authorization|cookie/);

  const bare = await serveSite(scriptOf(server));
  await page.goto(bare + QUERY, FROM_AN_AD);
  await page.waitForFunction(() => sessionStorage.getItem('wellness::source'));
  await page.goto(`${bare}about`);
  await page.goto(`${bare}prices`);
  await page
    .locator('main')
    .evaluate((main) => main.insertAdjacentHTML('beforeend', '<wellness-services code="demo">'));
  const handed = page.waitForRequest(/widget-business/);
  await page.getByRole('button', { name: /Myers/ }).click();
  expect((await handed).url()).toContain(`${QUERY.slice(1)}&utm_referrer=www.social.example`);
  await heading(page, 'Book an appointment').waitFor();

  const landing = await serveSite(`${scriptOf(server)}<wellness-services code="demo"></wellness-services>`);
  await page.goto(landing + QUERY, FROM_AN_AD);
  const left = page.waitForRequest(/widget-business/);
  await page.getByRole('button', { name: /Myers/ }).click();
  expect((await left).url()).toContain(`${QUERY.slice(1)}&utm_referrer=www.social.example`);
});
