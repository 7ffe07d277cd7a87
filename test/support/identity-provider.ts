// A real OpenID provider, with a login page that believes whatever address is typed into it.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { exportJWK, generateKeyPair } from 'jose';
import Provider from 'oidc-provider';
import { onTestFinished } from 'vitest';
import { wholeText } from './whole-body';

const key = await exportJWK((await generateKeyPair('RS256', { extractable: true })).privateKey);

const LOGIN_PAGE = `<!doctype html><title>Example ID</title><form method="post">
  <label>Your address <input name="email"></label><button>Go on</button><button name="cancel">Cancel</button>
</form>`;

/** It listens at once, so that the server can be told of it, and answers once `register` has named that server. */
export async function startIdentityProvider(headers = {}) {
  const listener = createServer();
  await once(listener.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void listener.close().closeAllConnections());
  const issuer = `http://127.0.0.1:${listener.address().port}`;
  const client = { client_id: 'wellness', client_secret: 'a secret of the client' };

  function register(server) {
    const provider = new Provider(issuer, {
      clients: [{ ...client, redirect_uris: [`${server.url}/oidc/callback`] }],
      jwks: { keys: [key] },
      cookies: { keys: ['for tests'] },
      pkce: { required: () => true },
      features: { devInteractions: { enabled: false } },
      ttl: { AccessToken: 600, Grant: 600, IdToken: 600, Interaction: 600, Session: 600 },
      claims: { email: ['email', 'email_verified'], profile: ['given_name', 'family_name'] },
      findAccount: (_, email) => ({
        accountId: email,
        claims: () => ({
          ...{ sub: email, given_name: 'Ana', family_name: 'Li' },
          ...{ email, email_verified: !email.startsWith('unverified') },
        }),
      }),
    });

    async function resultOf(form) {
      if (form.has('cancel')) return { error: 'access_denied' };
      const accountId = form.get('email');
      const grant = new provider.Grant({ accountId, clientId: client.client_id });
      grant.addOIDCScope('openid email profile');
      return { login: { accountId }, consent: { grantId: await grant.save() } };
    }

    const answer = provider.callback();
    listener.on('request', async (request, response) => {
      if (!request.url.startsWith('/interaction/')) return answer(request, response);
      if (request.method === 'GET') {
        return response.writeHead(200, { 'Content-Type': 'text/html', ...headers }).end(LOGIN_PAGE);
      }
      const result = await resultOf(new URLSearchParams(await wholeText(request)));
      await provider.interactionFinished(request, response, result);
    });
  }

  return {
    register,
    environment: {
      OIDC_ISSUER: issuer,
      OIDC_CLIENT_ID: client.client_id,
      OIDC_CLIENT_SECRET: client.client_secret,
      OIDC_NAME: 'Example ID',
    },
  };
}
