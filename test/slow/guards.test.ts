import { sql } from 'kysely';
import { expect, onTestFinished, test, vi } from 'vitest';
import { tableNames } from '../../src/server/entry/setup/table-names';
import { addNote, book, chooseClinic, chooseService, chooseTime, typeCard } from '../support/booking-steps';
import { openDesk } from '../support/desk-steps';
import { fillIn, typeSignature } from '../support/form-steps';
import { follow, heading, press, see } from '../support/screen';
import { demoFile } from '../support/server';
import { openServer, openSite } from '../support/site';

const MARKUP = '"><img src=x>';
const email = 'li@example.com';
const allergy = `${MARKUP}Sulfonamides`;
const note = `${MARKUP}Needlephobia`;
const question = `${MARKUP}Bruising`;
const card = /4111\D?1111\D?1111\D?1111/;
const secrets = new RegExp(
  `Sulfonamides|Needlephobia|Bruising|219\\W?09\\W?9999|Hiddenlane|1987-01-15|${card.source}`,
  'i',
);

async function fill(page, values) {
  for (const [label, value] of Object.entries(values))
    await page
      .getByLabel(new RegExp(`^${label}`))
      .filter({ visible: true })
      .fill(value);
}

/** Runs in every page and frame, and reports each thing that a host's tracker could read as it is written. */
function eavesdrop() {
  const watch = (owner, method) => {
    const original = owner[method];
    owner[method] = function (...given) {
      window.overheard(JSON.stringify(given), this === sessionStorage);
      return original.apply(this, given);
    };
  };
  watch(Storage.prototype, 'setItem');
  watch(History.prototype, 'pushState');
  watch(History.prototype, 'replaceState');
  addEventListener('message', ({ data }) => window.overheard(JSON.stringify(data)));
}

async function showsAsText(page, ...typed: string[]) {
  for (const words of typed) await page.getByText(words).filter({ visible: true }).first().waitFor();
  for (const frame of page.frames()) expect(await frame.locator('img[src=x]').count()).toBe(0);
}

test('what a client types stays text on every page, and what is private stays out of logs, storage, addresses and events', async () => {
  const logged = [];
  const stderr = vi
    .spyOn(process.stderr, 'write')
    .mockImplementation((line) => logged.push(String(line)) > 0);
  onTestFinished(() => stderr.mockRestore());
  const file = demoFile();
  Object.assign(file.businesses[0], { signUp: 'full', identityCheck: true });
  const server = await openServer({ file, environment: { LOG_LEVEL: 'debug' } });

  const [overheard, inTab, addresses, bodies] = [[], [], [], []];
  const page = await openSite(server, '<wellness-booking code="demo" routing="hash"></wellness-booking>', {
    async before(tab) {
      await tab.exposeFunction('overheard', (words, isForTab) => (isForTab ? inTab : overheard).push(words));
      await tab.addInitScript(eavesdrop);
      tab.on('console', (message) => overheard.push(message.text()));
      tab.on('framenavigated', (frame) => addresses.push(frame.url()));
      tab.on('request', (request) => {
        addresses.push(request.url());
        bodies.push(request.postData());
      });
    },
  });
  const navigate = (path) =>
    page.locator('wellness-booking').evaluate((element, to) => element.navigate(to), path);

  await follow(page, 'Sign up');
  await fill(page, { Email: email });
  await press(page, 'Email me a code');
  await heading(page, 'Check your email').waitFor();
  await fill(page, { Code: await server.signInCode(email) });
  await page.getByRole('radio', { name: 'SSN' }).check();
  await fill(page, { 'First name': MARKUP, 'Last name': 'Quillfeather', Phone: '5125550123' });
  await fill(page, { Month: '1', Day: '15', Year: '1987', 'Social Security': '219-09-9999' });
  await fill(page, { 'Street address': '12 Hiddenlane', City: 'Austin', State: 'Texas', ZIP: '78701' });
  await press(page, 'Continue');

  await chooseClinic(page);
  await chooseService(page, /^NAD/);
  await chooseTime(page, 3, '11:00 AM');
  await heading(page, 'Who is this visit for?').waitFor();
  await press(page, 'Next');
  await see(page, 'Part 1 of 5');
  await fillIn(page, server, 'medicalConsent', { allergies: { yes: true, details: allergy } });
  await typeSignature(page, MARKUP);
  await press(page, 'Sign and save');
  await typeCard(page);
  await addNote(page, note);
  await book(page);

  const { id, clientId } = await server.db.selectFrom('bookings').selectAll().executeTakeFirstOrThrow();
  await navigate(`/widget/my-Appointments/booking-detail/${id}`);
  await showsAsText(page, note);
  await follow(page, 'Profile');
  await showsAsText(page, `${MARKUP} Quillfeather`);

  // A call that fails is the one most likely to be logged with its input.
  await navigate('/widget/support/payment');
  await fill(page, { Detail: question });
  await sql`alter table support_requests rename column message to mislaid`.execute(server.db);
  await Promise.all([page.waitForResponse((reply) => reply.status() === 500), press(page, 'Send request')]);
  await sql`alter table support_requests rename column mislaid to message`.execute(server.db);
  await press(page, 'Send request');
  await heading(page, 'We have your request').waitFor();

  const events = JSON.stringify(await page.evaluate(() => window.heard));
  const stored = JSON.stringify(await page.context().storageState({ indexedDB: true }));
  expect(events).toContain(id);
  expect(overheard.join()).toContain('wellness:demo');
  expect(await page.context().cookies()).toEqual([]);
  for (const [place, words] of Object.entries({ events, stored, overheard, addresses })) {
    expect(String(words), place).not.toMatch(secrets);
    expect(String(words), place).not.toMatch(/Quillfeather|li(@|%40)example/);
  }
  // A tab keeps a half-typed name and email through a reload, until the client is signed in.
  expect(String(inTab)).not.toMatch(secrets);
  expect(await page.evaluate(() => JSON.stringify(sessionStorage))).not.toMatch(/Quillfeather|li@example/);
  expect(events).not.toMatch(/nad-|NAD/);
  expect(bodies.join()).toMatch(secrets);
  expect(bodies.join()).not.toMatch(card);

  const signIn = await page.evaluate(() => ({ ...sessionStorage }));
  await page.goto(`${server.url}/healthz`);
  await page.evaluate((items) => Object.assign(sessionStorage, items), signIn);
  await page.goto(`${server.url}/widget/my-Appointments/booking-detail/${id}?code=demo`);
  await showsAsText(page, note);
  await server.runJobs();
  await page.goto(`${server.url}/demo/outbox`);
  const mails = await page.locator('iframe').evaluateAll((frames) => frames.map(({ srcdoc }) => srcdoc));
  expect(mails.join()).toContain(id);
  expect(mails.join()).not.toContain('<img src=x');
  expect(await page.locator('img[src=x]').count()).toBe(0);

  const desk = await openDesk(server, 'admin', { path: `/desk/bookings/${id}?business=demo` });
  await showsAsText(desk, note, `${MARKUP} Quillfeather`);
  for (const [path, typed] of [
    [`clients/${clientId}`, MARKUP],
    ['support', question],
    ['audit', MARKUP],
  ]) {
    await desk.goto(`${server.url}/desk/${path}?business=demo`);
    await showsAsText(desk, typed);
  }
  expect(await desk.evaluate(() => JSON.stringify([localStorage, sessionStorage]))).not.toMatch(
    /Quillfeather/,
  );

  expect(logged.join()).toContain('A call failed');
  expect(logged.join()).not.toMatch(secrets);
  expect(logged.join()).not.toMatch(/Quillfeather|li@example/);
  for (const table of await tableNames(server.context)) {
    const { rows } = await sql`select * from ${sql.table(table)}`.execute(server.db);
    expect(JSON.stringify(rows), table).not.toMatch(secrets);
  }
});
