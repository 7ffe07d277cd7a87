import { createHash } from 'node:crypto';
import { html, raw } from 'hono/html';
import { securityPolicy } from '../../../platform/api/page-policy';

// With no opener, a Cross-Origin-Opener-Policy has cut the link, and the ticket goes by the page's address.
const script = `const { ticket, origin, back } = document.body.dataset;
if (window.opener && !window.opener.closed) {
  window.opener.postMessage({ wellnessTicket: ticket }, origin);
  window.close();
} else location.replace(back);`;

export const handOverPolicy = securityPolicy({
  'script-src': `'sha256-${createHash('sha256').update(script).digest('base64')}'`,
  'frame-ancestors': "'none'",
});

/** The last page of the pop-up. The browser gives its message to `origin` alone, whoever opened the window. */
export const handOverPage = ({ ticket, origin, back }: Record<'ticket' | 'origin' | 'back', string>) =>
  html`<!doctype html>
<html>
  <head><meta charset="utf-8"><title>…</title><link rel="icon" href="data:,"></head>
  <body data-ticket="${ticket}" data-origin="${origin}" data-back="${back}"><script>${raw(script)}</script></body>
</html>`;
