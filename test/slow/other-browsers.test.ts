import { join } from 'node:path';
import { expect, test } from 'vitest';
import { type Driver, openFirefox, openWebKit } from '../support/other-browsers';
import { openServer, scriptOf, serveSite } from '../support/site';

/** Runs in the browser: the middle of the first match that shows these words, once nothing covers it. */
function locate({ selector, words }) {
  const root = document.querySelector('wellness-booking')?.shadowRoot ?? document;
  const target = [...root.querySelectorAll(selector)].find(
    (each) => each.textContent.includes(words) && each.getClientRects().length > 0 && !each.disabled,
  );
  if (!target) return null;
  const control = target.control?.matches(':not([type=radio], [type=checkbox])') ? target.control : target;
  control.scrollIntoView({ block: 'center' });
  const { left, top, width, height } = control.getBoundingClientRect();
  const [x, y] = [Math.round(left + width / 2), Math.round(top + height / 2)];
  return control.contains(root.elementFromPoint(x, y)) ? { x, y } : null;
}

const cardFrame = () => document.querySelector('wellness-booking').shadowRoot.querySelector('iframe');

const cardFrameCorner = () => {
  const frame = document.querySelector('wellness-booking').shadowRoot.querySelector('iframe');
  frame.scrollIntoView({ block: 'center' });
  const { left, top } = frame.getBoundingClientRect();
  return { x: Math.round(left), y: Math.round(top) };
};

/** What a client does, with a real mouse and keyboard. */
function clientAt(browser: Driver) {
  /** Twice in one place, since a screen that is still loading moves. */
  async function steady(read, message: string) {
    let point = null;
    const stays = async () => {
      const before = JSON.stringify(point);
      point = await read();
      return !!point && JSON.stringify(point) === before;
    };
    await expect.poll(stays, { message, timeout: 60_000, interval: 100 }).toBe(true);
    return point;
  }
  const see = (selector: string, words = '') =>
    steady(() => browser.run(locate, { selector, words }), `${selector} ${words}`);

  async function click(selector: string, words = '') {
    const { x, y } = await see(selector, words);
    await browser.click(x, y);
  }

  return {
    see,
    click,
    async fill(label: string, text: string) {
      await click('label', label);
      await browser.type(text);
    },
    async fillCard(label: string, text: string) {
      const { x, y } = await steady(async () => {
        const inner = await browser.runInFrame(cardFrame, locate, { selector: 'label', words: label });
        const corner = await browser.run(cardFrameCorner);
        return inner && { x: corner.x + inner.x, y: corner.y + inner.y };
      }, label);
      await browser.click(x, y);
      await browser.type(text);
    },
  };
}

const listener = `<script>
  const heard = (window.heard = []);
  addEventListener('wellness-booked', ({ detail }) => heard.push(detail.total));
  addEventListener('wellness-error', ({ detail }) => heard.push(detail.code));
  addEventListener('error', ({ message }) => heard.push(message));
  addEventListener('unhandledrejection', ({ reason }) => heard.push(String(reason)));
</script>`;

test.each([
  ['Firefox', openFirefox],
  ['WebKit', openWebKit],
])('in %s, a new client books from another site and pays by card', async (name, openBrowser) => {
  const browser = await openBrowser();
  // These browsers' clocks cannot be set.
  const server = await openServer({ now: 'real' });
  const { see, click, fill, fillCard } = clientAt(browser);
  const { SCREENSHOTS } = process.env;
  const photograph = (step) => SCREENSHOTS && browser.photograph(join(SCREENSHOTS, `${name}-${step}.png`));
  const markup = '<wellness-booking code="demo"></wellness-booking>';
  await browser.open(await serveSite(listener + scriptOf(server) + markup));

  await click('button', 'Book a Facility Service');
  await click('button', 'Downtown Clinic');
  await click('label', 'Myers’ Cocktail');
  await click('button', 'Next');

  // Weeks ahead, where no time can pass while the test runs.
  await see('[part~=time]');
  await click('[aria-label="Later dates"]');
  await click('[part=day]');
  await photograph('time');
  await click('[part~=time]');

  await fill('Email', 'zoe@example.com');
  await click('button', 'Email me a code');
  await see('h2', 'Check your email');
  await fill('Code', await server.signInCode('zoe@example.com'));
  await fill('First name', 'Zoe');
  await fill('Last name', 'Example');
  await fill('Phone', '512 555 0142');
  await click('button', 'Continue');

  await see('iframe');
  await fillCard('Card number', '4111111111111111');
  await fillCard('Expiration', '1249');
  await fillCard('Security code', '123');
  await fillCard('Billing ZIP code', '78701');
  await click('button', 'Add a note');
  await fill('Note for your provider', 'Needles make me faint.');
  await click('label', 'I have read and accept');
  await photograph('checkout');
  await click('button', 'Book for $199.00');

  await see('h2', 'Your booking is confirmed');
  await see('*', '1111');
  await photograph('confirmation');
  expect(await browser.run(() => window.heard)).toEqual([19900]);
});
