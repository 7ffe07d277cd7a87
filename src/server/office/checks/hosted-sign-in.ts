import type { Business } from '../../../domain/catalog/business-file';
import type { CheckResult } from '../../../domain/checks';
import type { Oidc } from '../../platform/adapters/identity/oidc';
import type { Flow } from '../../platform/adapters/identity/settings';
import type { Context } from '../../platform/context/context';
import { reasonOf } from '../../platform/log';
import { failure, note, ok } from './results';

async function checkDiscovery(oidc: Oidc, flow: Flow): Promise<CheckResult> {
  const { url, policies } = oidc.settings;
  const values = { source: policies?.[flow] ?? String(url), isPolicy: Number(!!policies) };
  try {
    const {
      issuer,
      jwks_uri: keys,
      code_challenge_methods_supported: methods,
    } = (await oidc.discover(flow)).serverMetadata();
    if (!keys) return failure('signInNoKeys', values);
    if (methods?.includes('S256') === false) return failure('signInNoPkce', values);
    return ok('signInWorks', { ...values, issuer });
  } catch (error) {
    return failure('signInUnreadable', { ...values, reason: reasonOf(error) });
  }
}

export async function* checkIdentityProvider({ oidc }: Context): AsyncGenerator<CheckResult> {
  if (!oidc) return;
  const { policies, trustsEmails } = oidc.settings;
  const flows: Flow[] = policies ? ['signIn', 'signUp', 'resetPassword', 'changePassword'] : ['signIn'];
  for (const flow of flows) {
    const isRepeat = flow === 'signUp' && policies?.signUp === policies?.signIn;
    if (oidc.can(flow) && !isRepeat) yield await checkDiscovery(oidc, flow);
  }
  yield note('signInRedirect', { url: oidc.redirectUri });
  if (policies && !trustsEmails) yield note('signInUnverified');
}

export function* checkHostedSignIn({ oidc }: Context, business: Business): Generator<CheckResult> {
  const { customLoginUrl, allowedOrigins } = business;
  if (customLoginUrl && !oidc) yield note('loginOnlyLink');
  if ((oidc || customLoginUrl) && allowedOrigins.includes('*')) yield note('signInAnySite');
}
