import { expect, test } from 'vitest';
import {
  book,
  chooseClinic,
  chooseService,
  chooseTime,
  chooseVisit,
  logIn,
  typeCard,
} from '../support/booking-steps';
import { button, heading, inspect, see, widths } from '../support/screen';
import { openServer, openSite, openTab } from '../support/site';

async function open(path: string, options = {}) {
  const server = await openServer();
  const page = await openTab(server, options);
  await page.goto(server.url + path);
  return { server, page };
}

test("the browser's Back, Forward and reload each keep the client's place", async () => {
  const { page } = await open('/widget-business/demo');
  await chooseClinic(page);
  await chooseService(page);
  await chooseTime(page);

  await page.reload();
  await heading(page, 'Log in or sign up').waitFor();
  await page.goBack();
  expect(await button(page, /^10:00.*June 3/).getAttribute('aria-current')).toBe('true');
  await page.goBack();
  expect(await page.getByRole('checkbox', { name: /Myers/ }).isChecked()).toBe(true);
  await page.goForward();
  await heading(page, 'Choose a time').waitFor();
  expect(await page.title()).toBe('Juniper Wellness Austin');
});

test('an embed resumes at the first step with something missing, until a day has passed', async () => {
  const server = await openServer();
  const page = await openSite(server);
  await chooseClinic(page);
  await chooseService(page);
  await page.reload();
  await heading(page, 'Choose a time').waitFor();

  await page.clock.setSystemTime(server.clock.now() + 25 * 3_600_000);
  await page.reload();
  await heading(page, 'Book an appointment').waitFor();
});

test('the query preselects a service and a facility, and says when it cannot', async () => {
  const { server, page } = await open('/widget-business/demo?serviceids=hydration,b12-shot&facilityid=south');
  await see(page.locator('[part=summary]'), 'Pure Hydration');
  await see(page.locator('[part=summary]'), 'South Austin Studio');

  await page.goto(`${server.url}/widget-business/demo?serviceids=404`);
  await see(page, 'That service is not available.');
  await page.goto(`${server.url}/widget-business/demo?facilityid=404`);
  await see(page, 'Facility not found.');
  await page.goto(`${server.url}/widget-business/demo?serviceids=weight-loss`);
  await heading(page, 'Weight-Loss Program').waitFor();
});

test('the link in a confirmation opens that booking on another device, after a sign-in', async () => {
  const server = await openServer();
  const visit = { kind: 'facility', facilityId: 'downtown', lines: [{ id: 'hydration', quantity: 1 }] };
  const { reference } = await (await server.signIn('client@example.com')).book({
    visit,
    start: Date.parse('2027-06-10T16:00Z'),
  });
  const [link] = /http\S+booking-detail\S+/.exec((await server.outbox('client@example.com')).at(-1).text);

  const owner = await openTab(server);
  await owner.goto(link);
  await logIn(owner);
  await see(owner, reference);

  const stranger = await openTab(server);
  await stranger.goto(link);
  await logIn(stranger, 'member@example.com');
  await heading(stranger, 'We could not find that').waitFor();
});

test("our own page follows the browser's language, until the client chooses another", async () => {
  const { page } = await open('/widget-business/demo', { locale: 'pt-BR' });
  await page.getByRole('combobox', { name: 'Idioma' }).selectOption('Français');
  await page.getByRole('combobox', { name: 'Langue' }).waitFor();
  await page.reload();
  await page.getByRole('combobox', { name: 'Langue' }).waitFor();
  expect(await page.locator('html').getAttribute('lang')).toBe('fr');
});

test('each error route says what is wrong', async () => {
  const { server, page } = await open('/widget');
  await heading(page, 'No business is set').waitFor();
  for (const [path, title] of Object.entries({
    '/no/such/page': 'This link is not working',
    '/error/error-v4': 'Nothing left to do here.',
    '/widget-business/nobody': 'This link is not working',
    '/widget/404?code=demo': 'We could not find that',
    '/widget/401': 'Please log in again',
    '/widget/no-such-screen': 'This link is not working',
    '/widget-verifyMobileMedIvBusiness/demo-az': 'This business does not offer mobile services',
    '/widget-verifyMobileMedIvBusiness/demo/biotin-shot': 'That service is not offered as a mobile service',
    '/widget-verifyMobileMedIvBusiness/demo/hydration': 'Where should we come?',
  })) {
    await page.goto(server.url + path);
    await heading(page, title).waitFor();
  }
});

test.each(widths)('at %i px, the demo site books with its own widget', async (width) => {
  const { page } = await open('/demo', { width });
  await heading(page, 'Book an appointment').waitFor();
  await inspect(page, 'demo-site');
  await chooseVisit(page);
  await logIn(page);
  await typeCard(page);
  await book(page);
});

test.each([
  ['es', 'dark'],
  ['fr', 'light'],
  ['pt', 'dark'],
])('every step of a booking reads in %s at 320 px, in the %s theme', async (language, theme) => {
  const server = await openServer();
  const page = await openSite(
    server,
    `<wellness-booking code="demo" lang="${language}" theme="${theme}"></wellness-booking>`,
    { width: 320 },
  );
  async function pass(step, part = 'primary') {
    await page.waitForFunction((name) => window.heard.at(-1)?.step === name, step);
    await page.locator(`[part~=${part}]`).first().waitFor();
    await inspect(page, `${language}-${step}`);
    expect(await page.locator('form').innerText()).not.toMatch(/[a-z]{2}\.[a-z]{2}|\{\{| the /);
    await page.locator(`[part~=${part}]`).first().click();
  }

  await pass('kind', 'choice');
  await pass('facility', 'choice');
  await page.locator('[name=service]').first().check();
  await pass('services');
  await pass('time', 'time');
  await page.locator('[name=email]').fill('member@example.com');
  await pass('sign-in');
  await page.locator('[name=code]').waitFor();
  await page.locator('[name=code]').fill(await server.signInCode('member@example.com'));
  await page.locator('[name=requirements]').check();
  await pass('checkout');
  await pass('confirmation');
  expect((await server.outbox('member@example.com')).at(-1).html).toContain(`lang="${language}"`);
});
