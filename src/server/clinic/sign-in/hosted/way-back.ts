import type { Failure } from '../../../../contract/hosted-sign-in';
import { TICKET_PARAMETER } from '../../../../contract/hosted-sign-in';
import type { Business } from '../../../../domain/catalog/business-file';
import type { Context } from '../../../platform/context/context';
import { reasonOf } from '../../../platform/log';

/**
 * Whether a ticket may be sent to an address. `*` does not count: anybody could start an attempt that returns
 * to their own site, send its link to a client, and collect that client's sign-in.
 */
export function mayReturnTo(business: Business, address: string, publicUrl: string): boolean {
  if (!/^https?:\/\//.test(address) || !URL.canParse(address)) return false;
  return [new URL(publicUrl).origin, ...business.allowedOrigins].includes(new URL(address).origin);
}

/**
 * The ticket goes in the query, since a browser would carry a fragment on through any redirect that the site
 * has. It is added as text, which leaves the page's own parameters as they were written.
 */
export function withTicket(returnUrl: string, ticket: string): string {
  const url = new URL(returnUrl);
  url.search += `${url.search && '&'}${TICKET_PARAMETER}=${ticket}`;
  return url.href;
}

/** Logs why the provider could not be used. The error itself is left out, since it may hold a token's claims. */
export function failureFrom({ log }: Context, error: unknown): Failure {
  const said = error instanceof Error && 'error' in error ? String(error.error) : undefined;
  log.warn({ reason: reasonOf(error), said }, 'Hosted sign-in failed');
  return isOutage(error) ? 'hostedSignIn.unavailable' : 'hostedSignIn.failed';
}

/** Whether a failure is the provider's being down, and not something that it said. */
function isOutage(error: unknown): boolean {
  if (!(error instanceof Error)) return false;
  const { code, status, cause } = error as Error & { code?: string; status?: number };
  const answered = cause instanceof Response ? cause.status : (status ?? 0);
  return error.message === 'fetch failed' || code === 'OAUTH_TIMEOUT' || answered >= 500;
}
