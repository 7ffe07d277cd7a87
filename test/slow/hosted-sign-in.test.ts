import { expect, test } from 'vitest';
import { startB2c } from '../support/b2c-double';
import { book, chooseVisit, logInFromHeader, typeCard } from '../support/booking-steps';
import { inFrame } from '../support/embedding';
import { startIdentityProvider } from '../support/identity-provider';
import { button, follow, heading, inspect, press, see, widths } from '../support/screen';
import { demoFile } from '../support/server';
import { heard, openServer, openTab, scriptOf, serveSite } from '../support/site';

const LOG_IN = 'Log in with Example ID';
const BOOKING = '<wellness-booking code="demo"></wellness-booking>';
const CUTS_LINK = { 'Cross-Origin-Opener-Policy': 'same-origin' };
const BLOCKS_POPUPS = { 'Content-Security-Policy': 'sandbox allow-scripts allow-same-origin allow-forms' };

/** A clinic's page on another site than the server's, in a browser that blocks third-party cookies. */
async function open({ markup = BOOKING, siteHeaders = {}, providerHeaders = {}, width = 375 } = {}) {
  const provider = await startIdentityProvider(providerHeaders);
  const server = await openServer({ environment: provider.environment });
  provider.register(server);
  const site = await serveSite(scriptOf(server) + markup, siteHeaders);
  const file = demoFile();
  file.businesses[0].allowedOrigins = [new URL(site).origin];
  await server.apply(file);

  const page = await openTab(server, { width });
  const devTools = await page.context().newCDPSession(page);
  await devTools.send('Network.enable');
  await devTools.send('Network.setCookieControls', {
    enableThirdPartyCookieRestriction: true,
    disableThirdPartyCookieMetadata: true,
    disableThirdPartyCookieHeuristics: true,
  });
  const address = `${site}?from=a%20flyer#book`;
  await page.goto(address);
  return { server, page, address };
}

async function openPopup(page, widget = page) {
  const [popup] = await Promise.all([page.context().waitForEvent('page'), press(widget, LOG_IN)]);
  await popup.getByLabel('Your address').waitFor();
  return popup;
}

async function answer(window, email?: string) {
  if (email) await window.getByLabel('Your address').fill(email);
  // A pop-up may be gone before the click is reported.
  await press(window, email ? 'Go on' : 'Cancel').catch((error) => {
    if (!window.isClosed()) throw error;
  });
}

const expectClosed = (popup) => expect.poll(() => popup.isClosed()).toBe(true);

async function keepsThirdPartyCookies(page): Promise<boolean> {
  const other = (await serveSite('')).replace('localhost', '127.0.0.1');
  await page.evaluate(
    (src) => document.body.append(Object.assign(document.createElement('iframe'), { src, id: 'other' })),
    other,
  );
  const kept = await page
    .frameLocator('#other')
    .locator('main')
    .evaluate(() => {
      // biome-ignore lint/suspicious/noDocumentCookie: this is what is being tried
      document.cookie = 'a=1; SameSite=None; Secure';
      return document.cookie.includes('a=1');
    });
  await page.locator('#other').evaluate((frame) => frame.remove());
  return kept;
}

test('with third-party cookies blocked, a client signs in by pop-up and books, then by password and cancels', async () => {
  const { page, address } = await open();
  expect(await keepsThirdPartyCookies(page)).toBe(false);
  await chooseVisit(page);
  const popup = await openPopup(page);
  await answer(popup, 'client@example.com');
  await expectClosed(popup);
  await see(page, 'Your time is reserved');
  await typeCard(page);
  await book(page);
  expect(page.url()).toBe(address);

  await follow(page, 'Logout');
  await logInFromHeader(page);
  await follow(page, 'My appointments');
  await page.getByText('Myers’ Cocktail').first().click();
  await press(page, 'Cancel booking');
  await see(page, 'Cancelling now is free.');
  await press(page, 'Cancel booking');
  await expect.poll(() => heard(page, 'cancelled')).toHaveLength(1);
});

test.each(widths)('cancelling is quiet, and an unverified address is explained, at %i px', async (width) => {
  const { page } = await open({ width });
  await follow(page, 'Login');
  await button(page, LOG_IN).waitFor();
  await inspect(page, 'hosted-sign-in');
  const popup = await openPopup(page);
  await inspect(page, 'hosted-sign-in-waiting');
  await answer(popup);
  await button(page, 'Use this tab instead').waitFor({ state: 'detached' });
  await expect.poll(() => button(page, LOG_IN).getAttribute('aria-busy')).toBeNull();
  expect([await page.getByRole('alert').count(), await heard(page, 'error')]).toEqual([0, []]);

  await answer(await openPopup(page), 'unverified@example.com');
  await see(page, 'has not verified your email address');
  await inspect(page, 'hosted-sign-in-refused');
});

test('a blocked pop-up takes the page there and back, with the draft and a clean address', async () => {
  const { page, address } = await open({ siteHeaders: BLOCKS_POPUPS });
  await chooseVisit(page);
  await press(page, LOG_IN);
  await answer(page);
  await expect.poll(() => page.url()).toBe(address);
  await expect.poll(() => page.locator('[aria-busy=true]').count()).toBe(0);

  await press(page, LOG_IN);
  await answer(page, 'ana@example.com');
  expect(await page.getByLabel('First name').inputValue()).toBe('Ana');
  await page.getByLabel('Phone', { exact: true }).fill('512 555 0142');
  await press(page, 'Continue');
  await see(page, 'Your time is reserved');
  expect(page.url()).toBe(address);
  await see(page.locator('[part=summary]'), 'Myers’ Cocktail');
});

test('a pop-up whose link the page cuts still signs its tab in', async () => {
  const { page } = await open({ siteHeaders: CUTS_LINK });
  await follow(page, 'Login');
  const popup = await openPopup(page);
  expect(await popup.evaluate(() => window.opener)).toBeNull();
  await answer(popup, 'client@example.com');
  await heading(page, 'My appointments').waitFor();
  await expectClosed(popup);
});

test('a client who has lost the pop-up goes on in the tab, and returns to the screen that they were on', async () => {
  const { page, address } = await open({ providerHeaders: CUTS_LINK });
  await follow(page, 'Login');
  await (await openPopup(page)).close();
  await press(page, 'Use this tab instead');
  await answer(page, 'client@example.com');
  await heading(page, 'My appointments').waitFor();
  expect(page.url()).toBe(address);
});

test('a standalone page goes by redirect, and its way back signs in no other browser', async () => {
  const { server, page } = await open();
  await page.goto(`${server.url}/widget/login?code=demo`);
  await press(page, LOG_IN);
  const stranger = await openTab(server);
  await page.getByLabel('Your address').waitFor();
  const started = page
    .context()
    .waitForEvent('request', (request) => request.url().includes('wellness-sign-in='));
  await answer(page, 'client@example.com');
  await heading(page, 'My appointments').waitFor();
  expect(page.url()).not.toContain('wellness-sign-in');

  await stranger.goto((await started).url());
  await see(stranger, 'Signing in did not finish');
  expect(await stranger.evaluate(() => JSON.stringify(sessionStorage))).not.toContain('token');
});

test('a form that would be lost does not leave the page', async () => {
  const markup = '<wellness-form code="demo" form="medicalConsent"></wellness-form>';
  const { page, address } = await open({ markup, siteHeaders: BLOCKS_POPUPS });
  await press(page, 'Login');
  await press(page, LOG_IN);
  await see(page, 'leaving this page would lose your answers');
  expect(page.url()).toBe(address);
});

test('a client of Azure AD B2C changes their password from their profile', async () => {
  const b2c = await startB2c();
  const server = await openServer({ environment: { ...b2c.environment, OIDC_NAME: 'Example ID' } });
  const page = await openTab(server, { width: 375 });
  const policies = [];
  await page.route('**/oauth2/v2.0/authorize?*', (route) => {
    const url = route.request().url();
    policies.push(b2c.policyOf(url));
    return route.fulfill({
      status: 302,
      headers: { Location: b2c.approve(url, { emails: ['client@example.com'] }) },
    });
  });
  await page.goto(`${server.url}/widget/profile?code=demo`);
  await press(page, LOG_IN);
  await button(page, 'Change your Example ID password').waitFor();
  await inspect(page, 'hosted-password-change');
  await press(page, 'Change your Example ID password');
  await see(page, 'Your password has been changed.');
  expect(policies).toEqual(['B2C_1_signin', 'B2C_1_change']);
});

test('an isolated element signs in by pop-up, by a pop-up whose link is cut, and in the tab', async () => {
  const providerHeaders = {};
  const markup = '<wellness-appointments code="demo" isolated></wellness-appointments>';
  const { page, address } = await open({ markup, providerHeaders });
  const widget = inFrame(page);
  async function expectSignedInAndStartOver() {
    await heading(widget, 'My appointments').waitFor();
    expect(page.url()).toBe(address);
    await page.locator('wellness-appointments').evaluate((element) => element.signOut());
    await button(widget, LOG_IN).waitFor();
  }

  await answer(await openPopup(page, widget), 'client@example.com');
  await expectSignedInAndStartOver();

  Object.assign(providerHeaders, CUTS_LINK);
  const cutOff = await openPopup(page, widget);
  expect(await cutOff.evaluate(() => window.opener)).toBeNull();
  await answer(cutOff, 'client@example.com');
  await expectSignedInAndStartOver();

  await (await openPopup(page, widget)).close();
  await press(widget, 'Use this tab instead');
  await answer(page, 'client@example.com');
  await expectSignedInAndStartOver();
});
