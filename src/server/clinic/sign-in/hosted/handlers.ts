import * as contract from '../../../../contract/hosted-sign-in';
import { type Scope, serving } from '../../../platform/api/endpoint';
import { refuse } from '../../../platform/refusal';
import { newToken } from '../../../platform/tokens';
import { countFromAddress } from '../attempts';
import { collectAttempt, openAttempt } from './attempts';
import { hasIdentity, signInAsIdentity } from './identities';
import { failureFrom, mayReturnTo } from './way-back';

/** The business's login page, told where to send the client afterwards. */
function ownPageUrl({ publicUrl }: Scope, customLoginUrl: string, state: string): string {
  const url = new URL(customLoginUrl, publicUrl);
  url.searchParams.set('return_url', `${publicUrl}/oidc/continue?state=${state}`);
  return url.href;
}

export const hostedSignInHandlers = serving(contract, {
  async getHostedSignIn({ pageOrigin }, scope) {
    const { oidc, business, client, publicUrl } = scope;
    const name = (!business.customLoginUrl && oidc?.settings.name) || business.name;
    if (!mayReturnTo(business, pageOrigin, publicUrl)) return { way: 'none', name, canChangePassword: false };
    if (!oidc) return { way: business.customLoginUrl ? 'ownPage' : 'none', name, canChangePassword: false };
    const canChangePassword = !!client && oidc.can('changePassword') && (await hasIdentity(scope, client.id));
    return { way: 'provider', name, canChangePassword };
  },

  async startHostedSignIn({ purpose, secret, returnUrl, inPopup, parked, language }, scope) {
    const { oidc, business, headers, publicUrl } = scope;
    const ownPage = purpose === 'changePassword' ? undefined : business.customLoginUrl;
    if (!ownPage && !oidc?.can(purpose)) refuse('request.notFound');
    // In a frame of ours, the widget's origin is not the page's.
    const opener = inPopup ? (headers.get('Origin') ?? '') : null;
    if (![returnUrl, opener ?? returnUrl].every((address) => mayReturnTo(business, address, publicUrl))) {
      refuse('request.originNotAllowed');
    }
    await countFromAddress(scope);

    const state = newToken();
    // The business's page is there to log the client in, so the provider should not ask a second time.
    const reusesSession = !!ownPage || !!oidc?.settings.reusesSession;
    const trip = await oidc
      ?.plan(ownPage ? 'signIn' : purpose, state, { language, reusesSession })
      .catch((error) => {
        failureFrom(scope, error);
        return refuse('hostedSignIn.unavailable');
      });
    const details = { purpose, returnUrl, opener, language, reusesSession, parked, ...(trip && { trip }) };
    return {
      attemptId: await openAttempt(scope, { businessId: business.code, secret, state }, details),
      origin: new URL(publicUrl).origin,
      url: ownPage ? ownPageUrl(scope, ownPage, state) : (trip?.url ?? refuse('request.notFound')),
    };
  },

  async finishHostedSignIn(proof, scope) {
    await countFromAddress(scope);
    const { details, hasExpired } =
      (await collectAttempt(scope, { ...proof, businessId: scope.business.code })) ??
      refuse('hostedSignIn.failed');
    const ending = (!hasExpired && details.ending) || 'hostedSignIn.failed';
    const nobody = { signedIn: null, names: null, parked: details.parked };
    if (typeof ending === 'string') return { ...nobody, outcome: ending };

    const signedIn = await signInAsIdentity(scope, ending);
    if (!signedIn) return { ...nobody, outcome: 'hostedSignIn.unverifiedEmail' };
    return { outcome: 'signedIn', signedIn, names: ending.names, parked: details.parked };
  },
});
