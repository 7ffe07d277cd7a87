import { expect, test } from 'vitest';
import { deskPaths } from '../../src/contract/desk/paths';
import {
  applyCode,
  book,
  chooseClinic,
  chooseTime,
  chooseVisit,
  logIn,
  typeCard,
} from '../support/booking-steps';
import { confirm, openDesk } from '../support/desk-steps';
import { follow, heading, inspect, press, see } from '../support/screen';
import { cardPayments, openServer, openSite } from '../support/site';

const shop = '<wellness-shop code="demo"></wellness-shop>';

test('a package is bought, booked with, and refunded in part at the desk', async () => {
  const server = await openServer();
  const page = await openSite(server, shop);
  await see(page, 'Save $149');
  await inspect(page, 'shop');
  await press(page, 'Buy: Hydration Series');
  await logIn(page);
  await typeCard(page);
  await inspect(page, 'shop-package');
  await press(page, 'Pay $745.00');
  await see(page, '6 of 6 left');
  await see(page, 'Last day to book: May 31, 2028');
  await inspect(page, 'shop-package-bought');

  await press(page, 'Book a visit');
  await chooseClinic(page);
  await press(page, 'Next');
  await chooseTime(page);
  await page.getByLabel('Use package: Hydration Series').uncheck();
  await see(page, 'Book for $149.00');
  await page.getByLabel('Use package: Hydration Series').check();
  await page.getByText('Book for $149.00').waitFor({ state: 'detached' });
  await inspect(page, 'shop-package-checkout');
  await book(page, /^(Book|Confirm)/);
  await follow(page, 'My appointments');
  await see(page, '5 of 6 left');
  expect(await cardPayments(server)).toMatchObject([{ amount: 74500 }]);

  const { id } = await server.signIn('client@example.com');
  const desk = await openDesk(server, 'admin', { path: deskPaths.client(id) });
  await press(desk, /^Details \(/);
  await confirm(desk, 'Refund', (dialog) => dialog.getByLabel('Amount').fill('248.33'));
  await see(desk, '3 of 6 left');
  await press(desk, 'Sell a gift card');
  await desk.getByLabel('Amount').fill('80');
  await desk.getByRole('radio', { name: 'Cash' }).check();
  await inspect(desk, 'shop-sell');
  await press(desk, 'Sell for $80.00');
  await see(desk, /GIFT-\w{4}/);
  await inspect(desk, 'shop-client');
});

test('a gift card is bought through a reload and a sign-in, sent to a mended address, and spent', async () => {
  const server = await openServer();
  const page = await openSite(server, shop, { width: 375 });
  await press(page, 'Send a gift card');
  await page.getByRole('radio', { name: 'Other' }).check();
  await page.getByLabel('Your amount').fill('9000');
  await page.getByLabel('Recipient’s name').fill('Jordan');
  await page.getByLabel('Message').fill('Happy birthday!');
  await press(page, 'Continue');
  await see(page, 'Choose an amount within the range shown.');
  await page.getByLabel('Your amount').fill('120');
  await page.getByLabel('Recipient’s email').fill('member@exmaple.com');
  await page.reload();
  await heading(page, 'Send a gift card').waitFor();
  await inspect(page, 'shop-gift');
  await press(page, 'Continue');
  await logIn(page);
  await page.reload();
  await see(page, 'Happy birthday!');
  await typeCard(page);
  await inspect(page, 'shop-gift-pay');
  await press(page, 'Pay $120.00');
  await see(page, 'Emailed to member@exmaple.com');
  await inspect(page, 'shop-gift-bought');
  await press(page, 'Change delivery');
  await page.getByLabel('Recipient’s email').fill('member@example.com');
  await press(page, 'Send again');
  await see(page, 'Emailed to member@example.com');

  await follow(page, 'Shop');
  await press(page, 'Join: Monthly Drip');
  await press(page, 'Pay $179.00');
  await see(page, 'Renews on');

  const [code] = /GIFT-[\w-]+/.exec((await server.outbox('member@example.com')).at(-1).text);
  const theirs = await openSite(server);
  await chooseVisit(theirs);
  await logIn(theirs, 'member@example.com');
  await applyCode(theirs, code);
  await book(theirs, 'Book for $79.00');
});
