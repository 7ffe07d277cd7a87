import { expect, test } from 'vitest';
import {
  book,
  chooseClinic,
  chooseService,
  chooseVisit,
  logIn,
  logInFromHeader,
  typeCard,
} from '../support/booking-steps';
import { hasFocus } from '../support/embedding';
import { button, follow, heading, inspect, press, see } from '../support/screen';
import { heard, openServer, openSite } from '../support/site';

const element = '<wellness-booking code="demo"></wellness-booking>';

async function bookAVisit(page) {
  await chooseVisit(page);
  await logIn(page);
  await typeCard(page);
  await book(page);
}

test('loading moves neither the page nor its focus', async () => {
  const page = await openSite(
    await openServer(),
    `<input autofocus aria-label="Search"><div style="height: 3000px"></div>${element}`,
  );
  await expect.poll(() => heard(page, 'ready')).toHaveLength(1);
  expect(await page.evaluate(() => [scrollY, document.activeElement.localName, document.title])).toEqual([
    0,
    'input',
    'A clinic',
  ]);
});

test('a booking completes under a policy that allows only our origin, with no violation', async () => {
  const server = await openServer();
  const policy = `default-src 'none'; ${['script', 'connect', 'img', 'frame'].map((kind) => `${kind}-src ${server.url}`).join('; ')}`;
  const before = (tab) =>
    tab.addInitScript(() => {
      window.violations = [];
      addEventListener('securitypolicyviolation', (event) => window.violations.push(event.blockedURI));
    });
  const page = await openSite(server, element, { headers: { 'Content-Security-Policy': policy }, before });
  await bookAVisit(page);
  const violations = await page.evaluate(() => window.violations);
  expect(violations.filter((blocked) => !blocked.endsWith('favicon.ico'))).toEqual([]);
  expect(await page.locator('[part=banner]').evaluate((node) => getComputedStyle(node).backgroundColor)).toBe(
    'rgb(23, 193, 145)',
  );
});

test.each(['reading', 'writing'])('booking works from memory when %s storage throws', async (broken) => {
  const before = (tab) =>
    tab.addInitScript((how) => {
      const refuse = () => {
        throw new DOMException('Refused', 'SecurityError');
      };
      if (how === 'writing') Storage.prototype.setItem = refuse;
      else
        for (const area of ['localStorage', 'sessionStorage'])
          Object.defineProperty(window, area, { get: refuse });
    }, broken);
  const page = await openSite(await openServer(), element, { before });
  await bookAVisit(page);
  expect(await heard(page, 'booked')).toHaveLength(1);
});

test("after a logout on a slow network nothing of that client shows, and the host's storage stays", async () => {
  const server = await openServer();
  const visit = { kind: 'facility', facilityId: 'downtown', lines: [{ id: 'hydration', quantity: 1 }] };
  await (await server.signIn('member@example.com')).book({ visit, start: Date.parse('2027-06-10T16:00Z') });
  const page = await openSite(server);
  await page.evaluate(() => localStorage.setItem('cart', '3'));
  await logInFromHeader(page, 'member@example.com');
  await see(page, 'Pure Hydration');
  await follow(page, 'Home');
  await chooseClinic(page);

  const held = [];
  await page.route('**/GetBookingList', async (route) => held.push([route, await route.fetch()]), {
    times: 1,
  });
  await expect
    .poll(async () => {
      await follow(page, 'Home');
      await follow(page, 'My appointments');
      return held.length;
    })
    .toBe(1);
  await follow(page, 'Logout');
  await heading(page, 'Book an appointment').waitFor();
  await page.locator('wellness-booking').evaluate(({ shadowRoot }) => {
    window.leaked = false;
    const look = () => {
      window.leaked ||= shadowRoot.textContent.includes('Pure Hydration');
    };
    new MutationObserver(look).observe(shadowRoot, { subtree: true, childList: true, characterData: true });
  });
  await logInFromHeader(page);
  const [[route, response]] = held;
  await route.fulfill({ response });

  await see(page, 'No appointments yet');
  expect(await page.evaluate(() => [window.leaked, localStorage.cart])).toEqual([false, '3']);
});

test('values that a password manager fills in, with no key presses, are submitted', async () => {
  const server = await openServer();
  const page = await openSite(server, '<wellness-appointments code="demo"></wellness-appointments>');
  const setValue = (label, value) =>
    page.getByLabel(label, { exact: true }).evaluate((input, text) => {
      input.value = text;
    }, value);
  await press(page, 'Log in with a password');
  await setValue('Email', 'client@example.com');
  await setValue('Password', 'wellness-demo');
  await press(page.locator('form'), 'Login');
  await see(page, 'No appointments yet');

  await follow(page, 'Logout');
  await follow(page, 'Sign up');
  await setValue('Email', 'client@example.com');
  await press(page, 'Email me a code');
  await page.getByLabel('Code').focus();
  await page.keyboard.insertText(` ${await server.signInCode('client@example.com')} `);
  await button(page, 'Logout').waitFor();
});

test('a dialog shows whole from inside a clipped, transformed box, keeps Tab, and gives the focus back', async () => {
  const markup = `<a href="#" style="position: sticky; top: 0; display: block; height: 400px; z-index: 9999">Before</a>
    <div style="transform: scale(1); overflow: hidden; height: 200px">${element}</div><a href="#">After</a>`;
  const page = await openSite(await openServer(), markup, { width: 375 });
  await press(page, 'Menu');
  const dialog = page.getByRole('dialog');
  await inspect(page, 'menu');
  const { x, y, width, height } = await dialog.boundingBox();
  expect([x, width, Math.round(y + height)]).toEqual([0, 375, 740]);
  // Its heading is where the host's sticky header would cover it.
  await dialog.getByRole('heading').click({ trial: true });

  for (const key of [...Array(9).fill('Tab'), ...Array(12).fill('Shift+Tab')]) {
    await page.keyboard.press(key);
    expect(await dialog.evaluate((node) => node.matches(':focus-within'))).toBe(true);
  }
  await page.keyboard.press('Escape');
  await dialog.waitFor({ state: 'detached' });
  expect(await hasFocus(button(page, 'Menu'))).toBe(true);
});

test('in a low box on a phone, the last time can be reached', async () => {
  const page = await openSite(
    await openServer(),
    '<wellness-booking code="demo" style="height: 500px"></wellness-booking>',
    { width: 375 },
  );
  await chooseClinic(page);
  await chooseService(page);
  const back = await button(page, 'Back').boundingBox();
  expect(back.y + back.height).toBeLessThan(510);
  await page.locator('[part~=time]').last().click();
  await heading(page, 'Log in or sign up').waitFor();

  // With no height, only the page scrolls.
  await press(page, 'Back');
  await page.locator('[part~=time]').last().waitFor();
  const scrollers = () =>
    page
      .locator('wellness-booking *')
      .evaluateAll(
        (all) =>
          all.filter(
            (box) => getComputedStyle(box).overflowY === 'auto' && box.scrollHeight > box.clientHeight,
          ).length,
      );
  await expect.poll(scrollers).toBe(1);
  await page.locator('wellness-booking').evaluate((node) => node.removeAttribute('style'));
  await expect.poll(scrollers).toBe(0);
  expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBeGreaterThan(740);
});

test("the host's root size and global styles change nothing", async () => {
  const server = await openServer();
  const hostile = `main { font: italic 900 30px/3 serif; color: red; letter-spacing: 4px; text-transform: uppercase; text-align: right }
    button, h2, p, div, span, svg { margin: 9px !important; background: yellow !important }`;
  const [plain, styled] = [
    await openSite(server),
    await openSite(server, `<style>${hostile}</style>${element}`),
  ];
  const picture = async (page) => {
    // Until then, the picture is of the server's markup, which the app replaces.
    await expect.poll(() => heard(page, 'ready')).toHaveLength(1);
    await page.locator('[part=banner] img').evaluate((image) => image.decode());
    return (await page.locator('wellness-booking').screenshot()).toString('base64');
  };
  const expected = await picture(plain);
  for (const size of [8, 10, 24]) {
    await styled.addStyleTag({ content: `html { font-size: ${size}px }` });
    expect((await picture(styled)) === expected, `${size}px`).toBe(true);
  }
});

test("typing in a field does not reach the host's shortcuts", async () => {
  const page = await openSite(
    await openServer(),
    '<wellness-appointments code="demo"></wellness-appointments>',
  );
  await page.evaluate(() => {
    window.keys = [];
    document.addEventListener('keydown', ({ key }) => window.keys.push(key));
  });
  await page.getByLabel('Email', { exact: true }).pressSequentially('s/k');
  await page.keyboard.press('Escape');
  expect(await page.evaluate(() => window.keys)).toEqual(['Escape']);
});

test('a keyboard alone books, and each step takes the focus to its heading', async () => {
  const page = await openSite(await openServer());
  const { keyboard } = page;
  async function tabTo(target, key?: string) {
    await target.waitFor();
    for (let tabs = 0; tabs < 60 && !(await hasFocus(target)); tabs++) await keyboard.press('Tab');
    expect(await hasFocus(target)).toBe(true);
    if (key) await keyboard.press(key);
  }
  const arrive = (title: string) => expect.poll(() => hasFocus(heading(page, title))).toBe(true);
  async function next(title: string) {
    await tabTo(page.locator('[part~=primary]'), 'Enter');
    await arrive(title);
  }

  await tabTo(button(page, /Book a Facility Service/), 'Enter');
  await tabTo(button(page, /Downtown/), 'Enter');
  await arrive('Choose your services');
  await tabTo(page.getByRole('checkbox', { name: /Myers/ }), 'Space');
  await next('Choose a time');
  await tabTo(page.getByRole('radio', { name: /Any provider/ }), 'ArrowRight');
  await tabTo(page.locator('[part="day selected"]'), 'ArrowDown');
  await keyboard.press('ArrowRight');
  await keyboard.press('Enter');
  await tabTo(button(page, /CDT, Wednesday, June 9/).first(), 'Space');
  await arrive('Log in or sign up');
  await keyboard.press('Tab');
  await keyboard.type('member@example.com');
  await tabTo(button(page, 'Log in with a password'), 'Enter');
  await keyboard.type('wellness-demo');
  await next('Secure checkout');
  await tabTo(button(page, 'Add a note'), 'Enter');
  expect(await hasFocus(page.getByLabel('Note for your provider'))).toBe(true);
  await tabTo(page.getByLabel('I have read and accept'), 'Space');
  await next('Your booking is confirmed');
});
