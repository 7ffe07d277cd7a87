// Changes settings at the desk, knowing only their dotted paths. Each step gives the text that should be stored,
// or nothing where it cannot know.
import { secrets } from './every-setting-file';

export const control = (page, name: string) => page.locator(`[name="${name}"]`);

/** Opens each item that a path goes through. A list's items stand just above the button that bears its name. */
export async function openItems(page, path: string) {
  for (const { index: end, 1: place } of path.matchAll(/\.(\d+)(?=\.)/g)) {
    const list = path.slice(0, end);
    await page.locator(`[name^="${list}"]`).first().waitFor();
    await control(page, list).evaluateAll(([add], place) => {
      const opener = add?.previousElementSibling?.children[place]?.querySelector('[aria-expanded]');
      if (opener?.ariaExpanded === 'false') opener.click();
    }, place);
  }
}

/** For settings that would not take a 2 at their end. */
const texts = [
  [/\.(zips?|baseZip)$/, '10002'],
  [/\.email$/, 'changed@example.com'],
  [/\.color$/, '#123456'],
  [/\.allowedOrigins$/, 'https://other.example.com'],
  [/\.deaRegistrations\.0\.number$/, 'BC1234563'],
];

async function choosePicture(page, button) {
  const svg = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle r="4"/></svg>';
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), button.click()]);
  await chooser.setFiles({ name: 'dot.svg', mimeType: 'image/svg+xml', buffer: Buffer.from(svg) });
}

async function replaceSecret(field, path: string) {
  await field.click();
  await field.fill(path.endsWith('CalendarEnv') ? secrets.CALENDAR_URL : secrets.SIGNING_SECRET);
}

/** Gives a setting another value. Playwright acts only on a control that is in view and enabled. */
export async function change(page, path: string, before: unknown): Promise<string | undefined> {
  // A condition's question is chosen under the condition's name, and a list may have a field for each entry.
  const names = [path.replace(/\.when\.question$/, '.when'), `${path}.0`, `${path}.first`];
  const all = page.locator(names.map((name) => `[name="${name}"]`).join());
  const field = all.first();
  const { type, value, choices } = await field.evaluate(({ type, value, options = [] }) => ({
    type,
    value,
    choices: [...options].map((option) => option.value),
  }));
  if (type === 'checkbox') return void (await all.last().click());
  if (type === 'button')
    return void (await (path.endsWith('Env') ? replaceSecret(field, path) : choosePicture(page, field)));
  if (type === 'select-one') {
    const [chosen] = await field.selectOption({ value: choices.findLast((each) => each && each !== value) });
    return chosen;
  }
  let text = texts.find(([pattern]) => pattern.test(path))?.[1] ?? `${value}2`;
  if (typeof before === 'number') text = String(before + 1);
  if (type === 'date') text = value.replace(/15$/, '14');
  await field.fill(text);
  return text;
}

const name = 'Brand new';
const key = 'chosen-key';
const place = {
  name,
  'address.line1': '2 Example Street',
  'address.city': 'New York',
  'address.zip': '10001',
};

/** What a new item needs, by its list. An `id` has no field of its own: it is made from the item's wording. */
const needs = {
  facilities: { ...place, key },
  places: { ...place, key },
  services: { name, price: '10', key },
  retail: { name: 'New item', price: '10', key: 'chosen-item' },
  consultations: { name, fee: '10', key },
  programs: { name, price: '10', key },
  plans: { name, price: '10', credits: true, 'credits.count': '1', 'credits.value': '10', key },
  packages: { name, price: '10', 'services.0.service': { value: 'drip' }, key },
  hostedCheckouts: { name, url: 'https://pay.invalid/b', secretEnv: secrets.SIGNING_SECRET, key },
  own: { title: name },
  sections: { heading: name, text: 'Read this.' },
  questions: { label: name },
  options: { label: name },
  rules: { when: { label: name }, reason: 'Ask us.' },
};

export async function fillIn(page, path: string, values: object) {
  for (const [at, value] of Object.entries(values)) {
    const field = control(page, `${path}.${at}`);
    if (value === true) await field.check();
    else await (typeof value === 'string' ? field.fill(value) : field.selectOption(value));
  }
}

/** Adds an item to a list, which then has it at `index`, and gives its key or id. */
export async function addItem(page, list: string, index: number): Promise<string> {
  const values = needs[list.split('.').at(-1)] ?? { name, key };
  await control(page, list).click();
  await fillIn(page, `${list}.${index}`, values);
  return values.key ?? 'brand-new';
}
