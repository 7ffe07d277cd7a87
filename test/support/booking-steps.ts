// What a client does on each step of a booking at the demo clinic.
import { button, follow, heading, press } from './screen';

export async function chooseClinic(page) {
  await press(page, /Book a Facility Service/);
  await press(page, /Downtown Clinic/);
}

export async function chooseService(page, name = /Myers’ Cocktail/) {
  await page.getByRole('checkbox', { name }).check();
  await press(page, 'Next');
}

export const chooseProvider = (page, name: RegExp) => page.getByRole('radio', { name }).check();

/** On a day of June 2027, in Austin. In a booking, this press moves on. */
export async function chooseTime(page, day = 3, time = '10:00 AM') {
  await page
    .locator('[part~=day]')
    .and(page.getByRole('button', { name: new RegExp(`June ${day}\\b`) }))
    .click();
  const name = new RegExp(`^${time.replace(' ', '\\s')}.*June ${day}\\b`);
  await page.getByRole('button', { name }).or(page.getByRole('radio', { name })).click();
}

export async function addNote(page, note: string) {
  await press(page, 'Add a note');
  await page.getByLabel('Note for your provider').fill(note);
}

export async function applyCode(page, code: string) {
  const field = page.getByLabel('Promo code or gift card', { exact: true });
  await field.or(button(page, 'Promo code or gift card')).click();
  await field.fill(code);
  await field.press('Enter');
}

/** From the first screen to the one after the time. */
export async function chooseVisit(page, { provider, day, time } = {}) {
  await chooseClinic(page);
  await chooseService(page);
  if (provider) await chooseProvider(page, provider);
  await chooseTime(page, day, time);
}

export async function logIn(page, email = 'client@example.com') {
  const password = page.getByLabel('Password');
  await page.getByLabel('Email', { exact: true }).fill(email);
  if (!(await password.isVisible())) await press(page, 'Log in with a password');
  await password.fill('wellness-demo');
  await password.press('Enter');
  await password.waitFor({ state: 'detached' });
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
