import { createHash } from 'node:crypto';
import { html, raw } from 'hono/html';
import type { Gateway } from '../adapters/gateway/gateway';
import { fontFaces } from '../http/assets';

/**
 * Stricter than `URL`, whose hosts may hold `*` and `;`, which mean something in a policy. A policy cannot
 * name an IPv6 address either, so for any other origin it falls back to our own pages.
 */
const PLAIN_ORIGIN = /^https?:\/\/[\w.-]+(:\d{1,5})?$/;

function policyFor(frame: Gateway['frame'], origin: string): string {
  const scripts = frame.kind === 'sandbox' ? [] : [new URL(frame.scriptUrl).origin];
  // Accept.js fetches its own core a second time, to compare a hash.
  const connections = frame.kind === 'sandbox' ? ["'none'"] : [...scripts, ...frame.connectOrigins];
  return [
    "default-src 'none'",
    ["script-src 'self'", ...scripts].join(' '),
    ['connect-src', ...new Set(connections)].join(' '),
    `style-src 'sha256-${createHash('sha256').update(fontFaces).digest('base64')}'`,
    "font-src 'self'",
    "base-uri 'none'",
    "form-action 'none'",
    `frame-ancestors ${PLAIN_ORIGIN.test(origin) ? origin : "'self'"}`,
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
    <style id="inter">${raw(fontFaces)}</style>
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
