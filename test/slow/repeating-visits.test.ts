import { expect, test } from 'vitest';
import { deskPaths } from '../../src/contract/desk/paths';
import { book, chooseVisit, logIn } from '../support/booking-steps';
import { openDesk } from '../support/desk-steps';
import { button, inspect, press, see } from '../support/screen';
import { demoFile } from '../support/server';
import { inAustin } from '../support/server-virtual';
import { openServer, openSite } from '../support/site';

test('a client repeats a visit around a holiday, the desk moves the series, and the client cancels it', async () => {
  const file = demoFile();
  const [clinic] = file.businesses;
  Object.assign(clinic, {
    holidays: ['2027-06-17'],
    payments: { ...clinic.payments, deposit: { amount: 25 } },
  });
  const server = await openServer({ file, now: '2027-06-01T09:00-05:00' });
  await (await server.signIn('client@example.com')).addCard();
  const upcoming = () =>
    server.db
      .selectFrom('bookings')
      .select(['id', 'startsAt'])
      .where('seriesId', 'is not', null)
      .where('status', '=', 'upcoming')
      .orderBy('startsAt')
      .execute();

  const page = await openSite(server, undefined, { width: 375 });
  await chooseVisit(page);
  await logIn(page);
  await book(page, /^(Book|Pay)/);
  await button(page, 'Repeat this visit').waitFor();
  await inspect(page, 'series-offer');
  await press(page, 'Repeat this visit');
  await page.getByLabel('How many').selectOption('4 more visits');
  await button(page, 'Book 3, pay $75.00').waitFor();
  await see(page, 'The provider is not available then.');
  await inspect(page, 'series-repeat');
  await button(page, 'Book 3, pay $75.00').dblclick();
  await button(page, 'Add more visits').waitFor();
  await inspect(page, 'series-list');
  const [, second] = await upcoming();

  const desk = await openDesk(server, 'reception', {
    path: deskPaths.calendar('2027-06-10', second.id),
    width: 1366,
  });
  await see(desk, 'Repeats: visit 2 of 4');
  await inspect(desk, 'series-panel');
  await press(desk, 'Move this and later visits');
  await desk.getByRole('radio', { name: /^2:00.PM/ }).check();
  await button(desk, 'Move 3 visits').waitFor();
  await inspect(desk, 'series-move');
  await press(desk, 'Move 3 visits');
  await button(desk, /Jun 24, 2:00.PM/).waitFor();
  await inspect(desk, 'series-desk');
  expect((await upcoming()).slice(0, 3).map(({ startsAt }) => startsAt)).toEqual([
    inAustin(3),
    inAustin(10, '14:00'),
    inAustin(24, '14:00'),
  ]);

  await press(page, 'Cancel booking');
  await see(page, 'This changes only this visit, and not the 3 after it.');
  await press(page, 'Cancel this and later visits');
  await button(page, 'Cancel 4 visits').waitFor();
  await inspect(page, 'series-cancel');
  await press(page, 'Cancel 4 visits');
  await see(page, '4 visits are cancelled.');
  expect(await upcoming()).toEqual([]);
});
