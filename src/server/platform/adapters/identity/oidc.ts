import * as client from 'openid-client';
import * as v from 'valibot';
import { email } from '../../../../contract/inputs';
import type { Language } from '../../../../domain/language';
import { HOUR } from '../../../../domain/time';
import type { Flow, Identity, OidcSettings, Trip } from './settings';

const TIMEOUT_SECONDS = 10;

export type Answer = Identity | 'cancelled' | 'forgotPassword';

const withSecret =
  (secret: string): client.ClientAuth =>
  (server, ...request) => {
    // Providers disagree about escaping in the Basic header, so the body is the safer place where it is taken.
    const inBody = server.token_endpoint_auth_methods_supported?.includes('client_secret_post');
    return (inBody ? client.ClientSecretPost : client.ClientSecretBasic)(secret)(server, ...request);
  };

/** The OpenID Connect client. All that it remembers is the provider's public metadata and keys. */
export function createOidc(settings: OidcSettings, publicUrl: string, now: () => number) {
  const { url, policies, clientId, clientSecret, scopes, trustsEmails } = settings;
  const redirectUri = `${publicUrl}/oidc/callback`;
  const discovered = new Map<string, { configuration: client.Configuration; until: number }>();

  /** Given the document's own address, the library accepts the issuer that it names, as B2C needs. */
  const addressFor = (flow: Flow) =>
    policies ? `${url}/${policies[flow]}/v2.0/.well-known/openid-configuration` : url;

  async function discover(flow: Flow): Promise<client.Configuration> {
    const address = addressFor(flow);
    const known = discovered.get(address);
    if (known && known.until > now()) return known.configuration;

    // Left to itself, the library trusts TLS in place of the ID token's signature.
    const execute = [client.enableNonRepudiationChecks];
    if (url.startsWith('http:')) execute.push(client.allowInsecureRequests);
    const proof = clientSecret ? withSecret(clientSecret) : client.None();
    const options = { execute, timeout: TIMEOUT_SECONDS };
    const configuration = await client.discovery(new URL(address), clientId, undefined, proof, options);
    discovered.set(address, { configuration, until: now() + HOUR });
    return configuration;
  }

  /** B2C can give each policy an issuer of its own, though their users are the same people. */
  const issuer = async () => (await discover('signIn')).serverMetadata().issuer;

  async function plan(
    flow: Flow,
    state: string,
    { language, reusesSession }: { language: Language; reusesSession: boolean },
  ): Promise<Trip> {
    const configuration = await discover(flow);
    const [nonce, verifier] = [client.randomNonce(), client.randomPKCECodeVerifier()];
    const prompts = configuration.serverMetadata().prompt_values_supported;
    const creates = flow === 'signUp' && Array.isArray(prompts) && prompts.includes('create');
    const asksAgain = !reusesSession || flow === 'changePassword';
    const { href } = client.buildAuthorizationUrl(configuration, {
      redirect_uri: redirectUri,
      scope: scopes.join(' '),
      state,
      nonce,
      code_challenge: await client.calculatePKCECodeChallenge(verifier),
      code_challenge_method: 'S256',
      ui_locales: language,
      ...((creates || asksAgain) && { prompt: creates ? 'create' : 'login' }),
    });
    return { flow, url: href, nonce, verifier };
  }

  /** Reads what the provider sent the browser back with. It throws for all that cannot be believed. */
  async function read({ flow, nonce, verifier }: Trip, query: URLSearchParams): Promise<Answer> {
    const description = query.get('error_description') ?? '';
    if (description.startsWith('AADB2C90118')) return 'forgotPassword';
    if (description.startsWith('AADB2C90091')) return 'cancelled';
    // B2C sends `access_denied` for its other errors too.
    if (query.get('error') === 'access_denied' && !policies) return 'cancelled';

    const configuration = await discover(flow);
    const tokens = await client.authorizationCodeGrant(configuration, new URL(`${redirectUri}?${query}`), {
      // The trip was found by this state.
      expectedState: query.get('state') ?? '',
      expectedNonce: nonce,
      pkceCodeVerifier: verifier,
    });
    const token = tokens.claims();
    if (!token) throw new Error('The provider sent no ID token.');
    // A tenant's policies share their keys and, by default, their issuer.
    if (policies && !isFromPolicy(token, policies[flow] ?? '')) {
      throw new Error(`The ID token is not from the policy ${policies[flow]}.`);
    }

    const hasMore = !policies && !token.email && configuration.serverMetadata().userinfo_endpoint;
    const claims = hasMore
      ? await client.fetchUserInfo(configuration, tokens.access_token, token.sub)
      : token;
    return {
      issuer: await issuer(),
      subject: token.sub,
      verifiedEmail: verifiedEmailIn(claims, trustsEmails),
      names: namesIn(claims),
    };
  }

  return {
    settings,
    redirectUri,
    can: (flow: Flow) => (policies ? !!policies[flow] : flow === 'signIn' || flow === 'signUp'),
    discover,
    plan,
    read,
  };
}

export type Oidc = ReturnType<typeof createOidc>;

type Claims = Record<string, unknown>;

/** The Kelvin sign, whose lower case is a plain k, and would make one person's address into another's. */
const LOOKS_LIKE_K = '\u212a';

function verifiedEmailIn(claims: Claims, trustsEmails: boolean): string | null {
  const address = claims.email ?? (Array.isArray(claims.emails) ? claims.emails[0] : undefined);
  // Some providers write the flag as text. Trust fills in for a missing flag, and never overrules a no.
  const isVerified = String(claims.email_verified ?? trustsEmails) === 'true';
  const parsed = v.safeParse(email, address);
  return isVerified && parsed.success && !String(address).includes(LOOKS_LIKE_K) ? parsed.output : null;
}

const textOf = (claim: unknown) => (typeof claim === 'string' ? claim.trim() : '');

const namesIn = (claims: Claims): Identity['names'] => ({
  firstName: textOf(claims.given_name),
  lastName: textOf(claims.family_name),
});

/** Azure AD B2C names the policy in `tfp` or, in older set-ups, `acr`, and in either case of letters. */
const isFromPolicy = (claims: Claims, policy: string): boolean =>
  textOf(claims.tfp ?? claims.acr).toLowerCase() === policy.toLowerCase();
