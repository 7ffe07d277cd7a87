import { expect, test } from 'vitest';
import { book, chooseClinic, chooseTime, chooseVisit, logIn, typeCard } from '../support/booking-steps';
import { openDesk } from '../support/desk-steps';
import { inspect, press, see } from '../support/screen';
import { demoFile } from '../support/server';
import { declineNextHold } from '../support/server-clinic';
import { cardPayments, openServer, openTab } from '../support/site';

async function openWith(payments = {}) {
  const file = demoFile();
  Object.assign(file.businesses[0].payments, payments);
  const server = await openServer({ file });
  const page = await openTab(server, { viewport: { width: 390, height: 800 } });
  await page.goto(`${server.url}/widget-business/demo`);
  return { server, page };
}

const heightOf = (page) => page.evaluate(() => document.documentElement.scrollHeight);

test('a treatment priced by the unit is booked on one screen with its deposit, which a late cancellation keeps', async () => {
  const { server, page } = await openWith();
  await (await server.signIn('client@example.com')).addCard();
  await chooseClinic(page);
  await see(page, 'From $650');
  await page.getByRole('checkbox', { name: /Botox \$13 a unit/ }).check();
  await page.getByRole('checkbox', { name: /Aftercare Serum/ }).check();
  await see(page, 'From $77.95');
  await inspect(page, 'estimated-services');
  await page.getByRole('checkbox', { name: /Aftercare Serum/ }).uncheck();
  await press(page, 'Next');
  await chooseTime(page);
  await logIn(page);
  await see(page, 'The final price is set at the visit. We charge a deposit of $50.00 now.');
  await see(page, 'we keep the $50.00 deposit.');
  await inspect(page, 'checkout-deposit');
  expect.soft(await heightOf(page)).toBeLessThanOrEqual(800);
  await book(page, 'Pay $50.00 and book');
  await see(page, 'Your deposit of $50.00 is paid');
  await inspect(page, 'confirmed-deposit');

  server.clock.set('2027-06-02T16:00:00Z');
  await page.reload();
  await press(page, 'Cancel booking');
  await see(page, 'We keep your deposit of $50.00, and charge nothing more.');
  await inspect(page, 'cancel-deposit');
  await press(page, 'Cancel without refund');
  await see(page, /Cancellation fee\s*\$50\.00\s*Paid\s*\$50\.00/);
  expect(await cardPayments(server)).toMatchObject([{ amount: 5000 }]);
});

test('a balance that is declined after the deposit is explained, and another card takes it', async () => {
  const { server, page } = await openWith({ deposit: { percent: 25 } });
  await chooseVisit(page);
  await logIn(page);
  await typeCard(page);
  await page.getByLabel('Charge only the deposit').check();
  await see(page, 'You pay the other $149.25 at the visit.');
  await page.getByLabel('Charge only the deposit').uncheck();
  await see(page, 'The other $149.25 is held, and charged after the visit.');
  await see(page, 'we keep the $49.75 deposit and charge $49.75 more.');
  await inspect(page, 'checkout-deposit-new-card');
  declineNextHold(server);
  await book(page, 'Pay $49.75 and book');
  await see(page, 'your booking stands, but your card was declined for the other $149.25');
  await inspect(page, 'declined-balance');
  await press(page, 'View booking');
  await press(page, 'Change card');
  await see(page, 'We hold $149.25 on this card');
  await press(page, 'Use this card');
  await see(page, '$149.25 is on hold');
  await inspect(page, 'appointment-deposit');
});

test('a card on file is needed to book, and nothing is taken from it', async () => {
  const { server, page } = await openWith({ cardOnFile: true });
  await chooseVisit(page);
  await logIn(page);
  await see(page, 'Nothing is charged or held now, and you pay at the visit.');
  expect(await page.getByRole('radio', { name: /Pay at the visit/ }).count()).toBe(0);
  await typeCard(page);
  await book(page);
  await see(page, 'You pay $199.00 at the visit. Your card is kept on file');
  expect(await cardPayments(server)).toEqual([]);
});

test('by phone, a deposit is taken only with a card, and the desk says which', async () => {
  const server = await openServer();
  const client = await server.newClient();
  const { cardId } = await client.addCard();
  const page = await openDesk(server, 'reception');
  await press(page, 'New booking');
  await page.getByRole('searchbox').fill(client.email);
  await page.getByText(client.email).click();
  await page.getByLabel('Add a service').selectOption({ label: 'Lip Filler · From $650' });
  await chooseTime(page, 1, '2:00 PM');
  await see(page, 'With no card, the deposit of $130.00 is not taken');
  await page.getByLabel('Payment method').selectOption(cardId);
  await inspect(page, 'phone-deposit');
  await press(page, 'Charge $130.00 and book');
  await press(page, 'Cancel booking');
  await page.getByLabel('Charge $325.00, counting the deposit').check();
  await see(page, '$195.00');
  await inspect(page, 'cancel-with-deposit');
});
