// Shows the screen that a page is on in another way, and puts it back.
import { expect } from 'vitest';

const TAGS = [
  'booking',
  'appointments',
  'consultation',
  'form',
  'state-picker',
  'shop',
  'rsvp',
  'services',
  'next-available',
]
  .map((name) => `wellness-${name}`)
  .join();

/** Outermost first. A frame that goes meanwhile has nothing. */
async function framesWith(page, selector: string) {
  const frames = page.frames();
  const counts = await Promise.all(
    frames.map((frame) =>
      frame
        .locator(selector)
        .count()
        .catch(() => 0),
    ),
  );
  return frames.filter((_, index) => counts[index] > 0);
}

/** The frames that show a screen of ours: the page itself, an isolated element's, or the builder's preview. */
export const framesWithScreens = (page) => framesWith(page, '[part=base]');

async function readScreens(page, read) {
  const frames = await framesWithScreens(page);
  return (await Promise.all(frames.map((frame) => frame.locator('[part=base]').evaluateAll(read)))).flat();
}

const until = (read) => expect.poll(read, { interval: 20 });

/** Waits for what is busy or loading, and then for the resize observers. */
export async function settle(page) {
  await until(() => page.locator('[aria-busy=true], [role=progressbar]:not([aria-valuenow])').count()).toBe(
    0,
  );
  await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
}

/** Sets an attribute on every element, and returns the way back. */
async function setOnElements(page, name: string, value: string) {
  const [outermost = page] = await framesWith(page, TAGS);
  const set = (values) =>
    outermost.locator(TAGS).evaluateAll(
      (elements, [name, values]) =>
        elements.map((element, index) => {
          const [before, wanted] = [
            element.getAttribute(name),
            Array.isArray(values) ? values[index] : values,
          ];
          if (wanted) element.setAttribute(name, wanted);
          else element.removeAttribute(name);
          return before;
        }),
      [name, values],
    );
  const before = await set(value);
  return () => set(before);
}

export async function atWidth(page, width: number, look: () => Promise<void>) {
  const before = page.viewportSize();
  if (width === before.width) return look();
  await page.setViewportSize({ width, height: width < 768 ? 740 : 900 });
  await settle(page);
  await look();
  await page.setViewportSize(before);
  await settle(page);
}

/** An element follows its attribute, unless the host has given it a surface. The desk follows the system. */
export async function inScheme(page, scheme: 'light' | 'dark', look: () => Promise<void>) {
  const schemes = () =>
    readScreens(page, (bases) =>
      bases
        .map((base) => getComputedStyle(base))
        .filter((style) => !style.getPropertyValue('--wellness-surface'))
        .map((style) => style.colorScheme),
    );
  const before = await schemes();
  if (before.length > 0 && before.every((each) => each === scheme)) return look();
  const wasDark = await page.evaluate(() => matchMedia('(prefers-color-scheme: dark)').matches);

  const undo = await setOnElements(page, 'theme', scheme);
  await page.emulateMedia({ colorScheme: scheme });
  await until(schemes).toEqual(before.map(() => scheme));
  await look();
  await undo();
  await page.emulateMedia({ colorScheme: wasDark ? 'dark' : 'light' });
  await until(schemes).toEqual(before);
}

/** A page with no element has only its own list of languages, which a dialog may be covering. */
const chooseLanguage = (page, language: string) =>
  page
    .locator('select:has(option[lang])')
    .first()
    .evaluate((select, value) => {
      select.value = value;
      select.dispatchEvent(new Event('change', { bubbles: true }));
    }, language);

export async function inLanguage(page, language: string, look: () => Promise<void>) {
  const languages = () => readScreens(page, (bases) => bases.map((base) => base.closest('[lang]').lang));
  const before = await languages();
  if (before.every((each) => each === language)) return look();

  async function arrive(wanted: string[]) {
    await until(languages).toEqual(wanted);
    // A form's words come from the server, and a skeleton stands in for them.
    await until(() => page.locator('[role=status][aria-label] > div:empty').count()).toBe(0);
    await settle(page);
  }

  let undo = () => chooseLanguage(page, before[0]);
  if (await page.locator(TAGS).count()) undo = await setOnElements(page, 'lang', language);
  else await chooseLanguage(page, language);
  await arrive(before.map(() => language));
  await look();
  await undo();
  await arrive(before);
}
