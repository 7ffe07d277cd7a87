import { Hono } from 'hono';
import { html } from 'hono/html';
import { PERMISSIONS_POLICY, securityPolicy, styleTag } from '../../platform/api/page-policy';
import type { Context } from '../../platform/context/context';
import { htmlPage } from './html-page';

/** The staff desk, which reads the rest of the address itself. No page may frame it, and it frames only this server's. */
export function deskPage({ catalogs, video }: Context): Hono {
  return new Hono().get('/desk/*', async (c) => {
    const { organization, businesses } = await catalogs.current();
    const brand = organization ?? businesses[0];
    const head = html`<meta name="robots" content="noindex">
<link rel="icon" href="${brand?.logo ?? 'data:,'}">
<link rel="preload" href="/fonts/inter-latin.woff2" as="font" type="font/woff2" crossorigin>
${styleTag}
<script type="module" src="/embed/desk.js"></script>`;
    const body = html`<body><div id="desk"></div></body>`;
    return c.html(htmlPage(brand?.name ?? 'Staff desk', head, body), 200, {
      'Content-Security-Policy': securityPolicy({
        'connect-src': ["'self'", ...video.origins].join(' '),
        'frame-ancestors': "'none'",
      }),
      'Permissions-Policy': PERMISSIONS_POLICY,
      'Cross-Origin-Opener-Policy': 'same-origin',
      'Referrer-Policy': 'same-origin',
      'Cache-Control': 'no-cache',
    });
  });
}
