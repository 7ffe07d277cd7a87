import { expect, test } from 'vitest';
import { acceptRequirements, book, chooseClinic, typeCard } from '../support/booking-steps';
import { booking, inFrame, onElement, reachCheckout, styleOf, twoSites } from '../support/embedding';
import { button, follow, heading, inspect, press, see } from '../support/screen';
import { heard, openServer, openSite } from '../support/site';

const isolated = booking('isolated');

test('a client books in a frame on another site, under a strict policy, and the host loads no app', async () => {
  const server = await openServer();
  const policy = `default-src 'none'; ${['script', 'connect', 'img', 'frame'].map((kind) => `${kind}-src ${server.url}`).join('; ')}`;
  const hostScripts = [];
  async function before(tab) {
    tab.on('request', (request) => request.frame() === tab.mainFrame() && hostScripts.push(request.url()));
    await tab.addInitScript(() => {
      window.violations = [];
      addEventListener('securitypolicyviolation', (event) => window.violations.push(event.blockedURI));
    });
  }
  const headers = { 'Content-Security-Policy': policy };
  const page = await openSite(server, isolated, { headers, before, width: 375 });
  const screens = inFrame(page);
  await reachCheckout(screens);
  await typeCard(screens);
  await inspect(page, 'isolated-checkout');

  const height = async (locator) => Math.round((await locator.boundingBox()).height);
  const spare = async () =>
    (await height(page.locator('[part=frame]'))) - (await height(screens.locator('[part=base]')));
  await expect.poll(spare).toBeOneOf([0, 1]);
  await book(screens);
  await expect.poll(spare).toBeOneOf([0, 1]);

  await expect.poll(() => heard(page, 'booked')).toMatchObject([{ total: 19_900, currency: 'USD' }]);
  expect(await heard(page, 'ready')).toHaveLength(1);
  expect(hostScripts.join()).not.toMatch(/client-|api\/v1/);
  expect(await page.evaluate(() => [localStorage.length, sessionStorage.length])).toEqual([0, 0]);
  for (const frame of page.frames()) {
    const violations = await frame.evaluate(() => window.violations);
    expect(violations.filter((blocked) => !blocked.endsWith('favicon.ico'))).toEqual([]);
  }
});

test('attributes, properties, methods and the theme stay live across the frame', async () => {
  const page = await openSite(await openServer(), isolated);
  const screens = inFrame(page);
  await chooseClinic(screens);
  await inspect(page, 'isolated');
  await page.addStyleTag({ content: 'main { --wellness-accent: navy }' });
  await expect
    .poll(() => styleOf(screens.locator('[part=banner]'), 'backgroundColor'))
    .toBe('rgb(0, 0, 128)');
  await page.addStyleTag({ content: 'main { --wellness-font: serif }' });
  await expect.poll(() => styleOf(screens.locator('[part=banner]'), 'fontFamily')).toBe('serif');

  await onElement(page, (element) => {
    Object.assign(element, {
      lang: 'fr',
      theme: 'dark',
      prefill: new Proxy({ address: { city: 'Austin' } }, {}),
    });
    element.messages = { 'booking.kind.mobile': 'Chez moi' };
    element.reset();
  });
  await press(screens, /Chez moi/);
  expect(await screens.getByLabel('Ville').inputValue()).toBe('Austin');
  expect(await styleOf(screens.locator('[part=base]'), 'colorScheme')).toBe('dark');

  await press(screens, 'Menu');
  await screens.getByLabel('Langue').selectOption('en');
  await press(screens, 'Close');
  await heading(screens, 'Where should we come?').waitFor();
  await follow(screens, 'Switch state');
  await screens.getByRole('radio', { name: /New York/ }).check();
  await press(screens, 'Continue');
  await expect.poll(() => onElement(page, (element) => element.code)).toBe('demo-ny');
  await see(screens, /New York/);
});

test('messages from another window are ignored on both sides', async () => {
  const page = await openSite(
    await openServer(),
    `${isolated}<iframe name="sibling" title="Other"></iframe>`,
  );
  await heading(inFrame(page), 'Book an appointment').waitFor();
  const sibling = page.frame('sibling');
  await sibling.evaluate(() => {
    parent.postMessage({ type: 'event', name: 'wellness-booked', detail: {} }, '*');
    const { contentWindow } = parent.document.querySelector('[code]').shadowRoot.querySelector('iframe');
    contentWindow.postMessage({ type: 'call', method: 'navigate', path: '/widget/signup' }, '*');
  });
  await press(inFrame(page), /Book a Facility Service/);
  await expect
    .poll(async () => (await heard(page, 'step')).map(({ step }) => step))
    .toEqual(['kind', 'facility']);
  expect(await heard(page, 'booked')).toEqual([]);
});

test('a dialog shows whole in a tall frame that is scrolled under a sticky header', async () => {
  const markup = `<div style="position: sticky; top: 0; z-index: 1; height: 90px; background: gray"></div>${isolated}`;
  const page = await openSite(await openServer(), markup, { viewport: { width: 375, height: 520 } });
  const screens = inFrame(page);
  await chooseClinic(screens);
  await heading(screens, 'Choose your services').waitFor();
  await press(screens, 'Menu');
  for (const top of [0, 500]) {
    await page.evaluate((y) => scrollTo(0, y), top);
    const edges = async () => {
      const { y, height } = await screens.getByRole('dialog').boundingBox();
      return [y >= 90, Math.round(y + height)];
    };
    await expect.poll(edges).toEqual([true, 520]);
  }
  expect(await page.evaluate(() => scrollY)).toBe(500);
  await inspect(page, 'isolated-dialog');
});

test('the next step starts in view, and in a low box the frame scrolls by itself', async () => {
  const page = await openSite(await openServer(), isolated, { width: 375 });
  const screens = inFrame(page);
  await chooseClinic(screens);
  await screens.getByRole('checkbox', { name: /Myers/ }).check();
  await press(screens, 'Next');
  const top = async () => (await heading(screens, 'Choose a time').boundingBox()).y;
  await expect.poll(top).toBeGreaterThan(0);

  await onElement(page, (element) => element.style.setProperty('height', '400px'));
  await expect.poll(() => styleOf(screens.locator('html'), 'overflowY')).toBe('auto');
  const next = await button(screens, 'Back').boundingBox();
  const box = await page.locator('[part=frame]').boundingBox();
  expect([box.height, next.y + next.height <= box.y + 400]).toEqual([400, true]);
});

test('a hosted checkout takes the whole page, and returns to the pop-up that it left', async () => {
  const page = await openSite(await openServer(), booking('isolated display="popup"'));
  const [site, screens] = [page.url(), inFrame(page)];
  await press(page, 'Book an appointment');
  await reachCheckout(screens);
  await screens.getByRole('radio', { name: /Pay over time/ }).check();
  await acceptRequirements(screens);
  await press(screens, 'Continue to pay $199.00');
  await press(page, 'Approve payment');
  await heading(screens, 'Your booking is confirmed').waitFor();
  expect(page.url()).toBe(site);
});

test("a parent may be framed by its children's sites, which can cancel the state event", async () => {
  const { server, allowed, open } = await twoSites();
  const { page } = await open(
    allowed,
    '<wellness-state-picker code="demo-group" isolated></wellness-state-picker>',
  );
  await page.evaluate(() =>
    addEventListener('wellness-state-selected', (event) => event.preventDefault(), { once: true }),
  );
  await inFrame(page).getByRole('radio', { name: /Texas/ }).check();
  await press(inFrame(page), 'Continue');
  await expect.poll(() => heard(page, 'state-selected')).toMatchObject([{ code: 'demo', state: 'TX' }]);

  await inFrame(page)
    .getByRole('radio', { name: /New York/ })
    .check();
  await press(inFrame(page), 'Continue');
  await page.waitForURL(`${server.url}/widget-business/demo-ny/**`);
});

test('a frame that the page forbids is reported, with a way to try again', async () => {
  const page = await openSite(await openServer(), isolated, {
    headers: { 'Content-Security-Policy': "frame-src 'none'" },
  });
  await button(page, 'Retry').waitFor();
  expect(await heard(page, 'error')).toMatchObject([{ code: 'network.unreachable' }]);
});

test('a page that is not allowed is told just that, inline and isolated', async () => {
  const { allowed, other, open } = await twoSites();
  for (const markup of [booking(), isolated]) {
    const { page, errors } = await open(other, markup);
    await see(page, 'Booking is not allowed on this site');
    await expect.poll(() => heard(page, 'error')).toMatchObject([{ code: 'request.originNotAllowed' }]);
    expect(errors).toEqual([
      `<wellness-booking>: ${new URL(other).origin} is not among the business's allowedOrigins.`,
    ]);
    await inspect(page, markup === isolated ? 'not-allowed-isolated' : 'not-allowed');
  }
  // The card frame's policy must name the host as well as the frame between them.
  const screens = inFrame((await open(allowed, isolated)).page);
  await reachCheckout(screens);
  await typeCard(screens);
});
