import type { Business } from '../../../../domain/catalog/business-file';
import type { Oidc } from '../../../platform/adapters/identity/oidc';
import type { Flow } from '../../../platform/adapters/identity/settings';
import type { Context } from '../../../platform/context/context';
import { reasonOf } from '../../../platform/log';
import { type Finding, failure, note, ok } from './finding';

async function checkDiscovery(oidc: Oidc, flow: Flow): Promise<Finding> {
  const { url, policies } = oidc.settings;
  const name = policies ? `the policy ${policies[flow]}` : url;
  try {
    const {
      issuer,
      jwks_uri: keys,
      code_challenge_methods_supported: methods,
    } = (await oidc.discover(flow)).serverMetadata();
    if (!keys) return failure(`Sign-in: ${name} publishes no keys to check its tokens with.`);
    if (methods?.includes('S256') === false) return failure(`Sign-in: ${name} does not take PKCE with S256.`);
    return ok(`Sign-in: ${name} answers as ${issuer}.`);
  } catch (error) {
    const fix = policies ? 'OIDC_B2C_URL and the name of the policy' : 'OIDC_ISSUER';
    return failure(`Sign-in: ${name} could not be read (${reasonOf(error)}). Check ${fix}.`);
  }
}

export async function* checkIdentityProvider({ oidc }: Context): AsyncGenerator<Finding> {
  if (!oidc) return;
  const { policies, trustsEmails } = oidc.settings;
  const flows: Flow[] = policies ? ['signIn', 'signUp', 'resetPassword', 'changePassword'] : ['signIn'];
  for (const flow of flows) {
    const isRepeat = flow === 'signUp' && policies?.signUp === policies?.signIn;
    if (oidc.can(flow) && !isRepeat) yield await checkDiscovery(oidc, flow);
  }
  yield note(
    `Sign-in: register ${oidc.redirectUri} as the redirect address. Only signing in tries the client's id and secret.`,
  );
  if (policies && !trustsEmails) {
    yield note(
      'Sign-in: B2C does not say that an address is verified, so new identities are refused. If every policy verifies addresses, set OIDC_TRUST_EMAILS=true.',
    );
  }
}

export function* checkHostedSignIn({ oidc }: Context, business: Business): Generator<Finding> {
  const { code, customLoginUrl, allowedOrigins } = business;
  if (customLoginUrl && !oidc) {
    yield note(
      `${code}: with no OIDC_ISSUER, customLoginUrl is only a link, and signs nobody in to the widget.`,
    );
  }
  if ((oidc || customLoginUrl) && allowedOrigins.includes('*')) {
    yield note(
      `${code}: hosted sign-in is offered only on sites that allowedOrigins names. "*" does not count.`,
    );
  }
}
