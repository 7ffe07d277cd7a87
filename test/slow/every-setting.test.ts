import { expect, test } from 'vitest';
import { deskPaths } from '../../src/contract/desk/paths';
import { saveSettings } from '../../src/contract/desk/settings';
import { isFields, isSame } from '../../src/domain/catalog/changes';
import { valueAt } from '../../src/domain/catalog/paths';
import { languages } from '../../src/domain/language';
import { pageOf } from '../../src/features/desk/settings/history/labels';
import { businessFileSchema } from '../../src/server/platform/catalog/json-schema';
import { appliedFile } from '../../src/server/platform/db/catalogs';
import { openDesk } from '../support/desk-steps';
import { fileWithEverySetting, secrets } from '../support/every-setting-file';
import { press } from '../support/screen';
import { openClinic } from '../support/server-clinic';
import { addItem, change, control, fillIn, openItems } from '../support/setting-steps';

// A path is a control's name, such as `business.services.0.price`. Its key is the same without the numbers.
const keyOf = (path: string) => path.replace(/\.\d+/g, '');
const at = (settings, path: string) => valueAt(settings, path.split('.'));

function* keysUnder(schema, names: string[] = []): Generator<string> {
  if (typeof schema !== 'object') return;
  const { anyOf = [], oneOf = [], items, additionalProperties, properties = {} } = schema;
  for (const inner of [...anyOf, ...oneOf, items, additionalProperties]) yield* keysUnder(inner, names);
  for (const [name, inner] of Object.entries(properties)) {
    if (languages.some((each) => each === name)) continue;
    const here = [...names, name === 'businesses' ? 'business' : name];
    yield here.join('.');
    yield* keysUnder(inner, here);
  }
}

/** A list of plain values is one setting, and so is a week's hours at one place. */
function pathsUnder(value, names: string[] = []): string[] {
  const hasParts = Array.isArray(value) ? value.some(isFields) : isFields(value) && names.at(-2) !== 'hours';
  if (!hasParts) return [names.join('.')];
  return Object.entries(value).flatMap(([name, inner]) => pathsUnder(inner, [...names, name]));
}

const asAtDesk = ({ businesses, organization, affiliates }) => ({
  business: businesses[0],
  organization,
  affiliates,
});
const pageWith = (path: string) => pageOf(path.replace(/^business\./, '').split('.')[0]);
const isSetWhenNew = (path: string) => /\.(key|id)$/.test(path);

/** No control bears these names, or it does only for a new business. */
const [ROLE, GATEWAY, CODE] = [
  'business.forms.own.0.staffParts.0.role',
  'business.payments.gateway.kind',
  'business.code',
];

async function openSettings(file) {
  // The demo's accounts are made first, while the gateway is the sandbox. No job runs, so nothing is called.
  const server = await openClinic({}, { environment: secrets });
  await server.apply(file);
  const page = await openDesk(server, 'admin', { path: deskPaths.settings('clinic') });
  const stored = () => appliedFile(server.context);
  const visit = (name) =>
    page
      .locator(`nav a[href="${deskPaths.settings(name)}"]`)
      .last()
      .click();
  async function save() {
    const answer = page.waitForResponse((response) => response.url().includes(saveSettings.name));
    await press(page, 'Save');
    expect(JSON.stringify(await (await answer).json())).toContain('"saved"');
    await page.getByText('Saved, and in force now').waitFor();
    return asAtDesk(await stored());
  }
  return { server, page, stored, visit, save };
}

/** Changes settings of one page, saves them, and finds each change in the stored revision. */
async function changeAndSave({ page, stored, save }, paths: string[]) {
  const before = asAtDesk(await stored());
  const wanted = new Map<string, string | undefined>();
  let opened = '';
  for (const path of paths.toSorted((a, b) => +isSetWhenNew(a) - +isSetWhenNew(b))) {
    const [, item = '', list = ''] = /^((.*)\.\d+\.)/.exec(path) ?? [];
    if (isSetWhenNew(path)) {
      await openItems(page, list);
      const { length } = at(before, list);
      wanted.set(path.replace(item, `${list}.${length}.`), await addItem(page, list, length));
      continue;
    }
    if (item !== opened) await openItems(page, path);
    opened = item;
    wanted.set(path, await change(page, path, at(before, path)));
  }
  const after = await save();
  for (const [path, text] of wanted) {
    expect.soft(isSame(at(before, path), at(after, path)), `${path} is as it was`).toBe(false);
    if (text) expect.soft(String([at(after, path)].flat()[0]), path).toBe(text);
  }
}

const file = fileWithEverySetting();
/** The first place where each key is written. */
const paths = pathsUnder(asAtDesk(file)).filter(
  (path, _, all) => path === all.find((each) => keyOf(each) === keyOf(path)),
);

test('the file that is changed at the desk has every key of the schema', () => {
  const has = (key: string) => paths.some((path) => `${keyOf(path)}.`.startsWith(`${key}.`));
  const keys = [...new Set(keysUnder(businessFileSchema()))];
  expect(keys.length).toBeGreaterThan(250);
  // A business has one deposit, and this one's is a percentage.
  // A business has one gateway. Stripe's keys are entered in stripe.test.ts.
  const ofStripe = /gateway\.(accountId|publishableKey|secretKeyEnv|webhookSecretEnv)$/;
  expect(keys.filter((key) => !has(key) && !ofStripe.test(key))).toEqual([
    'format',
    'revision',
    'business.payments.deposit.amount',
  ]);
});

test('every key of the business file can be set at the desk', async () => {
  const desk = await openSettings(file);
  const { server, page, stored, visit, save } = desk;
  const usual = paths.filter((path) => ![ROLE, GATEWAY, CODE].includes(path) && pageWith(path) !== 'mail');
  const isWording = (path: string) => path.includes('.forms.wording.');
  const on = (name) => usual.filter((path) => pageWith(path) === name && !isWording(path));
  // The clinic's page changes its language, under whose tab all other wording would then be.
  for (const name of new Set(usual.map(pageWith).filter((each) => each !== 'clinic'))) {
    await visit(name);
    await changeAndSave(desk, on(name));
  }

  await visit('forms');
  await openItems(page, ROLE);
  await fillIn(page, 'business.forms.own.0.staffParts', { physician: true });
  await control(page, 'business.forms.own.0.staffParts.witness').uncheck();
  expect(at(await save(), ROLE)).toBe('physician');
  await page.getByRole('radio', { name: 'Built-in forms' }).check();
  await changeAndSave(desk, usual.filter(isWording));

  // A mail's key has dots of its own, so no path leads to it.
  await visit('mail');
  await control(page, 'business.mail.wording.mail.booked.subject').fill('All set');
  expect((await save()).business.mail.wording).toEqual({ 'mail.booked.subject': { en: 'All set' } });

  await visit('clinic');
  await changeAndSave(desk, on('clinic'));

  const inSandbox = fileWithEverySetting();
  inSandbox.businesses[0].payments = { gateway: { kind: 'sandbox' } };
  await server.apply(inSandbox);
  await page.goto(server.url + deskPaths.settings('payments'));
  await press(page, 'Use Authorize.Net instead');
  await fillIn(page, 'business.payments.gateway', {
    apiLoginIdEnv: 'a',
    transactionKeyEnv: 'b',
    clientKeyEnv: 'c',
  });
  expect(at(await save(), GATEWAY)).toBe('authorize-net');

  await visit('businesses');
  await press(page, 'Add a business');
  await fillIn(page, 'business', {
    name: 'Annex',
    phone: '(212) 555-0102',
    state: { value: 'NY' },
    code: 'east',
  });
  await press(page, 'Add a business');
  await expect.poll(async () => (await stored()).businesses.at(-1).code).toBe('east');
});
