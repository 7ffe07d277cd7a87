// What a client does on each step of a booking at the demo clinic.
import { follow, heading, press } from './screen';

export async function chooseClinic(page) {
  await press(page, /Book a Facility Service/);
  await page.getByRole('radio', { name: /Downtown Clinic/ }).check();
  await press(page, 'Next');
}

export async function chooseService(page, name = /Myers’ Cocktail/) {
  await page.getByRole('checkbox', { name }).check();
  await press(page, 'Next');
}

export async function chooseProvider(page, name = /Any provider/) {
  await page.getByRole('radio', { name }).check();
  await press(page, 'Next');
}

/** On a day of June 2027, in Austin. */
export async function chooseTime(page, day = 3, time = '10:00 AM') {
  await page.getByRole('button', { name: new RegExp(`June ${day}\\b`) }).click();
  await page.getByRole('radio', { name: new RegExp(`^${time.replace(' ', '\\s')}`) }).check();
}

export async function passNote(page, note = '') {
  await page.getByLabel('Note for your provider').fill(note);
  await press(page, 'Next');
}

/** From the first screen to the one after the note. */
export async function chooseVisit(page, { provider, day, time, note } = {}) {
  await chooseClinic(page);
  await chooseService(page);
  await chooseProvider(page, provider);
  await chooseTime(page, day, time);
  await press(page, 'Next');
  await passNote(page, note);
}

export async function logIn(page, email = 'client@example.com') {
  await page.getByLabel('Email', { exact: true }).fill(email);
  await page.getByLabel('Password').fill('wellness-demo');
  await page.getByLabel('Password').press('Enter');
  await page.getByLabel('Password').waitFor({ state: 'detached' });
}

export async function logInFromHeader(page, email?: string) {
  await follow(page, 'Login');
  await logIn(page, email);
}

export async function typeCard(page, { number = '4111111111111111', zip = '78701' } = {}) {
  const frame = page.frameLocator('iframe[title="Card details"]');
  await frame.getByLabel('Card number').fill(number);
  await frame.getByLabel('Expiration').fill('1249');
  await frame.getByLabel('Security code').fill('123');
  await frame.getByLabel('Billing ZIP code').fill(zip);
}

export const acceptRequirements = (page) => page.getByLabel('I have read and accept').check();

export async function book(page, label: string | RegExp = /^Book for/) {
  await acceptRequirements(page);
  await press(page, label);
  await heading(page, 'Your booking is confirmed').waitFor();
}
