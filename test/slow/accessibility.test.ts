import { expect, test } from 'vitest';
import { book, chooseClinic, chooseTime, logIn, typeCard } from '../support/booking-steps';
import { hasFocus } from '../support/embedding';
import { settle } from '../support/looks';
import { button, heading, inspect, press, see, tooWide } from '../support/screen';
import { openServer, openSite } from '../support/site';

/** Books a visit, and stops to `look` at each screen. */
async function walk(page, look: (step: string) => Promise<void>) {
  async function stop(step: string) {
    await settle(page);
    await look(step);
  }
  await heading(page, 'Book an appointment').waitFor();
  await stop('kind');
  await chooseClinic(page);
  await page.getByRole('checkbox', { name: /Myers’ Cocktail/ }).check();
  await stop('services');
  await press(page, 'Next');
  await see(page, 'Central Daylight Time');
  await stop('time');
  await chooseTime(page);
  await heading(page, 'Log in or sign up').waitFor();
  await stop('sign-in');
  await logIn(page);
  await typeCard(page);
  await stop('checkout');
  await book(page);
  await button(page, 'Get texts').waitFor();
  await stop('confirmation');
}

test.each([
  ['no-preference', true],
  ['reduce', false],
])('with reduced motion set to %s, whether a wait is animated is %s', async (reducedMotion, animated) => {
  const page = await openSite(await openServer(), undefined, {
    reducedMotion,
    before: (tab) => tab.route(/\/VerifyWidgetCode/, () => {}),
  });
  const moves = () =>
    page.locator('wellness-booking').evaluate(({ shadowRoot }) => shadowRoot.getAnimations().length > 0);
  await page.locator('wellness-booking *').first().waitFor({ state: 'attached' });
  if (!animated) expect(await moves(), 'before the first screen').toBe(false);

  await page.unrouteAll();
  await page.reload();
  await chooseClinic(page);
  await page.getByRole('checkbox', { name: /Myers’ Cocktail/ }).check();
  await page.route(/\/api\//, () => {});
  await press(page, 'Next');
  await page.getByRole('progressbar', { name: 'Loading' }).waitFor({ state: 'attached' });
  expect(await moves(), 'while a screen loads').toBe(animated);
});

test('in forced colors, what is selected, focused or disabled looks unlike what is not', async () => {
  const page = await openSite(await openServer(), undefined, { forcedColors: 'active', colorScheme: 'dark' });
  // The browser has already replaced the colors and dropped the shadows in what this reads.
  const lookOf = (selector: string) =>
    page
      .locator(selector)
      .first()
      .evaluate((element) => {
        const { border, outlineStyle, textDecorationLine, opacity } = getComputedStyle(element);
        return { border, outlineStyle, textDecorationLine, opacity };
      });
  const expectUnlike = async (one: string, other: string) =>
    expect(await lookOf(one), one).not.toEqual(await lookOf(other));
  const photograph = (step: string) =>
    process.env.SCREENSHOTS && page.screenshot({ path: `${process.env.SCREENSHOTS}/forced-${step}.png` });

  await page.waitForFunction(() => window.heard.length > 0);
  await expectUnlike('nav [aria-current]', 'nav button:not([aria-current])');
  await chooseClinic(page);
  await page.getByRole('checkbox', { name: /Myers’ Cocktail/ }).check();
  await expectUnlike('[part~=service][part~=selected]', '[part~=service]:not([part~=selected])');
  await page.keyboard.press('Tab');
  await photograph('services');
  await press(page, 'Next');
  await chooseTime(page);
  await press(page, 'Back');
  await expectUnlike('[part="time selected"]', '[part=time]');
  await expectUnlike('[part="day selected"]', '[part=day]');
  await expectUnlike('[aria-label="Earlier dates"]', '[aria-label="Later dates"]');

  await button(page, 'Later dates').focus();
  for (const stop of ['[part~=day]', '[part~=time]']) {
    await page.keyboard.press('Tab');
    expect(await lookOf(`${stop}:focus-within`), stop).toMatchObject({ outlineStyle: 'solid' });
    if (stop === '[part~=day]') await photograph('time');
  }
});

test('at 200% zoom, every step fits and no bar covers the focus', async () => {
  // What is left of a laptop's window of 1280 × 720.
  const zoomed = { viewport: { width: 640, height: 360 }, deviceScaleFactor: 2 };
  const page = await openSite(await openServer(), undefined, zoomed);
  const element = page.locator('wellness-booking');

  await walk(page, async (step) => {
    expect(await tooWide(page), step).toEqual([]);
    await page.locator('h2[tabindex]').focus();
    for (let stops = 0; stops < 25; stops++) {
      await page.keyboard.press('Tab');
      const focus = await element.evaluate(({ shadowRoot: root }) => {
        const focused = root.activeElement;
        if (!focused) return null;
        // The card frame scrolls its own fields into view, and may be taller than the window.
        if (focused.localName === 'iframe') return { seen: true };
        const { left, top, width, height } = focused.getBoundingClientRect();
        const seen = focused.contains(root.elementFromPoint(left + width / 2, top + height / 2));
        return { seen, html: focused.outerHTML };
      });
      if (!focus) break;
      expect.soft(focus.seen, `${step}: ${focus.html}`).toBe(true);
    }
    if (step === 'time') await inspect(page, 'zoomed');
  });
});

test('at 320 px with the widest text spacing that WCAG names, no words are cut off', async () => {
  const page = await openSite(await openServer(), undefined, { width: 320 });
  const element = page.locator('wellness-booking');
  await heading(page, 'Book an appointment').waitFor();
  await element.evaluate(({ shadowRoot }) => {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(`
      * { line-height: 1.5 !important; letter-spacing: .12em !important; word-spacing: .16em !important }
      p { margin-bottom: 2em !important }`);
    shadowRoot.adoptedStyleSheets.push(sheet);
  });

  await walk(page, async (step) => {
    if (process.env.SCREENSHOTS) {
      await page.screenshot({ path: `${process.env.SCREENSHOTS}/spaced-${step}.png`, fullPage: true });
    }
    const spilling = await element.evaluate(({ shadowRoot }) =>
      [...shadowRoot.querySelectorAll('[part=base] *')]
        .filter((box) => [...box.childNodes].some((node) => node.nodeType === Node.TEXT_NODE))
        // What is one pixel wide is for screen readers.
        .filter((box) => box.clientWidth > 1)
        .filter((box) => box.scrollWidth > box.clientWidth + 2 || box.scrollHeight > box.clientHeight + 2)
        .map((box) => box.textContent),
    );
    expect.soft([...(await tooWide(page)), ...spilling], step).toEqual([]);
  });
});

test('a screen reader reads on from each heading, hears which dialog opened, and signs by typing', async () => {
  const page = await openSite(
    await openServer(),
    '<wellness-form code="demo" form="bloodDrawConsent"></wellness-form>',
  );
  await page.getByRole('button', { name: 'Add Signature' }).press('Enter');
  const dialog = page.getByRole('dialog');
  await dialog.getByLabel('Full name').waitFor();
  const { nodes } = await (await page.context().newCDPSession(page)).send('Accessibility.getFullAXTree');
  const close = nodes.find(({ role, name }) => role?.value === 'button' && name?.value === 'Close');
  expect(close.description.value).toBe('Patient Signature');
  await page.keyboard.press('Escape');

  await press(page.locator('form'), 'Login');
  await page.getByLabel('Email', { exact: true }).fill('zoe@example.com');
  await page.keyboard.press('Enter');
  await expect.poll(() => hasFocus(heading(page, 'Check your email'))).toBe(true);
  expect(await page.evaluate(() => getSelection().rangeCount)).toBe(0);
});
