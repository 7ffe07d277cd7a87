// A site that copied 0.1.0's bundle to its own host. The steps are those of that version's screens.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { basename } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { listFormRecords } from '../../src/contract/form-records';
import { book, chooseService, typeCard } from '../support/booking-steps';
import { fillIn, typeSignature } from '../support/form-steps';
import { readReleased } from '../support/released';
import { heading, press, see } from '../support/screen';
import { cardPayments, heard, openServer, openTab, serveSite } from '../support/site';

async function serveReleasedBundle() {
  const files = readReleased('bundle.json.gz');
  const headers = { 'Content-Type': 'text/javascript', 'Access-Control-Allow-Origin': '*' };
  const host = createServer(({ url }, response) => {
    const file = files[basename(url)];
    response.writeHead(file ? 200 : 404, headers).end(file);
  });
  await once(host.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void host.close().closeAllConnections());
  return `<script src="http://127.0.0.1:${host.address().port}/wellness/wellness.js" async></script>`;
}

test("0.1.0's bundle books against this server, with a signed form and a new card", async () => {
  const server = await openServer();
  const page = await openTab(server);
  const fromServer = [];
  page.on('request', (request) => {
    if (request.frame() === page.mainFrame() && request.url().startsWith(server.url))
      fromServer.push(request.resourceType());
  });
  const element = `<wellness-booking code="demo" api="${server.url}"></wellness-booking>`;
  await page.goto(await serveSite((await serveReleasedBundle()) + element));

  await press(page, /Book a Facility Service/);
  await page.getByRole('radio', { name: /Downtown Clinic/ }).check();
  await press(page, 'Next');
  await chooseService(page, /^NAD/);
  await page.getByRole('radio', { name: /Any provider/ }).check();
  await press(page, 'Next');
  await page.getByRole('button', { name: /June 3\b/ }).click();
  await page.getByRole('radio', { name: /^11:00\sAM/ }).check();
  await press(page, 'Next');
  await page.getByLabel('Note for your provider').fill('Left arm, please.');
  await press(page, 'Next');
  await page.getByLabel('Email', { exact: true }).fill('client@example.com');
  await page.getByLabel('Password').fill('wellness-demo');
  await page.getByLabel('Password').press('Enter');

  await heading(page, 'Who is this visit for?').waitFor();
  await press(page, 'Next');
  await fillIn(page, server, 'medicalConsent');
  await typeSignature(page);
  await press(page, 'Sign and save');
  await typeCard(page);
  await book(page);

  await press(page, /^Read Now \(NAD\+ intake/);
  await fillIn(page, server, 'nadIntakeForm');
  await typeSignature(page);
  await press(page, 'Sign and save');
  await see(page, 'None of the answers rules out the treatment.');

  const client = await server.signIn('client@example.com');
  expect(await heard(page, 'booked')).toMatchObject([{ total: 34_900 }]);
  expect(await cardPayments(server)).toEqual([
    { kind: 'authorization', state: 'authorized', amount: 34_900 },
  ]);
  expect(await client.call(listFormRecords, {})).toMatchObject([
    { formId: 'nadIntakeForm' },
    { formId: 'medicalConsent' },
  ]);
  expect(await heard(page, 'error')).toEqual([]);
  expect(fromServer).not.toContain('script');
});
