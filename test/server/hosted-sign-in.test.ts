import { generateKeyPair } from 'jose';
import { expect, test } from 'vitest';
import { finishHostedSignIn, getHostedSignIn, startHostedSignIn } from '../../src/contract/hosted-sign-in';
import { finishSignUp, getClient, signInWithPassword } from '../../src/contract/sign-in';
import { MINUTE } from '../../src/domain/time';
import { peekAtSettings } from '../../src/server/platform/context/settings';
import { startB2c } from '../support/b2c-double';
import { installClinic, wellness } from '../support/command-line';
import { callerOf } from '../support/server-caller';
import { clinicFile, expectRefusal, openClinic } from '../support/server-clinic';

const SITE = 'https://www.example.com';
const secret = 'a'.repeat(32);

/** Where one of the server's pages sends the browser. */
const visit = async (url: string) => (await fetch(url, { redirect: 'manual' })).headers.get('Location');
const ticketIn = (url: string) => new URL(url).searchParams.get('wellness-sign-in');

async function open({ environment = {}, business = {}, ...double } = {}) {
  const b2c = await startB2c(double);
  const server = await openClinic(business, { environment: { ...b2c.environment, ...environment } });
  const input = { purpose: 'signIn', secret, returnUrl: `${SITE}/book`, inPopup: false };
  const start = async (more = {}) => (await server.call(startHostedSignIn, { ...input, ...more })).url;
  const finish = async (callback: string) =>
    server.call(finishHostedSignIn, { ticket: ticketIn(await visit(callback)), secret });
  const signIn = async (claims = {}, key = undefined) => finish(b2c.approve(await start(), claims, key));
  const callAs = ({ signedIn }) =>
    callerOf(server.url, 'clinic', { token: signedIn.token, clientId: signedIn.client.id });
  return { b2c, server, input, start, finish, signIn, callAs };
}

test('a new identity opens an account, and the client comes back to the page with what they left', async () => {
  const { b2c, server, start, callAs } = await open();
  const url = await start({ returnUrl: `${SITE}/book?a=b%20c&flag#here`, parked: 'Needles', language: 'es' });
  expect(Object.fromEntries(new URL(url).searchParams)).toMatchObject({
    redirect_uri: `${server.url}/oidc/callback`,
    code_challenge_method: 'S256',
    prompt: 'login',
    ui_locales: 'es',
  });
  expect(JSON.stringify(await server.db.selectFrom('hostedAttempts').selectAll().execute())).not.toMatch(
    /Needles|aaaaaaaa/,
  );

  // Nothing of the attempt is in the process that started it.
  await server.restart();
  const back = await visit(b2c.approve(url, { given_name: 'Ana', family_name: 'Li' }));
  expect(back).toBe(`${SITE}/book?a=b%20c&flag&wellness-sign-in=${ticketIn(back)}#here`);

  const result = await server.call(finishHostedSignIn, { ticket: ticketIn(back), secret });
  expect(result).toMatchObject({
    outcome: 'signedIn',
    parked: 'Needles',
    names: { firstName: 'Ana', lastName: 'Li' },
  });
  const { id } = result.signedIn.client;
  expect(await callAs(result)(getClient, { id })).toMatchObject({ email: 'ana@example.com', firstName: '' });
});

test('a password set after a hosted sign-up survives a sign-in by code', async () => {
  const { server, signIn, callAs } = await open();
  const password = 'a long password';
  await callAs(await signIn())(finishSignUp, {
    firstName: 'Ana',
    lastName: 'Li',
    phone: '5125550142',
    password,
  });
  const { id } = await server.signIn('ana@example.com');
  expect((await server.call(signInWithPassword, { email: 'ana@example.com', password })).client.id).toBe(id);
});

test('only a verified address links an identity, which then no longer depends on it', async () => {
  const { server, signIn } = await open({ environment: { OIDC_TRUST_EMAILS: 'false' } });
  const { id } = await server.newClient('kim@example.com');
  const emails = ['kim@example.com'];
  for (const claims of [
    { emails },
    { emails, email_verified: 'false' },
    { emails: [], email_verified: true },
    { emails: ['\u212aim@example.com'], email_verified: true },
    { emails: ['nobody@example.com'] },
  ]) {
    expect(await signIn(claims)).toMatchObject({ outcome: 'hostedSignIn.unverifiedEmail', signedIn: null });
  }
  expect(
    await server.db.selectFrom('clients').select('id').where('email', 'like', 'nobody%').execute(),
  ).toEqual([]);

  expect((await signIn({ emails, email_verified: true })).signedIn.client.id).toBe(id);
  await server.newClient('other@example.com');
  expect((await signIn({ emails: ['other@example.com'], email_verified: true })).signedIn.client.id).toBe(id);
  expect((await signIn({ emails: undefined })).signedIn.client.id).toBe(id);
});

test('an ID token is refused unless all of it is right', async () => {
  const { signIn } = await open();
  const wrong = [
    { nonce: 'another' },
    { aud: 'another-app' },
    { iss: 'https://login.example.com/' },
    { exp: 1000 },
    { tfp: 'B2C_1_unlisted' },
    { tfp: 'B2C_1_reset' },
    { tfp: undefined },
  ];
  for (const claims of wrong)
    expect((await signIn(claims)).outcome, JSON.stringify(claims)).toBe('hostedSignIn.failed');
  expect((await signIn({}, (await generateKeyPair('RS256')).privateKey)).outcome).toBe('hostedSignIn.failed');
  expect((await signIn({ email_verified: false })).outcome).toBe('hostedSignIn.unverifiedEmail');
  expect((await signIn({ tfp: undefined, acr: 'b2c_1_SIGNIN' })).outcome).toBe('signedIn');
});

test('a state and a ticket work once, in time, and only with the secret of their own attempt', async () => {
  const { b2c, server, start, finish } = await open();
  const [first] = clinicFile().businesses;
  await server.apply({ format: 1, businesses: [first, { ...first, code: 'sister' }] });
  const callback = b2c.approve(await start());
  const backs = await Promise.all([visit(callback), visit(callback)]);
  expect(backs.filter((back) => back === '/error/error-v1')).toHaveLength(1);

  const ticket = ticketIn(backs.find((back) => back.startsWith(SITE)));
  const collect = (more = {}, options = {}) =>
    server.call(finishHostedSignIn, { ticket, secret, ...more }, options);
  await expectRefusal(collect({ secret: 'b'.repeat(32) }), 'hostedSignIn.failed');
  await expectRefusal(collect({ ticket: ticket.split('.')[0] }), 'hostedSignIn.failed');
  await expectRefusal(collect({}, { code: 'sister' }), 'hostedSignIn.failed');
  expect((await collect()).outcome).toBe('signedIn');
  await expectRefusal(collect(), 'hostedSignIn.failed');

  const late = ticketIn(await visit(b2c.approve(await start())));
  const slow = await start({ parked: 'Needles' });
  server.clock.advance(5 * MINUTE);
  expect(await collect({ ticket: late })).toMatchObject({ outcome: 'hostedSignIn.failed', signedIn: null });
  server.clock.advance(25 * MINUTE);
  expect(await finish(b2c.approve(slow))).toMatchObject({
    outcome: 'hostedSignIn.failed',
    parked: 'Needles',
  });
});

test('a ticket goes only to an origin that the business names', async () => {
  const { b2c, server, start } = await open({ business: { allowedOrigins: ['*', SITE] } });
  const wayOn = async (pageOrigin) => (await server.call(getHostedSignIn, { pageOrigin })).way;
  expect([await wayOn(SITE), await wayOn(server.url)]).toEqual(['provider', 'provider']);
  for (const returnUrl of [
    'https://other.example.com',
    `${SITE}@other.example.com`,
    `blob:${SITE}/1`,
    '/book',
  ]) {
    expect(await wayOn(returnUrl)).toBe('none');
    await expectRefusal(start({ returnUrl }), 'request.originNotAllowed');
  }
  // A pop-up's ticket goes to the caller's origin, and this caller has none.
  await expectRefusal(start({ inPopup: true }), 'request.originNotAllowed');

  const url = await start();
  await server.apply(clinicFile({ allowedOrigins: ['*'] }));
  expect(await visit(b2c.approve(url))).toBe('/error/error-v1');
});

test('a forgotten password leads through the reset policy and back to signing in', async () => {
  const { b2c, start, finish } = await open();
  const reset = await visit(b2c.deny(await start(), 'AADB2C90118'));
  const again = await visit(b2c.approve(reset));
  expect([reset, again].map(b2c.policyOf)).toEqual(['B2C_1_reset', 'B2C_1_signin']);
  expect((await finish(b2c.approve(again))).outcome).toBe('signedIn');

  const abandoned = await visit(b2c.deny(await start({ parked: 'Needles' }), 'AADB2C90118'));
  expect(await finish(b2c.deny(abandoned, 'AADB2C90091'))).toMatchObject({
    outcome: 'cancelled',
    parked: 'Needles',
  });
  expect((await finish(b2c.deny(await start(), 'AADB2C90157'))).outcome).toBe('hostedSignIn.failed');
});

test('signing up and changing the password have policies of their own, for the same person', async () => {
  const { b2c, server, start, finish, signIn, callAs } = await open({ issuerPerPolicy: true });
  const [signUp, change] = [await start({ purpose: 'signUp' }), await start({ purpose: 'changePassword' })];
  expect([signUp, change].map(b2c.policyOf)).toEqual(['B2C_1_signup', 'B2C_1_change']);
  const first = await finish(b2c.approve(signUp));
  expect((await signIn({ emails: undefined })).signedIn.client.id).toBe(first.signedIn.client.id);
  expect(await finish(b2c.approve(change))).toMatchObject({ outcome: 'passwordChanged', signedIn: null });

  const callers = [callAs(first), (await server.newClient()).call, server.call];
  const offers = await Promise.all(callers.map((call) => call(getHostedSignIn, { pageOrigin: SITE })));
  expect(offers.map((offer) => offer.canChangePassword)).toEqual([true, false, false]);
});

test('a provider that is down is said to be, and is tried again', async () => {
  const { b2c, start, finish, signIn } = await open();
  b2c.trouble.isDown = true;
  await expectRefusal(start(), 'hostedSignIn.unavailable');
  b2c.trouble.isDown = false;
  const url = await start();
  b2c.trouble.isDown = true;
  expect((await finish(b2c.approve(url))).outcome).toBe('hostedSignIn.unavailable');
  b2c.trouble.isDown = false;
  expect((await signIn()).outcome).toBe('signedIn');
});

test("a business's own login page comes first, and only the provider's word signs anybody in", async () => {
  const business = { customLoginUrl: `${SITE}/login?from=widget` };
  const returnFrom = (url) => new URL(url).searchParams.get('return_url');
  const { b2c, start, finish, input } = await open({ business });
  const page = await start();
  expect(page).toContain(`${SITE}/login?from=widget&return_url=`);
  const provider = await visit(returnFrom(page));
  expect(new URL(provider).searchParams.has('prompt')).toBe(false);
  expect((await finish(b2c.approve(provider))).outcome).toBe('signedIn');

  const alone = await openClinic(business);
  expect((await alone.call(getHostedSignIn, { pageOrigin: SITE })).way).toBe('ownPage');
  const ticket = ticketIn(await visit(returnFrom((await alone.call(startHostedSignIn, input)).url)));
  expect(await alone.call(finishHostedSignIn, { ticket, secret })).toMatchObject({ signedIn: null });
  await alone.apply(clinicFile());
  expect((await alone.call(getHostedSignIn, { pageOrigin: SITE })).way).toBe('none');
  await expectRefusal(alone.call(startHostedSignIn, input), 'request.notFound');
});

test('attempts from one address are limited', async () => {
  const { server, start } = await open();
  await start();
  await server.db.updateTable('rateLimits').set({ count: 100 }).execute();
  await expectRefusal(start(), 'request.tooMany');
});

test.each([
  [{ OIDC_CLIENT_ID: 'app' }, 'set OIDC_ISSUER'],
  [{ OIDC_ISSUER: 'https://login.example.com' }, 'set OIDC_CLIENT_ID'],
  [{ OIDC_ISSUER: 'http://login.example.com' }, 'OIDC_ISSUER must be an https://'],
  [{ OIDC_ISSUER: 'https://login.example.com/.well-known/openid-configuration' }, 'without /.well-known/'],
  [{ OIDC_ISSUER: 'https://login.example.com', OIDC_B2C_RESET_POLICY: 'B2C_1_reset' }, 'not both'],
  [{ OIDC_B2C_URL: 'https://login.example.com/tenant' }, 'OIDC_B2C_SIGN_IN_POLICY'],
  [{ OIDC_B2C_SIGN_IN_POLICY: 'signin' }, 'must start with B2C_1_'],
  [{ OIDC_TRUST_EMAILS: 'yes' }, 'must be true or false'],
])('the settings %o are refused', (environment, message) => {
  expect(() => peekAtSettings(environment)).toThrow(message);
});

test('check reads each policy, and names one that is wrong', async () => {
  const { environment } = await startB2c();
  const changes = { OIDC_B2C_RESET_POLICY: 'B2C_1_typo', OIDC_TRUST_EMAILS: 'false' };
  const { code, stdout } = await wellness(['check'], await installClinic({}, { ...environment, ...changes }));
  expect(code).toBe(1);
  expect(stdout.match(/^ok +Sign-in: the policy/gm)).toHaveLength(3);
  expect(stdout).toMatch(/^FAIL +Sign-in: the policy B2C_1_typo could not be read/m);
  expect(stdout).toContain('/oidc/callback as the redirect address');
  expect(stdout).toContain('set OIDC_TRUST_EMAILS=true');
});
