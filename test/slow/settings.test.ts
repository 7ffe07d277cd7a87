import { expect, test } from 'vitest';
import { deskPaths } from '../../src/contract/desk/paths';
import { go, openDesk } from '../support/desk-steps';
import { button, inspect, press, see } from '../support/screen';
import { inAustin } from '../support/server-virtual';
import { openServer } from '../support/site';

async function openSettings(name, server?) {
  server ??= await openServer();
  const page = await openDesk(server, 'admin', { path: deskPaths.settings(name) });
  return { server, page, business: () => server.context.catalogs.business('demo') };
}

const open = (page, name) => page.getByRole('button', { name, expanded: false }).first().click();
const field = (page, label) => page.getByLabel(label, { exact: true });

async function save(page) {
  await press(page, 'Save');
  await see(page, 'Saved, and in force now');
}

test.each([
  ['clinic'],
  ['website'],
  ['places', /^Downtown/],
  ['providers', /^Maya/],
  ['policies'],
  ['services', /^Myers/],
  ['virtual-care', /^Weight/],
  ['offers', /^Wellness Credits/],
  ['affiliates', /@example/],
  ['businesses'],
])('the page for %s can be used by everybody', async (name, item) => {
  const { page } = await openSettings(name);
  await button(page, 'Save').waitFor();
  if (item) await open(page, item);
  await inspect(page, `settings-${name}`);
});

test('a mistake is named beside its field, and what was typed outlasts it and a reload', async () => {
  const { page, business } = await openSettings('services');
  await press(page, 'Add a service');
  await field(page, 'Name').fill('Glow Facial');
  await page.getByRole('radio', { name: 'Spanish' }).first().check();
  await field(page, 'Name').fill('Facial luminoso');
  await page.getByLabel(/^Price \(/).fill('ninety');
  await page.reload();
  await press(page, 'Save');
  await button(page, /Glow Facial › Price \(USD\): Enter an amount/).waitFor();
  expect(await page.getByLabel(/^Price \(/).inputValue()).toBe('ninety');
  await inspect(page, 'settings-mistake');

  await page.getByLabel(/^Price \(/).fill('$1,090.50');
  await save(page);
  expect((await business()).services.at(-1)).toMatchObject({
    key: 'glow-facial',
    name: { en: 'Glow Facial', es: 'Facial luminoso' },
    price: 109_050,
  });
});

test('a closure names the booking in its way before it is saved', async () => {
  const { server, page, business } = await openSettings('places');
  const visit = { kind: 'facility', facilityId: 'downtown', lines: [{ id: 'hydration', quantity: 1 }] };
  const { reference } = await (await server.newClient()).book({ visit, start: inAustin(8) });
  await open(page, /^Downtown/);
  const closed = page.getByRole('group', { name: 'Days when this place is closed' });
  await press(closed, 'Add a closure');
  await closed.getByLabel('First day').fill('2027-06-07');
  await closed.getByLabel('Last day').fill('2027-06-01');
  await page.reload();
  await press(page, 'Save');
  await button(page, /A last day cannot come before the first/).waitFor();
  expect(await closed.getByLabel('First day').inputValue()).toBe('2027-06-07');
  expect(await closed.getByLabel('Last day').inputValue()).toBe('2027-06-01');
  await inspect(page, 'settings-closure');
  await closed.getByLabel('Last day').fill('2027-06-09');
  await press(page, 'Save');
  await page.getByRole('dialog').getByRole('link', { name: reference }).waitFor();
  await inspect(page, 'settings-affected');
  expect((await business()).facilities[0].holidays).toEqual([]);

  await press(page, 'Save anyway');
  await see(page, 'Saved, and in force now');
  expect((await business()).facilities[0].holidays).toEqual(['2027-06-07', '2027-06-08', '2027-06-09']);
});

test('two admins keep each other’s changes, and are told when they changed the same thing', async () => {
  const { server, page: first, business } = await openSettings('policies');
  const { page: second } = await openSettings('policies', server);
  await field(second, 'Remind (hours before)').fill('36');
  await field(second, 'Book up to (days ahead)').fill('45');
  await field(first, 'Remind (hours before)').fill('48');
  await field(first, 'Least notice (minutes)').fill('30');
  await save(first);

  await press(second, 'Save');
  await button(second, /Remind \(hours before\): Somebody else changed this/).waitFor();
  // The second half of a slow double click is no answer.
  await button(second, 'Save').hover();
  await second.mouse.down({ clickCount: 2 });
  await second.mouse.up({ clickCount: 2 });
  await second.waitForTimeout(1000);
  expect((await business()).scheduling.reminderHours).toBe(48);
  await save(second);
  expect((await business()).scheduling).toMatchObject({
    reminderHours: 36,
    horizonDays: 45,
    noticeMinutes: 30,
  });
});

test('hours, order and a logo are set with their own controls', async () => {
  const { page, business } = await openSettings('providers');
  const [first, second] = (await business()).providers.map(({ key }) => key);
  await open(page, /^Maya/);
  const week = page.getByRole('group', { name: /^Weekly hours: Downtown/ });
  await week.getByRole('checkbox', { name: 'Sunday' }).check();
  await week.getByLabel('Sunday, until').first().fill('11:30');
  await press(page, /^Move Maya.* down/);
  await save(page);
  const { providers } = await business();
  expect(providers.slice(0, 2).map(({ key }) => key)).toEqual([second, first]);
  expect(providers[1].hours.downtown[6][0].closes).toBe(11.5 * 60);

  await go(page, 'Clinic and brand');
  const choose = (text) =>
    page
      .locator('input[type=file]')
      .setInputFiles({ name: 'logo.png', mimeType: 'image/png', buffer: Buffer.from(text) });
  await choose('Not a picture');
  await see(page, 'This file is not a PNG, JPEG, WebP or SVG picture.');
  const { logo } = await business();
  await choose('<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle r="4"/></svg>');
  await save(page);
  expect((await business()).logo).not.toBe(logo);
});

test('a new place takes the time zone of its state, and the Check page points out another', async () => {
  const { server, page, business } = await openSettings('places');
  await press(page, 'Add a place');
  const typed = {
    Name: 'Foothills',
    'Street address': '1 Example Street',
    City: 'Denver',
    'ZIP code': '80202',
  };
  for (const [label, value] of Object.entries(typed)) await field(page, label).first().fill(value);
  const zone = page.getByLabel(/^Time zone/);
  expect(await zone.inputValue()).toBe('');
  await field(page, 'State').selectOption('CO');
  expect(await zone.inputValue()).toBe('America/Denver');
  await save(page);
  expect((await business()).facilities.at(-1)).toMatchObject({
    name: 'Foothills',
    timeZone: 'America/Denver',
  });

  await page.reload();
  await open(page, /^Foothills/);
  await zone.selectOption('');
  await save(page);
  await page.goto(server.url + deskPaths.settings('check'));
  await see(page, 'This place is in Colorado, but its time zone is America/Chicago.');
  await inspect(page, 'settings-check-zone');
});

test('call-outs are switched off with their hours, and what is still in use is named', async () => {
  const { page, business } = await openSettings('places');
  await page.getByLabel('We go to clients’ addresses').uncheck();
  await see(page, 'Saving also removes providers’ hours for call-outs.');
  await save(page);
  expect((await business()).providers.filter(({ hours }) => hours.callOuts)).toEqual([]);

  await go(page, 'Consultations and programs');
  const { consultations, programs } = await business();
  const { name } = consultations.find(({ key }) => key === programs[0].consultation);
  await open(page, name.en);
  await press(page, `Remove ${name.en}`);
  await press(page, 'Save');
  await see(page, `This still uses “${name.en}”`);
});

test('a shift that ends before it starts is pointed out, and a signature’s usual days are shown', async () => {
  const { page } = await openSettings('providers');
  await open(page, /^Maya/);
  await page.getByLabel('Monday, until').first().fill('05:00');
  await see(page, 'This runs through the night');
  await go(page, 'Services');
  await open(page, /^Myers/);
  await press(page, 'Ask for a form');
  expect(await page.getByLabel('Signature lasts (days)').last().getAttribute('placeholder')).toBe('365');
});

test('the hint on reminders has the form’s width on a phone, and webhooks offer no preview', async () => {
  const { page } = await openSettings('policies');
  await page.setViewportSize({ width: 375, height: 740 });
  expect((await field(page, 'Remind (hours before)').boundingBox()).width).toBeGreaterThan(300);
  await page.getByLabel('Settings pages').first().selectOption('webhooks');
  await button(page, 'Add a webhook').waitFor();
  expect(await button(page, 'Preview').count()).toBe(0);
});
