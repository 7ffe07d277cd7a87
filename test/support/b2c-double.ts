// Azure AD B2C as its documentation describes it: a policy in each address, and an issuer that is none of them.
import { createHash, randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { exportJWK, generateKeyPair, SignJWT } from 'jose';
import { onTestFinished } from 'vitest';
import { wholeText } from './whole-body';

const CLIENT_ID = '0a0a0a0a-1111-2222-3333-444444444444';
const CLIENT_SECRET = 'a~secret.of-the_app';
const policies = ['B2C_1_signin', 'B2C_1_signup', 'B2C_1_reset', 'B2C_1_change'];
const keys = await generateKeyPair('RS256');

export async function startB2c({ issuerPerPolicy = false } = {}) {
  const grants = new Map();
  const trouble = { isDown: false };
  const issuerOf = (policy) =>
    `${origin}/${issuerPerPolicy ? `tfp/tenant-guid/${policy}` : 'tenant-guid'}/v2.0/`;

  async function redeem(policy, form) {
    const grant = grants.get(form.get('code'));
    grants.delete(form.get('code'));
    const challenge = createHash('sha256')
      .update(form.get('code_verifier') ?? '')
      .digest('base64url');
    const isSound =
      grant?.policy === policy &&
      grant.asked.get('code_challenge') === challenge &&
      grant.asked.get('redirect_uri') === form.get('redirect_uri') &&
      form.get('client_secret') === CLIENT_SECRET;
    if (!isSound) return [400, { error: 'invalid_grant' }];

    const now = Math.floor(Date.now() / 1000);
    const usual = { iss: issuerOf(policy), aud: CLIENT_ID, iat: now, exp: now + 3600, tfp: policy };
    const idToken = await new SignJWT({ ...usual, nonce: grant.asked.get('nonce'), ...grant.claims })
      .setProtectedHeader({ alg: 'RS256', kid: 'one' })
      .sign(grant.key);
    const access = grant.asked.get('scope').includes(CLIENT_ID) && { access_token: 'opaque' };
    return [200, { id_token: idToken, token_type: 'Bearer', expires_in: '3600', ...access }];
  }

  async function answer(request) {
    const [, policy, path] = /^\/tenant\/([^/]+)\/(.*)/.exec(request.url) ?? [];
    if (trouble.isDown) return [503, {}];
    if (!policies.includes(policy)) return [404, {}];
    if (path === 'oauth2/v2.0/token') return redeem(policy, new URLSearchParams(await wholeText(request)));
    if (path === 'discovery/v2.0/keys')
      return [200, { keys: [{ ...(await exportJWK(keys.publicKey)), kid: 'one' }] }];
    if (path !== 'v2.0/.well-known/openid-configuration') return [404, {}];
    const base = `${origin}/tenant/${policy}`;
    const metadata = {
      issuer: issuerOf(policy),
      authorization_endpoint: `${base}/oauth2/v2.0/authorize`,
      token_endpoint: `${base}/oauth2/v2.0/token`,
      jwks_uri: `${base}/discovery/v2.0/keys`,
      token_endpoint_auth_methods_supported: ['client_secret_post', 'client_secret_basic'],
    };
    return [200, metadata];
  }

  const server = createServer(async (request, response) => {
    const [status, body] = await answer(request);
    response.writeHead(status, { 'Content-Type': 'application/json' }).end(JSON.stringify(body));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close().closeAllConnections());
  const origin = `http://127.0.0.1:${server.address().port}`;

  const policyOf = (url: string) => new URL(url).pathname.split('/')[2];
  function backFrom(url: string, parameters) {
    const asked = new URL(url).searchParams;
    return `${asked.get('redirect_uri')}?${new URLSearchParams({ state: asked.get('state'), ...parameters })}`;
  }

  return {
    trouble,
    policyOf,
    environment: {
      OIDC_B2C_URL: `${origin}/tenant`,
      OIDC_B2C_SIGN_IN_POLICY: 'B2C_1_signin',
      OIDC_B2C_SIGN_UP_POLICY: 'B2C_1_signup',
      OIDC_B2C_RESET_POLICY: 'B2C_1_reset',
      OIDC_B2C_CHANGE_PASSWORD_POLICY: 'B2C_1_change',
      OIDC_CLIENT_ID: CLIENT_ID,
      OIDC_CLIENT_SECRET: CLIENT_SECRET,
      OIDC_TRUST_EMAILS: 'true',
    },
    /** Where the browser is sent once somebody has passed the page at `url`. */
    approve(url: string, claims = {}, key = keys.privateKey) {
      const code = randomUUID();
      const person = { sub: 'object-1', emails: ['Ana@Example.com'], ...claims };
      grants.set(code, { policy: policyOf(url), asked: new URL(url).searchParams, claims: person, key });
      return backFrom(url, { code });
    },
    deny: (url: string, code: string) =>
      backFrom(url, {
        error: 'access_denied',
        error_description: `${code}: The reason.\r\nCorrelation ID: 1`,
      }),
  };
}
