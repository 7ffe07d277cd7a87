import { expect, test } from 'vitest';
import { createBooking } from '../../src/contract/checkout';
import { acceptRequirements, chooseTime, chooseVisit, logIn, typeCard } from '../support/booking-steps';
import { openDesk } from '../support/desk-steps';
import { button, inspect, press, pressAndLoseReply, see } from '../support/screen';
import { cardPayments, openServer, openSite } from '../support/site';

test('a client who adds a tip after a lost reply is told that the booking is the one without it', async () => {
  const server = await openServer();
  const page = await openSite(server);
  await chooseVisit(page);
  await logIn(page);
  await see(page, 'Your time is reserved');
  await acceptRequirements(page);
  await typeCard(page);
  await pressAndLoseReply(page, createBooking, 'Book for $199.00');
  await see(page, 'We could not reach the booking service');

  await press(page, 'Add a tip');
  await page.getByRole('radio', { name: '20%' }).check();
  await press(page, 'Book for $238.80');
  await see(page, 'Anything that you changed afterward is not part of it.');
  await see(page, '$199.00 is on hold');
  await inspect(page, 'booked-earlier');
  expect(await cardPayments(server)).toMatchObject([{ amount: 19900 }]);
});

test('at the desk, Enter straight after a code books nothing until the code is on the bill', async () => {
  const server = await openServer();
  const client = await server.newClient();
  const page = await openDesk(server, 'reception');
  await press(page, 'New booking');
  await page.getByRole('searchbox').fill(client.email);
  await page.getByText(client.email).click();
  await page.getByLabel('Add a service').selectOption('myers-cocktail');
  await chooseTime(page, 3, '2:00 PM');
  await button(page, 'Book for $199.00').waitFor();

  const codes = page.getByLabel('Promo code or gift card');
  await codes.pressSequentially('GIFT-50\n');
  await button(page, 'Book for $149.00').waitFor();
  expect(await server.db.selectFrom('bookings').select('id').execute()).toEqual([]);
  await codes.press('Enter');
  await button(page, 'Cancel booking').waitFor();
  const [{ bill }] = await server.db.selectFrom('bookings').select('bill').execute();
  expect(JSON.parse(bill)).toMatchObject({ giftCard: 5000, due: 14900 });
});
