import { createHash } from 'node:crypto';
import { html, raw } from 'hono/html';
import type { Gateway } from '../../platform/adapters/gateway/gateway';
import { fontFaces, PLAIN_ORIGIN } from '../../platform/api/page-policy';
import { htmlPage } from './html-page';

const STRIPE = ['https://js.stripe.com', 'https://*.js.stripe.com'];

function sourcesOf(frame: Gateway['frame']): Record<'scripts' | 'connections' | 'frames', string[]> {
  if (frame.kind === 'sandbox') return { scripts: [], connections: ["'none'"], frames: [] };
  if (frame.kind === 'stripe')
    return {
      scripts: STRIPE,
      connections: ['https://api.stripe.com'],
      frames: [...STRIPE, 'https://hooks.stripe.com'],
    };
  const scripts = [new URL(frame.scriptUrl).origin];
  // Accept.js fetches its own core a second time, to compare a hash.
  return { scripts, connections: [...scripts, ...frame.connectOrigins], frames: [] };
}

function policyFor(frame: Gateway['frame'], ancestors: string): string {
  const { scripts, connections, frames } = sourcesOf(frame);
  return [
    "default-src 'none'",
    ["script-src 'self'", ...scripts].join(' '),
    ['connect-src', ...new Set(connections)].join(' '),
    ...(frames.length > 0 ? [['frame-src', ...frames].join(' ')] : []),
    `style-src 'sha256-${createHash('sha256').update(fontFaces).digest('base64')}'`,
    "font-src 'self'",
    "base-uri 'none'",
    "form-action 'none'",
    `frame-ancestors ${ancestors}`,
  ].join('; ');
}

interface CardFrameOptions {
  frame: Gateway['frame'];
  origin: string;
  /** The sites that may be around `origin`'s page in turn, as when that is an isolated element's. */
  around?: string | undefined;
}

/** The page that holds the card fields. Only `origin` may frame it, and it answers no one else. */
export function cardFramePage({ frame, origin, around }: CardFrameOptions) {
  const ancestors = [PLAIN_ORIGIN.test(origin) ? origin : "'self'", around].filter(Boolean).join(' ');
  const page = htmlPage(
    'Card details',
    html`<style id="inter">${raw(fontFaces)}</style><script src="/embed/card-frame.js" defer></script>`,
    html`<body data-settings="${JSON.stringify({ origin, frame })}"></body>`,
  );

  return {
    html: page.toString(),
    headers: {
      'Content-Type': 'text/html; charset=utf-8',
      'Content-Security-Policy': policyFor(frame, ancestors),
      'Cache-Control': 'no-store',
      'Referrer-Policy': 'strict-origin',
      'X-Content-Type-Options': 'nosniff',
    },
  };
}
