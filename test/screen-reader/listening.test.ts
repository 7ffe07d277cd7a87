// `npm run listen` prints each key and what Orca says to it. It waits for silence, so CI leaves it out.
import { test } from 'vitest';
import { booking } from '../support/embedding';
import { inAustin } from '../support/server-virtual';
import { openServer, scriptOf, serveSite } from '../support/site';
import { openWithOrca } from './orca';

const listenTo = async (server, markup: string) => openWithOrca(await serveSite(scriptOf(server) + markup));

test('a new client books and pays by card', async () => {
  const server = await openServer();
  const { press, type, hear, find, choose } = await listenTo(server, booking());
  await choose(/Book a Facility Service/, /Choose a location heading/);
  await choose(/Downtown Clinic/, /Choose your services heading/);
  await find(/Myers’ Cocktail \$199.*check box not checked/);
  await press('space');
  await press('Return');
  await hear(/Choose a time heading/);
  await find(/Tuesday, June 1/);
  await choose(/Thursday, June 3/, /Thursday, June 3/, 'Right');
  await choose(/10:00\sAM CDT, Thursday, June 3/, /Log in or sign up heading/);

  await find(/Email entry/);
  await type('zoe@example.com\n');
  await hear(/Check your email heading/);
  await press('Down');
  await hear(/We sent a six-digit code to zoe@example.com/);
  await find(/Code entry/);
  await type(await server.signInCode('zoe@example.com'));
  await hear(/Tell us who you are heading/);
  await find(/First name entry/);
  await type('Zoe\tExample\t5125550142\n');
  await hear(/Secure checkout heading/);

  await find(/\$199\.00/, 'Down');
  for (const [field, text] of [
    [/Card number/, '4111111111111111'],
    [/Expiration/, '1249'],
    [/Security code/, '123'],
    [/Billing ZIP code/, '78701'],
  ]) {
    await find(field);
    await type(text);
  }
  await choose(/Book for \$199\.00/, /There is a problem/);
  await find(/I have read and accept.*check box/);
  await press('space');
  await choose(/Book for \$199\.00/, /Your booking is confirmed heading/);
  await find(/June? 3/, 'Down');
});

test('a client fills in a form and signs it', async () => {
  const form = '<wellness-form code="demo" form="bloodDrawConsent"></wellness-form>';
  const { press, type, hear, find, choose } = await listenTo(await openServer(), form);
  await find(/Date of birth panel.*Month entry/);
  await type('4\t12\t1987');
  for (const control of [/ever fainted.*Yes/, /I agree to the blood draw/, /I agree to sign/]) {
    await find(control);
    await press('space');
  }
  await choose(/Add Signature/, /Patient Signature/);
  await find(/Full name entry/);
  await type('Casey Morgan\n');
  await find(/Sign and save/);
  await press('Return');
  await find(/Email entry/);
  await type('client@example.com');
  await choose(/Log in with a password/, /Password password text/);
  await type('wellness-demo\n');
  await hear(/./);
  await find(/signed and saved/, 'Down');
});

test('a receptionist checks a visit out', async () => {
  const server = await openServer();
  const client = await server.newClient();
  await client.book({
    visit: { kind: 'facility', facilityId: 'downtown', lines: [{ id: 'hydration', quantity: 1 }] },
    start: inAustin(1, '11:00'),
    payment: await client.addCard(),
  });
  const { press, type, hear, find, choose } = await openWithOrca(`${server.url}/desk`);
  await find(/Email entry/);
  await type('reception@example.com\twellness-demo\n');
  await hear(/Tuesday, June 1, 2027/);
  await choose(/Pat Example, Pure Hydration, 11:00/, /Pat Example/);
  await choose(/Check out push button/, /Check out heading/);
  await choose(/Give a discount/, /Give a discount/);
  await press('Escape');
  await choose(/Complete and charge \$149\.00/, /Paid heading/);
  await hear(/The receipt is on its way/);
});
