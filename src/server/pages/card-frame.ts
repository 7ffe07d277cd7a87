import { html } from 'hono/html';
import type { Gateway } from '../adapters/gateway/gateway';

/** Stricter than `URL`, whose hosts may hold `*` and `;`, which mean something in a policy. */
const PLAIN_ORIGIN = /^https?:\/\/[\w.-]+(:\d{1,5})?$/;

function policyFor(frame: Gateway['frame'], origin: string): string {
  const scripts = frame.kind === 'sandbox' ? [] : [new URL(frame.scriptUrl).origin];
  // Accept.js fetches its own core a second time, to compare a hash.
  const connections = frame.kind === 'sandbox' ? ["'none'"] : [...scripts, ...frame.connectOrigins];
  return [
    "default-src 'none'",
    ["script-src 'self'", ...scripts].join(' '),
    ['connect-src', ...new Set(connections)].join(' '),
    "base-uri 'none'",
    "form-action 'none'",
    `frame-ancestors ${PLAIN_ORIGIN.test(origin) ? origin : "'none'"}`,
  ].join('; ');
}

/** The page that holds the card fields. Only `origin` may frame it, and it answers no one else. */
export function cardFramePage({ frame, origin }: { frame: Gateway['frame']; origin: string }) {
  const page = html`<!doctype html>
<html lang="en">
  <head>
    <meta charset="utf-8">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <title>Card details</title>
    <script src="/embed/card-frame.js" defer></script>
  </head>
  <body data-settings="${JSON.stringify({ origin, frame })}"></body>
</html>`;

  return {
    html: page.toString(),
    headers: {
      'Content-Type': 'text/html; charset=utf-8',
      'Content-Security-Policy': policyFor(frame, origin),
      'Cache-Control': 'no-store',
      'Referrer-Policy': 'strict-origin',
      'X-Content-Type-Options': 'nosniff',
    },
  };
}
