import { expect, test } from 'vitest';
import { deskPaths } from '../../src/contract/desk/paths';
import { paths } from '../../src/contract/paths';
import { DAY } from '../../src/domain/time';
import { acceptRequirements, chooseVisit, logIn } from '../support/booking-steps';
import { openDesk } from '../support/desk-steps';
import { button, heading, inspect, press, see } from '../support/screen';
import { demoFile } from '../support/server';
import { june, openClinic } from '../support/server-clinic';
import { challengedCard, openStripe, withStripe } from '../support/server-stripe';
import { completeVisit } from '../support/server-visits';
import { openSite, openTab } from '../support/site';
import { serveStripeJs } from '../support/stripe-js-double';

const cardFrame = (page) => page.frameLocator('iframe[title="Card details"]');
const bank = (page) => page.frameLocator('iframe[title="Your bank’s check"]').frameLocator('iframe');

async function answerBank(page, answer = 'Complete') {
  const frame = await page.locator('iframe[title="Your bank’s check"]').elementHandle();
  await button(bank(page), answer).click();
  await frame.waitForElementState('hidden');
}

test('a client answers their bank to save a card, to book, and from a mailed link', async () => {
  const { server, double, wait } = await withStripe({ file: demoFile() });
  const page = await openSite(server, undefined, { before: (tab) => serveStripeJs(tab, double) });
  await chooseVisit(page);
  await logIn(page);
  await cardFrame(page).frameLocator('[title=payment]').getByLabel('Card number').fill(challengedCard.number);
  expect(
    await cardFrame(page)
      .locator('body')
      .evaluate(() => window.stripeElements),
  ).toMatchObject({
    payment: {
      locale: 'en',
      currency: 'usd',
      appearance: { variables: { colorPrimary: expect.stringMatching(/^rgb\(/) } },
    },
    expressCheckout: { paymentMethods: { applePay: 'auto', googlePay: 'never' } },
  });
  await acceptRequirements(page);
  await inspect(page, 'stripe-fields');

  await press(page, /^Book for/);
  await answerBank(page);
  await button(bank(page), 'Complete').waitFor();
  await press(page.getByRole('dialog'), 'Close');
  await see(page, 'Your bank’s check was not completed');
  expect(double.ledger()).toEqual(['canceled 19900']);

  await press(page, /^Book for/);
  await button(bank(page), 'Complete').waitFor();
  await page.reload();
  await button(bank(page), 'Complete').waitFor();
  await inspect(page, 'stripe-challenge');
  await answerBank(page);
  await heading(page, 'Your booking is confirmed').waitFor();
  expect(double.ledger()).toEqual(['canceled 19900', 'requires_capture 19900']);

  await wait(8 * DAY);
  const { id } = await server.db
    .selectFrom('bookings')
    .select('id')
    .where('status', '=', 'upcoming')
    .where('method', '=', 'card')
    .executeTakeFirstOrThrow();
  await completeVisit(server.context, id);
  const mail = (await server.outbox('client@example.com')).findLast(({ subject }) =>
    subject.startsWith('Approve'),
  );
  const phone = await openTab(server, { width: 375 });
  await serveStripeJs(phone, double);
  await phone.goto(/http\S+approve\S+/.exec(mail.text)[0]);
  await heading(phone, 'Approve your payment').waitFor();
  await inspect(phone, 'stripe-approval');
  await press(phone, /^Approve \$199/);
  await answerBank(phone);
  await heading(phone, 'Your payment is approved').waitFor();
  expect(double.ledger().at(-1)).toBe('succeeded 19900');
});

test('a press on a wallet books', async () => {
  const { server, double } = await withStripe({ file: demoFile() });
  const page = await openSite(server, undefined, { before: (tab) => serveStripeJs(tab, double) });
  await chooseVisit(page);
  await logIn(page);
  await acceptRequirements(page);
  await press(cardFrame(page).frameLocator('[title=expressCheckout]'), 'Apple Pay');
  await heading(page, 'Your booking is confirmed').waitFor();
  expect(double.methods.at(-1).card.wallet).toEqual({ type: 'apple_pay' });
});

test('an admin enters, tests and saves the keys', async () => {
  const { double, options } = await openStripe(Date.now);
  const server = await openClinic({}, { stripe: options.stripe });
  const page = await openDesk(server, 'admin', { path: deskPaths.settings('payments') });
  const { accountId, publishableKey, secretKey, webhookSecret } = double.keys;
  await press(page, 'Use Stripe instead');
  await page.getByLabel('Account ID').fill(accountId);
  await page.getByLabel('Publishable key').fill(secretKey);
  await page.getByLabel('Secret key').fill(secretKey);
  await page.getByLabel('Webhook signing secret').fill(webhookSecret);
  await press(page, 'Save');
  await see(page, 'Never put the secret key here');

  await page.getByRole('textbox', { name: 'Publishable key' }).fill(publishableKey);
  await press(page, 'Test the keys');
  await see(page, 'Stripe accepts');
  await inspect(page, 'stripe-settings');
  await press(page, 'Save');
  await see(page, 'Saved, and in force now');
  await server.context.gatewayOf(await server.context.catalogs.business('clinic')).check();
});

test("a moved visit's new hold is put to its client, and can be approved later", async () => {
  const { server, double, client, book } = await withStripe({ card: challengedCard });
  const { id } = await book(june(9));
  const page = await openTab(server, { width: 375 });
  await serveStripeJs(page, double);
  await page.addInitScript(
    ([key, signIn]) => sessionStorage.setItem(key, signIn),
    [
      `wellness::sign-in:${server.url}`,
      JSON.stringify({ token: client.token, clientId: client.id, complete: true }),
    ],
  );
  await page.goto(`${server.url}${paths.appointment(id)}?code=clinic`);
  await page.getByRole('button', { name: /Reschedule/ }).click();
  await page.locator('[part~=day]:not([disabled], [aria-disabled=true])').nth(2).click();
  await page.locator('[part~=time]').last().click();
  await page.locator('[part~=primary]').click();
  await button(bank(page), 'Complete').waitFor();
  await press(page.getByRole('dialog'), 'Close');
  await see(page, 'Your bank wants your approval');
  await inspect(page, 'stripe-moved');
  await press(page, 'Approve with your bank');
  await answerBank(page);
  await page.getByText('Your bank wants your approval').waitFor({ state: 'hidden' });
  expect(double.ledger().at(-1)).toBe('requires_capture 19900');
});
