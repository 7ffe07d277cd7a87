import { expect, test } from 'vitest';
import {
  acceptRequirements,
  applyCode,
  book,
  chooseClinic,
  chooseProvider,
  chooseService,
  chooseTime,
  chooseVisit,
  logIn,
  typeCard,
} from '../support/booking-steps';
import { button, follow, heading, inspect, press, see, widths } from '../support/screen';
import { cardPayments, heard, openServer, openSite } from '../support/site';

test.each(widths)(
  'at %i px, a group books a call-out with a promo, and one of them drops out',
  async (width) => {
    const server = await openServer();
    const page = await openSite(server, undefined, { width });

    await press(page, /Book a Mobile Service/);
    await page.getByLabel('Street address').fill('12 Example Street');
    await page.getByLabel('City').fill('Austin');
    await page.getByLabel('State', { exact: true }).fill('tx');
    await page.getByLabel('ZIP code').fill('78701');
    await inspect(page, 'address');
    await press(page, 'Next');

    await page.getByRole('checkbox', { name: /Myers’ Cocktail/ }).check();
    await press(page, 'One more person for Myers’ Cocktail');
    await chooseService(page, /^Glutathione/);
    await chooseTime(page, 3, '2:00 PM');
    await logIn(page);

    await press(page, 'Next');
    await see(page, 'Myers’ Cocktail, person 2: Choose a person.');
    await press(page, 'Add Client');
    const dialog = page.getByRole('dialog');
    await dialog.getByLabel('First name').fill('Sam');
    await dialog.getByLabel('Last name').fill('Guest');
    await dialog.getByLabel('Email').fill('sam@example.com');
    await inspect(page, 'add-client');
    await press(dialog, 'Add Client');
    await dialog.waitFor({ state: 'detached' });
    await inspect(page, 'people');
    await press(page, 'Next');

    await applyCode(page, 'SPRING25');
    await see(page, 'That code has expired.');
    await applyCode(page, 'welcome15');
    await see(page, 'Promo code applied.');
    for (const amount of ['$43.30', '$58.46', '$25.00']) await see(page, amount);
    await typeCard(page);
    await inspect(page, 'checkout-group');
    await book(page, 'Book for $356.24');
    expect(await cardPayments(server)).toMatchObject([{ amount: 35624 }]);
    expect(await server.outbox('sam@example.com')).not.toEqual([]);

    await follow(page, 'My appointments');
    await page.getByText('Myers’ Cocktail').click();
    await press(page, 'Remove Sam Guest');
    await see(dialog, 'The new total is $223.90.');
    await press(dialog, 'Remove');
    await see(page, 'Sam Guest was removed from the booking.');
    await see(page, '$223.90');
  },
);

test('a member pays with credits, a gift card and a saved card, and adds a tip', async () => {
  const server = await openServer();
  const page = await openSite(server);
  await chooseVisit(page);
  await logIn(page, 'member@example.com');

  await press(page, 'Use credits (10)');
  const credits = page.getByLabel('Credits to use', { exact: true });
  await credits.fill('11');
  await credits.press('Enter');
  await see(page, 'There are not that many credits left.');
  await credits.fill('5');
  await press(page, 'Book for $199.00');
  await see(page, 'Press Apply to put this on your bill');
  await credits.press('Enter');
  await button(page, 'Book for $99.00').waitFor();
  await applyCode(page, 'GIFT-50');
  await button(page, 'Book for $49.00').waitFor();
  await press(page, 'Add a tip');
  await page.getByRole('radio', { name: 'Other', exact: true }).check();
  await page.getByLabel('Tip amount', { exact: true }).fill('10');
  await page.getByLabel('Tip amount', { exact: true }).press('Enter');
  await inspect(page, 'checkout-member');
  await book(page, 'Book for $59.00');

  expect((await cardPayments(server)).map(({ amount }) => amount)).toContain(5900);
  await follow(page, 'Memberships');
  await see(page, '5 credits worth $20 each');
});

test('a hosted checkout returns to the page that was left, and counts only once it is paid', async () => {
  const server = await openServer();
  const page = await openSite(server);
  const site = page.url();
  await chooseVisit(page);
  await logIn(page);
  await page.getByRole('radio', { name: /Pay over time/ }).check();
  await acceptRequirements(page);
  await press(page, 'Continue to pay $199.00');

  await page.getByRole('link', { name: 'Go back without paying' }).click();
  await heading(page, 'Waiting for your payment').waitFor();
  await inspect(page, 'pending-payment');
  expect(await heard(page, 'booked')).toEqual([]);

  await press(page, 'Proceed To Payment');
  await press(page, 'Approve payment');
  await heading(page, 'Your booking is confirmed').waitFor();
  await see(page, 'You have paid $199.00.');
  expect(page.url()).toBe(site);
});

test('a percentage tip follows a change of service, and it outlives a reload with the promo', async () => {
  const page = await openSite(await openServer());
  await chooseVisit(page);
  await logIn(page);
  await press(page, 'Add a tip');
  await page.getByRole('radio', { name: '20%' }).check();
  await button(page, 'Book for $238.80').waitFor();
  await press(page, 'Change the services');
  await page.getByRole('checkbox', { name: /Myers/ }).uncheck();
  await chooseService(page, /Vitamin B12/);
  await chooseTime(page);
  await button(page, 'Book for $42.00').waitFor();

  await applyCode(page, 'WELCOME15');
  await see(page, 'Promo code applied.');
  await page.reload();
  await press(page, 'Remove the code WELCOME15');
  await button(page, 'Book for $42.00').waitFor();
});

test('a visit for a dependent stays theirs through a reload and a rebooking', async () => {
  const server = await openServer();
  const page = await openSite(server);
  await chooseVisit(page);
  await logIn(page);
  await press(page, 'For someone else?');
  await press(page, 'Add Client');
  const dialog = page.getByRole('dialog');
  await dialog.getByRole('radio', { name: 'A dependent' }).check();
  await dialog.getByLabel('First name').fill('Kit');
  await dialog.getByLabel('Last name').fill('Junior');
  for (const [box, value] of Object.entries({ Month: '2', Day: '30', Year: '2011' }))
    await dialog.getByLabel(box).fill(value);
  await press(dialog, 'Add Client');
  await see(dialog, /^Date of birth: /);
  await dialog.getByLabel('Day').fill('3');
  await press(dialog, 'Add Client');
  await dialog.waitFor({ state: 'detached' });
  await press(page, 'Next');

  await see(page, 'Kit Junior');
  await page.reload();
  await see(page, 'Kit Junior');
  await page.getByRole('radio', { name: /Pay at the visit/ }).check();
  await book(page);
  await see(page, 'You pay $199.00 at the visit.');
  await see(page, 'Kit Junior');

  await press(page, 'Cancel booking');
  await see(page, 'Cancelling now is free.');
  await press(page, 'Cancel booking');
  await press(page, 'Rebook');
  await chooseTime(page);
  await see(page.locator('form').filter({ hasText: 'Secure checkout' }), 'Kit Junior');
});

test("a provider's profile leads to their reviews and their times", async () => {
  const page = await openSite(await openServer(), undefined, { width: 375 });
  await chooseClinic(page);
  await chooseService(page);
  await chooseProvider(page, /Maya Okafor/);
  await press(page, 'View profile of Maya Okafor');
  await see(page, 'nine years in emergency care');
  await inspect(page, 'profile');
  await press(page, 'View All');
  await heading(page, /Reviews/).waitFor();
  await inspect(page, 'reviews');
  await press(page, 'Back');
  await press(page, 'See available times');
  await heading(page, 'Choose a time').waitFor();
  await page.locator('[part=summary]').getByRole('button').first().click();
  await see(page.locator('[part=summary]'), 'Maya Okafor');
});

test("a provider's own code never asks for a provider", async () => {
  const page = await openSite(
    await openServer(),
    '<wellness-booking code="demo-maya" facility-id="downtown"></wellness-booking>',
  );
  await chooseService(page);
  await heading(page, 'Choose a time').waitFor();
  await see(page.locator('[part=summary]'), 'Maya Okafor');
});
