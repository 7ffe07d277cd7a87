import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { signOutElsewhere } from '../../src/contract/credentials';
import { getProfile } from '../../src/contract/profile';
import { book, chooseVisit, logIn, logInFromHeader, typeCard } from '../support/booking-steps';
import { go, openDesk } from '../support/desk-steps';
import { button, follow, heading, inspect, press, see } from '../support/screen';
import { demoFile } from '../support/server';
import { png } from '../support/server-forms';
import { inAustin } from '../support/server-virtual';
import { completeVisit } from '../support/server-visits';
import { openServer, openSite } from '../support/site';

const email = 'client@example.com';
const phone = { width: 375 };
const picture = { name: 'me.png', mimeType: 'image/png', buffer: png };
const dialog = (page) => page.getByRole('dialog');
const closed = (page) => dialog(page).waitFor({ state: 'detached' });

async function fill(within, values) {
  for (const [label, value] of Object.entries(values))
    await within
      .getByLabel(new RegExp(`^${label}`))
      .filter({ visible: true })
      .fill(value);
}

async function atProfile(server, options = {}) {
  const page = await openSite(server, undefined, { ...phone, ...options });
  await logInFromHeader(page);
  await follow(page, 'Profile');
  await heading(page, 'Profile').waitFor();
  return page;
}

async function demoWith(change) {
  const file = demoFile();
  change(file.businesses[0]);
  return openServer({ file });
}

test('a profile is edited in Honolulu, and its birth date does not move however often it is saved', async () => {
  const server = await openServer();
  const page = await atProfile(server, { timezoneId: 'Pacific/Honolulu' });
  await inspect(page, 'profile-empty');
  await press(page, 'Edit profile');
  await page.locator('input[type=file]').setInputFiles(picture);
  await button(page, 'Remove photo').waitFor();
  await fill(page, {
    'First name': 'José',
    'Last name': "O'Brien",
    Phone: '+1 512.555.0177',
    Month: '3',
    Day: '1',
    Year: '2020',
  });
  await fill(page, {
    Feet: 'tall',
    Inches: '10',
    Pounds: '154',
    'Address line 1': '12 Example Street',
    City: 'Austin',
    ZIP: '787',
  });
  await page.getByLabel('State').selectOption('Texas');
  await press(page, 'Save');
  await button(page, /^Height and weight: Check the height/).waitFor();
  await button(page, /^ZIP or postal code: Enter a five/).waitFor();
  await inspect(page, 'profile-edit-errors');

  await fill(page, { Feet: '5', ZIP: '78701', 'Driver’s license': 'D123-4567' });
  await page.getByRole('radio', { name: 'cm and kg' }).check();
  expect(await page.getByLabel('Centimeters').inputValue()).toBe('177.8');
  expect(await page.getByLabel('Kilograms').inputValue()).toBe('69.8');
  await press(page, 'Save');
  await button(page, /^Date of birth: You must be at least 15/).waitFor();
  await fill(page, { Year: '1990' });

  for (let round = 0; round < 3; round++) {
    if (round > 0) await press(page, 'Edit profile');
    await press(page, 'Save');
    await heading(page, 'Profile').waitFor();
    await see(page, 'Mar 1, 1990');
  }
  for (const words of [
    'Profile updated successfully',
    "José O'Brien",
    '(512) 555-0177',
    '177.8 cm',
    'On file',
  ])
    await see(page, words);
  await inspect(page, 'profile');
  const saved = await (await server.signIn(email)).call(getProfile, {});
  expect(saved).toMatchObject({
    profile: { birthDate: '1990-03-01', state: 'TX' },
    photo: { contentType: 'image/jpeg' },
  });

  const [download] = await Promise.all([page.waitForEvent('download'), press(page, 'Download my data')]);
  expect(JSON.parse(readFileSync(await download.path(), 'utf8')).profile.firstName).toBe('José');

  const desk = await openDesk(server, 'reception', {
    path: `/desk/clients/${(await server.signIn(email)).id}`,
  });
  await press(desk, 'Check ID');
  await fill(desk, { 'Driver’s license number': 'd1234567' });
  await press(desk, 'Check');
  await see(desk, 'It matches the number on file.');
  await inspect(desk, 'desk-check-id');
  await press(dialog(desk).locator('form'), 'Close');
  await inspect(desk, 'desk-client-profile');
});

test('cards, dependents, the password and the email are managed from the profile', async () => {
  const server = await openServer();
  const page = await atProfile(server);
  async function save(name, action = 'Save') {
    await inspect(page, name);
    await press(dialog(page), action);
    await closed(page);
  }

  await press(page, 'Add a card');
  await typeCard(page);
  await save('profile-add-card');
  await press(page, 'Add Client');
  await page.getByRole('radio', { name: 'A dependent' }).check();
  await fill(dialog(page), { 'First name': 'Li', 'Last name': '王', Month: '1', Day: '2', Year: '2015' });
  await save('profile-add-person', 'Add Client');
  await press(page, 'Change (Li 王)');
  await fill(dialog(page), { Year: '2016' });
  await save('profile-change-person');
  await see(page, 'Dependent, born Jan 2, 2016');
  await inspect(page, 'profile-with-people');
  await press(page, 'Remove (Li 王)');
  await save('profile-remove-person', 'Remove');
  await press(page, /^Remove Visa/);
  await save('profile-remove-card', 'Remove');
  await see(page, 'You have no saved card.');
  await see(page, 'Add a child or another adult');

  await press(page, 'Change password');
  await fill(dialog(page), { 'Current password': 'a guess', 'New password': 'a new password' });
  await press(dialog(page), 'Save');
  await see(page, 'That is not your current password.');
  await fill(dialog(page), { 'Current password': 'wellness-demo' });
  await save('profile-password');

  await press(page, 'Change email');
  await fill(dialog(page), {
    'New email': 'Casey <casey@example.com>',
    'Current password': 'a new password',
  });
  await inspect(page, 'profile-email');
  await press(page, 'Send the code');
  await see(page, 'We sent six digits to casey@example.com.');
  await fill(dialog(page), { Code: await server.signInCode('casey@example.com') });
  await save('profile-email-code');
  await see(page, /^casey@example.com$/);

  await follow(page, 'Logout');
  await follow(page, 'Login');
  await fill(page, { Email: 'casey@example.com' });
  await press(page, 'Log in with a password');
  await press(page, 'Forgot password?');
  await heading(page, 'Check your email').waitFor();
  await fill(page, {
    Code: await server.signInCode('casey@example.com'),
    'New password': 'a third password',
  });
  await inspect(page, 'reset-password');
  await press(page, 'Continue');
  await heading(page, 'My appointments').waitFor();
});

test('an expired sign-in and a revoked one each say so, and lead back to where the client was', async () => {
  const server = await openServer();
  const page = await atProfile(server);
  await press(page, 'Edit profile');
  await fill(page, { 'Middle name': 'Unsaved' });
  await server.db.deleteFrom('authSessions').execute();
  await press(page, 'Save');
  await heading(page, 'Your session has expired').waitFor();
  await inspect(page, 'sign-in-expired');
  await press(page, 'Log in again');
  await logIn(page);
  await heading(page, 'Edit profile').waitFor();
  expect(await page.getByLabel('Middle name').inputValue()).toBe('Unsaved');

  await (await server.signIn(email)).call(signOutElsewhere, {});
  await press(page, 'Save');
  await heading(page, 'You were logged out from another device').waitFor();
  await inspect(page, 'sign-in-revoked');
  expect(await page.getByLabel('Middle name').count()).toBe(0);
  await press(page, 'Log in again');
  await logIn(page);
  await heading(page, 'Edit profile').waitFor();

  await server.db.deleteFrom('authSessions').execute();
  await press(page, 'Save');
  await press(dialog(page), 'Logout');
  await heading(page, 'Book an appointment').waitFor();
});

test('a full sign-up asks for a birth date, an address and an ID, and turns away a child', async () => {
  const server = await demoWith((business) =>
    Object.assign(business, {
      signUp: 'full',
      identityCheck: true,
      termsUrl: 'https://www.example.com/terms',
    }),
  );
  const page = await openSite(server, undefined, phone);
  await follow(page, 'Sign up');
  await fill(page, { Email: 'li@example.com' });
  await press(page, 'Email me a code');
  await heading(page, 'Check your email').waitFor();
  await fill(page, { Code: await server.signInCode('li@example.com') });
  await press(page, 'Continue');
  await page.getByRole('link', { name: 'Terms of service' }).waitFor();
  await page.getByRole('radio', { name: 'SSN' }).check();
  await fill(page, {
    'First name': 'Li',
    'Last name': '王',
    Phone: '5125550123',
    Month: '6',
    Day: '2',
    Year: '2012',
  });
  await fill(page, {
    'Street address': '12 Example Street',
    City: 'Austin',
    State: 'Texas',
    ZIP: '78701',
    'Social Security': '219-09',
  });
  await press(page, 'Continue');
  await button(page, /^Social Security number: Enter the 9 digits/).waitFor();
  await inspect(page, 'sign-up-full');
  await fill(page, { 'Social Security': '219-09-9999' });
  await press(page, 'Continue');
  await button(page, /^Date of birth: You must be at least 15/).waitFor();
  await fill(page, { Day: '1' });
  await press(page, 'Continue');

  await chooseVisit(page);
  await page.getByRole('radio', { name: /Pay at the visit/ }).check();
  await book(page);
  await follow(page, 'Profile');
  await press(page, 'Set a password');
  await see(page, 'We sent six digits to li@example.com.');
  await fill(dialog(page), {
    Code: await server.signInCode('li@example.com'),
    'New password': 'a first password',
  });
  await press(dialog(page), 'Save');
  await button(page, 'Change password').waitFor();

  await follow(page, 'Home');
  await press(page, /Book a Mobile Service/);
  expect(await page.getByLabel('Street address').inputValue()).toBe('12 Example Street');
});

test("a service's identity check comes before checkout, for a client who has given none", async () => {
  const server = await demoWith(({ services }) => {
    for (const service of services) service.identityCheck = true;
  });
  const page = await openSite(server, undefined, phone);
  await chooseVisit(page);
  await logIn(page);
  await heading(page, 'A few more details').waitFor();
  await fill(page, { Month: '3', Day: '1', Year: '1990', 'Driver’s license number': '12345678' });
  await inspect(page, 'identity-check');
  await press(page, 'Continue');
  await page.getByRole('radio', { name: /Pay at the visit/ }).check();
  await book(page);
});

test('the links follow the role, and an affiliate who becomes a client has both sides', async () => {
  const page = await openSite(await openServer());
  const links = () => page.getByRole('navigation').getByRole('button').allTextContents();
  await heading(page, 'Book an appointment').waitFor();
  expect(await links()).toEqual(['Home', 'Shop', 'Memberships', 'Help', 'Switch state', 'Login', 'Sign up']);
  await logInFromHeader(page, 'affiliate@example.com');
  await heading(page, 'Affiliate dashboard').waitFor();
  expect(await links()).toEqual(['Affiliate dashboard', 'Profile', 'Help', 'Switch state', 'Logout']);

  await follow(page, 'Profile');
  await heading(page, 'Profile').waitFor();
  await inspect(page, 'profile-affiliate');
  await press(page, 'Become a client too');
  await see(page, 'You do not have any active role as a Client.');
  await fill(page, { 'First name': 'Sam', 'Last name': 'Porter', Phone: '5125550123' });
  await press(page, 'Continue');
  await heading(page, 'Edit profile').waitFor();
  await follow(page, 'Logout');
  await logInFromHeader(page, 'affiliate@example.com');
  await heading(page, 'My appointments').waitFor();
  expect(await links()).toEqual(expect.arrayContaining(['Home', 'My appointments', 'Affiliate dashboard']));
  await inspect(page, 'header-both-roles');
});

test("a visitor's request for help and a client's review both reach the desk", async () => {
  const server = await openServer();
  const visit = { kind: 'facility', facilityId: 'downtown', lines: [{ id: 'hydration', quantity: 1 }] };
  const booking = await (await server.signIn(email)).book({ visit, start: inAustin(1) });
  server.clock.set(booking.end);
  await completeVisit(server.context, booking.id);

  const page = await openSite(server, undefined, phone);
  const open = (path) =>
    page.locator('wellness-booking').evaluate((element, to) => element.navigate(to), path);
  await heading(page, 'Book an appointment').waitFor();
  await open('/widget/support/payment');
  await fill(page, { 'Your name': 'Li', Email: 'li@example.com', Detail: 'Do you take <b>gift cards</b>?' });
  await page.locator('input[type=file]').setInputFiles({ ...picture, buffer: Buffer.from('not a picture') });
  await press(page, 'Send request');
  await button(page, /^Attachment: /).waitFor();
  await inspect(page, 'support');
  await page.locator('input[type=file]').setInputFiles(picture);
  await press(page, 'Send request');
  await heading(page, 'We have your request').waitFor();
  const [reference] = /\w+$/.exec((await server.outbox('li@example.com'))[0].subject);
  await see(page, reference);
  await inspect(page, 'support-sent');

  await open(`/widget/my-Appointments/booking-detail/${booking.id}`);
  await logIn(page);
  await press(page, 'Write a review');
  await press(page, 'Publish');
  await button(page, /^Rating: Choose from one to five/).waitFor();
  await page.getByRole('radio', { name: '4 stars' }).check();
  await fill(page, { Comment: 'Gentle and quick.' });
  await inspect(page, 'review');
  await press(page, 'Publish');
  await closed(page);
  await inspect(page, 'review-given');
  await open(`/widget/serviceProviderProfile/${booking.provider.id}`);
  await see(page, 'A client');
  await see(page, 'Gentle and quick.');

  const desk = await openDesk(server, 'reception');
  await go(desk, 'Support');
  await heading(desk, 'A payment or refund').waitFor();
  await see(desk, 'Do you take <b>gift cards</b>?');
  await inspect(desk, 'desk-support');
  await Promise.all([desk.waitForEvent('download'), press(desk, 'me.png')]);
  await press(desk, 'Reply and close');
  await fill(dialog(desk), { Reply: 'We do.' });
  await press(desk, 'Close request');
  await see(desk, 'No requests here');
  expect((await server.outbox('li@example.com')).at(-1).text).toContain('We do.');
  await desk.getByRole('radio', { name: 'Reviews' }).check();
  await press(desk, 'Hide');
  await button(desk, 'Show again').waitFor();
  await inspect(desk, 'desk-reviews');
});
