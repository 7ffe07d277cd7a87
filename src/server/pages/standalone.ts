import { Hono, type Context as Request } from 'hono';
import { html } from 'hono/html';
import { paths } from '../../contract/paths';
import { resolveCode } from '../catalog/widget-codes';
import type { Context } from '../context';
import { PERMISSIONS_POLICY, securityPolicy, styleTag } from './frame';

const google = ['https://*.googleapis.com', 'https://*.gstatic.com'];

/** Where a page that holds an element may load scripts from, and connect to. */
export function elementSources(usesMaps: boolean, videoOrigins: readonly string[]) {
  const sources = ["'self'", ...(usesMaps ? google : [])];
  return { 'script-src': sources.join(' '), 'connect-src': [...sources, ...videoOrigins].join(' ') };
}

/** Pages of our own that hold one element, which reads the rest of the address itself. */
export function standalonePages({ catalogs, video }: Context): Hono {
  async function page(c: Request, tag: string, code: string | undefined, status: 200 | 404 = 200) {
    const opened = code ? resolveCode(await catalogs.current(), code) : null;
    const brand = opened && ('business' in opened ? opened.business : opened.organization);
    const usesMaps = !!brand && 'mapsKey' in brand && !!brand.mapsKey;
    return c.html(
      html`<!doctype html>
<html lang="en">
  <head>
    <meta charset="utf-8">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <title>${brand?.name ?? 'Book a visit'}</title>
    <link rel="icon" href="${brand?.logo ?? 'data:,'}">
    ${styleTag}
    <script src="/embed/wellness.js" async></script>
  </head>
  <body><${tag}${code ? html` code="${code}"` : ''} standalone></${tag}></body>
</html>`,
      code && !opened ? 404 : status,
      {
        'Content-Security-Policy': securityPolicy(elementSources(usesMaps, video.origins)),
        'Permissions-Policy': PERMISSIONS_POLICY,
        'Referrer-Policy': 'strict-origin',
        'Cache-Control': 'no-cache',
      },
    );
  }

  return new Hono()
    .get('/b/:code{.+}', (c) => page(c, 'wellness-state-picker', c.req.param('code')))
    .get(paths.rsvp(':code{.+}'), (c) => page(c, 'wellness-rsvp', c.req.param('code')))
    .on('GET', ['/widget-business/:code/*', '/widget-verifyMobileMedIvBusiness/:code/*'], (c) =>
      page(c, 'wellness-booking', c.req.param('code')),
    )
    .get(`${paths.home}/*`, (c) => page(c, 'wellness-booking', c.req.query('code')))
    .on('GET', [paths.brokenLink, paths.deadEnd], (c) =>
      page(c, 'wellness-booking', c.req.query('code'), 404),
    );
}
