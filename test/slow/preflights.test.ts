import { subscribe, unsubscribe } from 'node:diagnostics_channel';
import { expect, onTestFinished, test } from 'vitest';
import { book, chooseVisit, typeCard } from '../support/booking-steps';
import { heading, press } from '../support/screen';
import { openServer, openSite } from '../support/site';

const CHANNEL = 'http.server.request.start';

test('a booking from another site waits on no preflight', async () => {
  // A browser tells its pages nothing of preflights, so they are counted where they arrive.
  const arrived: string[] = [];
  const note = ({ request }) => arrived.push(`${request.method} ${request.url}`);
  subscribe(CHANNEL, note);
  onTestFinished(() => void unsubscribe(CHANNEL, note));
  const server = await openServer();
  await server.newClient('zoe@example.com');
  const page = await openSite(server);

  await chooseVisit(page);
  await page.getByLabel('Email', { exact: true }).fill('zoe@example.com');
  await press(page, 'Email me a code');
  await heading(page, 'Check your email').waitFor();
  await page.getByLabel('Code').fill(await server.signInCode('zoe@example.com'));
  await typeCard(page);
  await book(page);

  expect(arrived).toContain('POST /api/v1/CreateBooking');
  expect(arrived.filter((each) => each.startsWith('OPTIONS'))).toEqual([]);
});
