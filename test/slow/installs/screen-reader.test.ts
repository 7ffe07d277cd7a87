// Each step waits for the words that a blind person needs at that point. LISTEN=1 prints all that Orca says.
import { expect, test } from 'vitest';
import { booking } from '../../support/embedding';
import { openWithOrca } from '../../support/orca';
import { inAustin } from '../../support/server-virtual';
import { cardPayments, openServer, scriptOf, serveSite } from '../../support/site';

const listenTo = async (server, markup: string) => openWithOrca(await serveSite(scriptOf(server) + markup));

test('a new client books, mends a mistake and pays by card', async () => {
  const server = await openServer();
  const { press, type, fill, hear, find, choose } = await listenTo(server, booking());
  await choose(/Book a Facility Service/, /Choose a location heading/);
  await choose(/Downtown Clinic 410 Juniper Row/, /Choose your services heading/);
  await find(/Myers’ Cocktail \$199.*45 min check box not checked/);
  await press('space', /\$199\.00/);
  await press('Return', /Choose a time heading/);
  await find(/Tuesday, June 1, 2027/);
  await choose(/Thursday, June 3, 2027/, /Thursday, June 3/, 'Right');
  await choose(/10:00\sAM CDT, Thursday, June 3/, /Log in or sign up heading/);

  await fill(/Email entry/, 'zoe@example.com');
  await press('Return', /Check your email heading/);
  await press('Down', /We sent a six-digit code to zoe@example.com/);
  await fill(/Code entry. We check it as soon as/, await server.signInCode('zoe@example.com'));
  await hear(/Tell us who you are heading/);
  await fill(/First name entry/, 'Zoe');
  await fill(/Last name entry/, 'Example');
  await fill(/Phone entry/, '5125550142');
  await press('Return', /Secure checkout heading/);

  await press('Down', /Your time is reserved for \d+ minutes/);
  await find(/Total.*\$199\.00/, 'Down');
  await fill(/Card number entry/, '4111111111111111');
  await fill(/Expiration entry MM \/ YY/, '1249');
  await fill(/Security code entry/, '123');
  await fill(/Billing ZIP code entry/, '78701');
  // Orca is silent on the first Tab out of a frame, and on a field that takes its button's place.
  await find(/Add a note/);
  await choose(/Promo code or gift card/, /^/, 'shift+Tab');
  await find(/Apply \(Promo code or gift card\)/);
  await press('shift+Tab', /Promo code or gift card entry/);
  await type('welcome15');
  await press('Return', /Promo code applied/);
  await choose(/Book for \$169\.15/, /There is a problem.*Accept the booking requirements/);
  await choose(/Accept the booking requirements/, /I have read and accept.*not checked. invalid entry/);
  await press('space', /^checked/);
  await choose(/Book for \$169\.15/, /Your booking is confirmed heading/);
  await find(/Thursday, June 3, 2027/, 'Down');
});

test('a visitor fills in a form, signs it and logs in to save it', async () => {
  const form = '<wellness-form code="demo" form="bloodDrawConsent"></wellness-form>';
  const { press, type, fill, find, choose } = await listenTo(await openServer(), form);
  await fill(/Date of birth panel.*Month entry/, '4');
  await fill(/Day entry/, '12');
  await fill(/Year entry/, '1987');
  await find(/Have you ever fainted.*Yes. not selected radio button/);
  await press('space', /^selected/);
  for (const box of [/I agree to the blood draw/, /I agree to sign/]) {
    await find(box);
    await press('space', /^checked/);
  }
  await choose(/Add Signature/, /Patient Signature/);
  await fill(/Full name entry/, 'Casey Morgan');
  await press('Return', /Change signature push button/);
  await choose(/Sign and save/, /Log in or sign up heading/);
  await fill(/Email entry/, 'client@example.com');
  await choose(/Log in with a password/, /Password password text/);
  await type('wellness-demo');
  await press('Return', /Consent for a blood draw heading/);
  await find(/This form is signed and saved/, 'Down');
});

test('a receptionist checks a visit out', async () => {
  const server = await openServer();
  const client = await server.newClient();
  await client.book({
    visit: { kind: 'facility', facilityId: 'downtown', lines: [{ id: 'hydration', quantity: 1 }] },
    start: inAustin(1, '11:00'),
    payment: await client.addCard(),
  });
  const { press, fill, hear, choose } = await openWithOrca(`${server.url}/desk`);
  await fill(/Email entry/, 'reception@example.com');
  await fill(/Password password text/, 'wellness-demo');
  await press('Return', /Tuesday, June 1, 2027/);
  await choose(/Pat Example, Pure Hydration, 11:00/, /Pat Example/);
  await choose(/Check out push button/, /Check out heading/);
  await choose(/Give a discount/, /Give a discount/);
  await press('Escape', /Give a discount push button/);
  await choose(/Complete and charge \$149\.00/, /Paid heading/);
  await hear(/The receipt is on its way/);
  expect(await cardPayments(server)).toMatchObject([{ state: 'captured', amount: 14_900 }]);
});
