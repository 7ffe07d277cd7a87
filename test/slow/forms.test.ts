import { readFile } from 'node:fs/promises';
import { expect, test } from 'vitest';
import { getFormRecord, listFormRecords } from '../../src/contract/form-records';
import { startForm } from '../../src/contract/forms';
import { addDependent } from '../../src/contract/people';
import { book, chooseClinic, chooseTime, logIn, typeCard } from '../support/booking-steps';
import { agreeToSign, drawStroke, fillIn, typeSignature } from '../support/form-steps';
import { button, follow, heading, inspect, press, see, widths } from '../support/screen';
import { heard, openServer, openSite, openTab } from '../support/site';

const formElement = (form) => `<wellness-form code="demo" form="${form}"></wellness-form>`;
const question = (page, name) => page.getByRole('group', { name }).last();
const answer = (page, name, word) =>
  question(page, name).getByRole('radio', { name: word, exact: true }).check();

async function latestRecord(server, email = 'client@example.com') {
  const client = await server.signIn(email);
  const [{ id }] = await client.call(listFormRecords, {});
  return client.call(getFormRecord, { id });
}

async function openForm(server, formId, options = {}) {
  const page = await openTab(server, options);
  await page.goto(`${server.url}/widget/servicePackForms/${formId}?code=demo`);
  await press(page.locator('form'), 'Login');
  await logIn(page);
  return page;
}

async function chooseWithForms(page, ...services) {
  await chooseClinic(page);
  for (const name of services) await page.getByRole('checkbox', { name }).check();
  await press(page, 'Next');
  await chooseTime(page, 3, '11:00 AM');
}

test.each(widths)(
  'at %i px, a booking takes the medical consent, then lists what is still to sign',
  async (width) => {
    const server = await openServer();
    const page = await openSite(server, undefined, { width });
    const progress = () => page.getByRole('progressbar', { name: 'Progress' }).getAttribute('aria-valuenow');
    await chooseWithForms(page, /^NAD/);
    await heading(page, 'Log in or sign up').waitFor();
    expect(await progress()).toBe('60');
    await logIn(page);

    await heading(page, 'Who is this visit for?').waitFor();
    expect(await progress()).toBe('70');
    await press(page, 'Next');
    await see(page, 'Part 1 of 5');
    expect(await progress()).toBe('80');
    expect(await page.locator('[name=name]').inputValue()).toBe('Casey Morgan');
    await press(page, 'Next');
    await see(page, /^Date of birth: Please answer this/);
    await inspect(page, 'consent-errors');
    await fillIn(page, server, 'medicalConsent');
    await agreeToSign(page);
    await press(page, 'Sign and save');
    await press(page, 'Signature is required.');
    await page.keyboard.press('Enter');
    await page.getByRole('radio', { name: 'Draw' }).check();
    await drawStroke(page, [0.1, 0.7], [0.2, 0.2], [0.3, 0.75], [0.45, 0.4], [0.55, 0.7], [0.85, 0.5]);
    await inspect(page, 'signature-pad');
    await press(page.getByRole('dialog'), 'Save');
    await inspect(page, 'consent-signature');
    await press(page, 'Sign and save');

    await typeCard(page);
    expect(await progress()).toBe('90');
    await book(page);
    await see(page, 'Please sign 2 forms before your visit.');
    const [form, main] = [button(page, /^Read Now/).last(), button(page, 'Sign your forms')];
    const { y, height } = await form.boundingBox();
    expect([y > 0, y + height < (await main.boundingBox()).y]).toEqual([true, true]);
    expect(await button(page, /^View \(Medical consent/).count()).toBe(0);
    await inspect(page, 'confirmation-forms');
    await main.click();
    await press(page, 'Back');
    await press(page, /^Read Now \(NAD\+ intake/);
    expect(await page.locator('[name="birthDate.year"]').inputValue()).toBe('1987');
    await fillIn(page, server, 'nadIntakeForm');
    await inspect(page, 'nad-intake');
    await typeSignature(page);
    await press(page, 'Sign and save');
    await see(page, 'None of the answers rules out the treatment.');
    await inspect(page, 'form-record');

    const download = page.waitForEvent('download');
    await press(page, 'Download PDF');
    expect(await readFile(await (await download).path(), 'latin1')).toMatch(/^%PDF/);
    await press(page, 'Continue');
    await heading(page, 'Procedures').waitFor();
    await button(page, /^View \(NAD\+ intake/).waitFor();
    expect(await button(page, /^Read Now/).count()).toBe(1);
    await inspect(page, 'procedures');
    expect(JSON.stringify(await heard(page, 'step'))).not.toMatch(/nad|medical/i);
  },
);

test('an answer that rules out Toradol says why, is kept, and stops that booking', async () => {
  const server = await openServer();
  const page = await openForm(server, 'toradol', { width: 375 });
  await answer(page, /pregnant/, 'Yes');
  await press(page.getByRole('dialog'), 'Yes, it is right');
  await page.getByRole('alert').getByText('Not eligible').waitFor();
  expect(await button(page, 'Add Signature').count()).toBe(0);
  await inspect(page, 'ruled-out');
  await press(page, 'Send my answers');
  await see(page, 'rules out this treatment until a clinician has reviewed it');
  expect(await latestRecord(server)).toMatchObject({
    signing: null,
    screening: { outcome: 'notEligible' },
    answers: { pregnant: { yes: true } },
  });

  await follow(page, 'Home');
  await chooseWithForms(page, /Myers/, /^Toradol/);
  await heading(page, 'Who is this visit for?').waitFor();
  await press(page, 'Next');
  await heading(page, /^Toradol.* cannot be booked/).waitFor();
  await inspect(page, 'blocked');
  await press(page, 'Change services');
  await page.getByRole('checkbox', { name: /^Toradol/ }).uncheck();
  await press(page, 'Next');
  await chooseTime(page);
  await heading(page, 'Secure checkout').waitFor();
});

test('wellness-form asks for a sign-in only on saving, and keeps no withdrawn answer', async () => {
  const server = await openServer();
  const page = await openSite(server, formElement('ivPatientIntakeForm'), { width: 375 });
  await fillIn(page, server, 'ivPatientIntakeForm', {
    name: 'Trần "Zoë" <b>Иванова</b>',
    allergies: { yes: true, details: 'Latex gloves' },
  });
  await answer(page, /allergies/i, 'No');
  await typeSignature(page, 'Trần Иванова');
  expect(await page.evaluate(() => JSON.stringify([localStorage, sessionStorage]))).not.toMatch(/Trần|Latex/);
  await press(page, 'Sign and save');
  await logIn(page);

  await see(page, 'This form is signed and saved.');
  await see(page, 'Trần "Zoë" <b>Иванова</b>');
  expect(JSON.stringify(await latestRecord(server))).not.toContain('Latex gloves');
  await press(page, 'Logout');
  await expect.poll(() => page.locator('[name=name]').inputValue()).toBe('');
});

test('a draft resumes on another device, with height and weight in either unit', async () => {
  const server = await openServer();
  const phone = await openForm(server, 'weightlossquestionnaireforphytmedspa', { width: 375 });
  for (const [label, value] of Object.entries({ Feet: '5', Inches: '8', Pounds: '210' }))
    await phone.getByLabel(label, { exact: true }).fill(value);
  await see(phone, 'BMI 31.9');
  await phone.getByRole('radio', { name: 'cm and kg' }).check();
  expect(await phone.getByLabel('Centimeters').inputValue()).toBe('172.7');
  await phone.getByLabel('Kilograms').fill('95,5');
  const client = await server.signIn('client@example.com');
  const draft = () => client.call(startForm, { formId: 'weightlossquestionnaireforphytmedspa' });
  await expect.poll(async () => (await draft()).answers.bodySize?.weight).toBe(95.5);
  await see(phone, 'Your answers so far are saved.');
  await inspect(phone, 'weight-loss');

  const laptop = await openForm(server, 'weightlossquestionnaireforphytmedspa');
  await see(laptop, 'These are the answers that you saved');
  expect(await laptop.getByLabel('Kilograms').inputValue()).toBe('95.5');
  await inspect(laptop, 'weight-loss');
});

test('a signature survives a change of height and a turn to landscape and back, uncropped', async () => {
  const server = await openServer();
  const page = await openForm(server, 'dripbar/nadInformedConsent', { width: 375 });
  await fillIn(page, server, 'dripbar/nadInformedConsent');
  await agreeToSign(page);
  await press(page, 'Add Signature');
  const dialog = page.getByRole('dialog');
  /** The share of the pad's width at which the ink ends. */
  const inkEnd = () =>
    page.locator('[part=signature]').evaluate((canvas) => {
      const { data, width } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
      return data.reduce(
        (end, value, index) =>
          index % 4 === 3 && value ? Math.max(end, ((index >> 2) % width) / width) : end,
        0,
      );
    });

  await drawStroke(page, [0.1, 0.5], [0.5, 0.5]);
  await press(dialog, 'Clear');
  await press(dialog, 'Save');
  await see(dialog, 'Draw your signature');
  await drawStroke(page, [0.1, 0.8], [0.4, 0.2]);
  await page.setViewportSize({ width: 740, height: 375 });
  await page.locator('[part=signature]').scrollIntoViewIfNeeded();
  await expect.poll(inkEnd).toBeCloseTo(0.4, 1);
  await drawStroke(page, [0.5, 0.4], [0.95, 0.5]);
  for (const height of [740, 680]) {
    await page.setViewportSize({ width: 375, height });
    await expect.poll(inkEnd).toBeCloseTo(0.95, 1);
  }
  await press(dialog, 'Save');
  await press(page, 'Sign and save');
  await see(page, 'This form is signed and saved.');

  const { strokes } = (await latestRecord(server)).signing.signature;
  expect(
    strokes.map((points) => [points[0][0], points.at(-1)[0]].map((x) => Math.round(x / 30) * 30)),
  ).toEqual([
    [60, 240],
    [300, 570],
  ]);
});

test("a guardian signs a dependent's form from the booking's list", async () => {
  const server = await openServer();
  const parent = await server.signIn('client@example.com');
  const child = await parent.call(addDependent, {
    firstName: 'Kit',
    lastName: 'Morgan',
    birthDate: '2011-02-03',
  });
  const order = (id, day) => ({
    visit: { kind: 'facility', facilityId: 'downtown', lines: [{ id, quantity: 1 }] },
    attendees: [{ serviceId: id, personId: child.id }],
    start: Date.parse(`2027-06-${day}T16:00Z`),
  });
  const [withForm, without] = [
    await parent.book(order('athletic-recovery', 10)),
    await parent.book(order('hydration', 11)),
  ];
  const page = await openTab(server);
  await page.goto(`${server.url}/widget/procedures/${withForm.id}?code=demo`);
  await logIn(page);
  await see(page, 'For Kit Morgan');
  await press(page, /^Read Now/);

  await fillIn(page, server, 'infusionConsent', { name: 'Kit Morgan', birthDate: '2011-02-03' });
  await typeSignature(page, 'Casey Morgan');
  await press(page, 'Sign and save');
  await see(page, 'Relationship to the patient: Please fill this in.');
  await page.getByLabel('Parent or guardian’s full name').fill('Casey Morgan');
  await page.getByLabel('Relationship to the patient').fill('Mother');
  await inspect(page, 'guardian');
  await press(page, 'Sign and save');
  await see(page, 'Casey Morgan (Mother)');

  await page.goto(`${server.url}/widget/procedures/${without.id}?code=demo`);
  await see(page, 'No service packs added');
});

test.each([
  ['noSuchForm', 'We couldn’t find that form'],
  ['', 'No form is set'],
  ['bloodDrawConsent', 'Sign and save'],
])('form="%s" shows "%s"', async (form, text) => {
  const page = await openSite(await openServer(), formElement(form));
  await expect.poll(() => page.locator('[part=base]').textContent()).toContain(text);
});
