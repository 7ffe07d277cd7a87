import { expect, test } from 'vitest';
import { accountPaths } from '../../src/contract/account-paths';
import { saveFormDraft, startForm } from '../../src/contract/forms';
import { paths } from '../../src/contract/paths';
import { logIn } from '../support/booking-steps';
import { press, see } from '../support/screen';
import { fillIn, lift, sign } from '../support/server-forms';
import { castOf } from '../support/server-virtual';
import { openServer, openTab } from '../support/site';

async function openForm(server, formId: string) {
  const page = await openTab(server, { width: 375 });
  await page.goto(`${server.url}${paths.form(formId)}?code=demo`);
  await press(page.locator('form'), 'Login');
  await press(page, 'Log in with a password');
  await logIn(page);
  return page;
}

const hasFocus = (control) => control.evaluate((element) => element.matches(':focus'));
const isInView = (notice) =>
  notice.evaluate((element) => {
    const { top, bottom } = element.getBoundingClientRect();
    return top >= 0 && bottom <= innerHeight;
  });

test('a confirmed answer says that it is unsent, and is sent again until it arrives', async () => {
  const server = await openServer();
  const client = await server.signIn('client@example.com');
  const page = await openForm(server, 'toradol');
  const allergic = page.locator('[name=drugAllergy]').first();
  await allergic.click();
  await press(page, 'Change my answer');
  await expect.poll(() => hasFocus(allergic)).toBe(true);

  await page.route('**/*Draft*', (route) => route.abort());
  await allergic.click();
  await press(page, 'Yes, it is right');
  await expect
    .poll(() => isInView(page.getByText('has not reached our clinicians')), { timeout: 9000 })
    .toBe(true);
  await page.unroute('**/*Draft*');
  const next = page.getByRole('alert').filter({ hasText: /call/i });
  await expect.poll(() => isInView(next), { timeout: 9000 }).toBe(true);
  expect((await client.call(startForm, { formId: 'toradol' })).exclusion).not.toBeNull();
});

test('a lifted answer is not asked about again', async () => {
  const server = await openServer();
  const { client, doctor } = await castOf(server, await server.signIn('client@example.com'));
  await lift(doctor, (await sign(client, 'toradol', { answers: { drugAllergy: { yes: true } } })).id);
  const page = await openForm(server, 'toradol');
  await see(page, 'Sign and save');
  expect(await page.getByRole('dialog').count()).toBe(0);
});

test('a reload right after typing keeps the answer and the page', async () => {
  const server = await openServer();
  const client = await server.signIn('client@example.com');
  await client.call(saveFormDraft, await fillIn(client, 'medicalConsent'));
  const page = await openForm(server, 'medicalConsent');
  await see(page, 'These are the answers that you saved');
  await page.locator('[name=name]').fill('Casey J Morgan');
  await press(page, 'Next');
  await see(page, 'Part 2 of 5');
  await page.reload();
  await see(page, 'Part 2 of 5');
  await press(page, 'Back');
  expect(await page.locator('[name=name]').inputValue()).toBe('Casey J Morgan');
});

test('an impossible weight is refused, and a weight that is taken back leaves the height', async () => {
  const page = await openForm(await openServer(), 'weightLossAssessment');
  const box = (unit) => page.locator(`[name$=".${unit}"]`);
  await box('ft').fill('5');
  await box('in').fill('8');
  await box('lb').fill('21');
  await page.keyboard.press('Enter');
  await page.getByText('Check the weight and its unit').first().waitFor();
  await box('lb').fill('120');
  await page.keyboard.press('Enter');
  await press(page, 'Change my answer');
  await expect.poll(() => hasFocus(box('lb'))).toBe(true);
  expect([await box('ft').inputValue(), await box('lb').inputValue()]).toEqual(['5', '']);
});

test("a visitor's answers outlast a reload, are in no storage, and become their account's draft", async () => {
  const server = await openServer();
  const page = await openTab(server, { width: 375 });
  const reloadOnceSaved = async (type) => {
    await Promise.all([page.waitForResponse('**/SaveTabDraft'), type()]);
    await page.reload();
  };
  await page.goto(`${server.url}${accountPaths.support}?code=demo`);
  await reloadOnceSaved(() => page.locator('[name=detail]').fill('Zebedee faints'));
  expect(await page.locator('[name=detail]').inputValue()).toBe('Zebedee faints');

  await page.goto(`${server.url}${paths.form('toradol')}?code=demo`);
  const box = page.getByRole('textbox').first();
  await reloadOnceSaved(() => box.fill('Zebedee'));
  expect(await box.inputValue()).toBe('Zebedee');
  expect(await page.evaluate(() => JSON.stringify([localStorage, sessionStorage]))).not.toContain('Zebedee');

  await press(page.locator('form'), 'Login');
  await press(page, 'Log in with a password');
  await logIn(page);
  await see(page, 'Your answers so far are saved.');
  await expect.poll(() => server.db.selectFrom('tabDrafts').select('digest').execute()).toHaveLength(1);
  await page.reload();
  expect(await box.inputValue()).toBe('Zebedee');
});
