// What a client does in Firefox or WebKit, with a real mouse and keyboard.
import { expect } from 'vitest';
import type { Driver } from './other-browsers';

/** Runs in the browser: the middle of the first match that shows these words, once nothing covers it. */
function locate({ selector, words }) {
  const root = document.querySelector('wellness-booking')?.shadowRoot ?? document;
  const target = [...root.querySelectorAll(selector)].find(
    (each) => each.textContent.includes(words) && each.getClientRects().length > 0 && !each.disabled,
  );
  if (!target) return null;
  const control = target.control?.matches(':not([type=radio], [type=checkbox])') ? target.control : target;
  const middle = () => {
    const { left, top, width, height } = control.getBoundingClientRect();
    const [x, y] = [Math.round(left + width / 2), Math.round(top + height / 2)];
    return control.contains(root.elementFromPoint(x, y)) ? { x, y } : null;
  };
  if (!middle()) control.scrollIntoView({ block: 'center' });
  return middle();
}

/** Runs in the browser: where a point of the frame below is in this one, once nothing covers it. */
function outOfFrame(inner) {
  const root = document.querySelector('wellness-booking')?.shadowRoot ?? document;
  const frame = root.querySelector('iframe');
  const { left, top } = frame.getBoundingClientRect();
  const [x, y] = [Math.round(left + inner.x), Math.round(top + inner.y)];
  if (root.elementFromPoint(x, y) === frame) return { x, y };
  scrollBy(0, y - innerHeight / 2);
  return null;
}

/** Runs in the browser, for a failure's message. */
const shownText = () =>
  (document.querySelector('wellness-booking')?.shadowRoot ?? document).querySelector('form')?.textContent;

/** The screens are `depth` frames down from the page. */
export function clientAt(browser: Driver, depth = 0) {
  async function pointOf(selector: string, words: string) {
    let point = await browser.run(locate, { selector, words }, depth);
    for (let level = depth - 1; point && level >= 0; level--)
      point = await browser.run(outOfFrame, point, level);
    return point;
  }

  /** Twice in one place, since a screen that is still loading moves. */
  async function see(selector: string, words = '') {
    let point = null;
    const stays = async () => {
      const before = JSON.stringify(point);
      point = await pointOf(selector, words);
      return !!point && JSON.stringify(point) === before;
    };
    const standing = async () => (await stays()) || browser.run(shownText, null, depth);
    await expect
      .poll(standing, { message: `${selector} ${words}`, timeout: 60_000, interval: 100 })
      .toBe(true);
    return point;
  }

  const click = async (selector: string, words = '') => browser.stroke(await see(selector, words));

  async function fill(label: string, text: string) {
    await click('label', label);
    await browser.type(text);
  }

  return {
    see,
    click,
    fill,
    /** Weeks ahead, where no time can pass while the test runs. */
    async chooseLaterTime() {
      await see('[part~=time]');
      await click('[aria-label="Later dates"]');
      await click('[part=day]');
      await click('[part~=time]');
    },
    async fillCard() {
      await see('iframe');
      const card = clientAt(browser, depth + 1);
      await card.fill('Card number', '4111111111111111');
      await card.fill('Expiration', '1249');
      await card.fill('Security code', '123');
      await card.fill('Billing ZIP code', '78701');
    },
  };
}
