import type { Failure } from '../../../../contract/hosted-sign-in';
import { isOutage } from '../../../platform/adapters/identity/oidc';
import type { Context } from '../../../platform/context/context';
import { reasonOf } from '../../../platform/log';

/** Logs why the provider could not be used. The error itself is left out, since it may hold a token's claims. */
export function failureFrom({ log }: Context, error: unknown): Failure {
  const said = error instanceof Error && 'error' in error ? String(error.error) : undefined;
  log.warn({ reason: reasonOf(error), said }, 'Hosted sign-in failed');
  return isOutage(error) ? 'hostedSignIn.unavailable' : 'hostedSignIn.failed';
}
