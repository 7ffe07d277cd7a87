import { createHash } from 'node:crypto';
import { type Context as Exchange, Hono } from 'hono';
import { html, raw } from 'hono/html';
import { CHECKOUT_GATE_PATH } from '../../../contract/bookings';
import { paths } from '../../../contract/paths';
import { findOrder, RETURN_PATH } from '../../offerings/checkout/hosted/checkout-link';
import { securityPolicy } from '../../platform/api/page-policy';
import type { Context } from '../../platform/context/context';

// A page cannot remove entries from the history, but a new entry removes all that lie ahead. So the way out keeps an
// entry before the checkout's pages, and the way back jumps to it. From there, however it is reached again, it drops
// those pages and steps back to the one that the client left. Browsers keep 50 entries, and then the count is lost.
const script = `const { to, back, isReturn } = document.body.dataset;
const key = 'wellness:checkout ' + new URLSearchParams(location.search).get('order_id');
let timer;
function jump(steps) {
  timer = setTimeout(() => location.replace(back), 8000);
  history.go(-steps);
}
function goOut() {
  history.replaceState('gate', '');
  history.pushState('gate', '');
  try { sessionStorage.setItem(key, history.length); } catch {}
  location.replace(to);
}
function comeBack() {
  let length = 0;
  try { length = Number(sessionStorage.getItem(key)); sessionStorage.removeItem(key); } catch {}
  if (length && length <= history.length && history.length < 50) jump(history.length - length + 1);
  else location.replace(back);
}
function arrive() {
  if (isReturn) return comeBack();
  if (!history.state) return to && history.length > 1 ? goOut() : location.replace(to || back);
  if (history.state === 'gate') history.pushState('end', '');
  jump(2);
}
addEventListener('pageshow', () => setTimeout(arrive));
addEventListener('pagehide', () => clearTimeout(timer));`;

const policy = securityPolicy({
  'script-src': `'sha256-${createHash('sha256').update(script).digest('base64')}'`,
  'frame-ancestors': '*',
});

function tripPage(c: Exchange, to: string, back: string) {
  const page = html`<!doctype html>
<html>
  <head><meta charset="utf-8"><title>…</title><link rel="icon" href="data:,"></head>
  <body data-to="${to}" data-back="${back}" data-is-return="${c.req.path === RETURN_PATH ? 'yes' : ''}"><script>${raw(script)}</script></body>
</html>`;
  return c.html(page, 200, { 'Content-Security-Policy': policy, 'Cache-Control': 'no-store' });
}

/** The way to a hosted checkout and back, which leaves none of its pages in the browser's history. */
export function checkoutTrip(context: Context): Hono {
  const orderOf = (c: Exchange) => findOrder(context, c.req.query('order_id') ?? '');
  return (
    new Hono()
      .get(CHECKOUT_GATE_PATH, async (c) => {
        const order = await orderOf(c);
        if (!order) return c.redirect(paths.deadEnd);
        const { booking, checkout } = order;
        return tripPage(c, booking.status === 'pendingPayment' ? checkout.url : '', checkout.returnUrl);
      })
      // Coming back proves nothing: only the checkout's signed notification marks a booking as paid.
      .get(RETURN_PATH, async (c) => {
        const back = (await orderOf(c))?.checkout.returnUrl;
        const isBrowser = c.req.header('Accept')?.includes('text/html');
        return back && isBrowser ? tripPage(c, '', back) : c.redirect(back ?? paths.deadEnd);
      })
  );
}
