import { createHash } from 'node:crypto';
import { Hono, type Context as Request } from 'hono';
import { html, raw } from 'hono/html';
import { paths } from '../../../../contract/paths';
import type { Flow } from '../../../platform/adapters/identity/settings';
import { securityPolicy } from '../../../platform/api/page-policy';
import { findStorefront } from '../../../platform/catalog/widget-codes';
import type { Context } from '../../../platform/context/context';
import type { Ending } from '../../../platform/db/hosted-sign-in-tables';
import { newToken } from '../../../platform/tokens';
import { type Attempt, claimByState, endAttempt, findByState, sendOnTrip } from './attempts';
import { failureFrom, mayReturnTo, withTicket } from './way-back';

/** What follows the provider's answer: another trip there, or the end. */
async function nextAfter(
  context: Context,
  attempt: Attempt,
  query: URLSearchParams,
): Promise<{ url: string } | { ending: Ending }> {
  const { oidc } = context;
  const { trip } = attempt.details;
  if (!oidc || !trip || attempt.hasExpired) return { ending: 'hostedSignIn.failed' };

  const goAgain = async (flow: Flow) => {
    if (!oidc.can(flow)) throw new Error('A client forgot their password. Set OIDC_B2C_RESET_POLICY.');
    const state = newToken();
    const next = await oidc.plan(flow, state, attempt.details);
    await sendOnTrip(context, attempt, state, next);
    return { url: next.url };
  };

  const answer = await oidc.read(trip, query);
  if (answer === 'cancelled') return { ending: answer };
  if (answer === 'forgotPassword') return goAgain('resetPassword');
  if (attempt.details.purpose === 'changePassword') return { ending: 'passwordChanged' };
  // The reset policy may ask less of a person than the sign-in policy does, so its token signs nobody in.
  return trip.flow === 'resetPassword' ? goAgain('signIn') : { ending: answer };
}

/** Everything under `/oidc`. None of it sends a Cross-Origin-Opener-Policy, which would cut a pop-up's link. */
export function hostedSignInPages(context: Context): Hono {
  async function handOver(c: Request, attempt: Attempt, ending: Ending) {
    const { returnUrl, opener } = attempt.details;
    const business = findStorefront(await context.catalogs.current(), attempt.businessId)?.business;
    const isAllowed = (address: string) => business && mayReturnTo(business, address, context.publicUrl);
    // The business file may have changed since the start.
    if (![returnUrl, opener ?? returnUrl].every(isAllowed)) return c.redirect(paths.brokenLink);

    const ticket = await endAttempt(context, attempt, ending);
    const back = withTicket(returnUrl, ticket);
    if (!opener) return c.redirect(back);
    c.header('Content-Security-Policy', handOverPolicy);
    return c.html(handOverPage({ ticket, origin: opener, back }));
  }

  return new Hono()
    .use((c, next) => {
      c.header('Cache-Control', 'no-store');
      c.header('Referrer-Policy', 'no-referrer');
      return next();
    })
    .get('/callback', async (c) => {
      const query = new URL(c.req.url).searchParams;
      const attempt = await claimByState(context, query.get('state') ?? '');
      if (!attempt) return c.redirect(paths.brokenLink);
      const next = await nextAfter(context, attempt, query).catch((error) => ({
        ending: failureFrom(context, error),
      }));
      return 'url' in next ? c.redirect(next.url) : handOver(c, attempt, next.ending);
    })
    .get('/continue', async (c) => {
      // Coming from the business's own login page proves nothing. Only the provider can say who this is.
      const state = c.req.query('state') ?? '';
      const trip = (await findByState(context, state))?.details.trip;
      if (trip) return c.redirect(trip.url);
      const attempt = await claimByState(context, state);
      return attempt ? handOver(c, attempt, 'cancelled') : c.redirect(paths.brokenLink);
    });
}

// With no opener, a Cross-Origin-Opener-Policy has cut the link, and the ticket goes by the page's address.
const script = `const { ticket, origin, back } = document.body.dataset;
if (window.opener && !window.opener.closed) {
  window.opener.postMessage({ wellnessTicket: ticket }, origin);
  window.close();
} else location.replace(back);`;

const handOverPolicy = securityPolicy({
  'script-src': `'sha256-${createHash('sha256').update(script).digest('base64')}'`,
  'frame-ancestors': "'none'",
});

/** The last page of the pop-up. The browser gives its message to `origin` alone, whoever opened the window. */
const handOverPage = ({ ticket, origin, back }: Record<'ticket' | 'origin' | 'back', string>) =>
  html`<!doctype html>
<html>
  <head><meta charset="utf-8"><title>…</title><link rel="icon" href="data:,"></head>
  <body data-ticket="${ticket}" data-origin="${origin}" data-back="${back}"><script>${raw(script)}</script></body>
</html>`;
