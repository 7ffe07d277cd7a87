import { createHash } from 'node:crypto';
import { Hono, type Context as Request } from 'hono';
import { html, raw } from 'hono/html';
import { resolveCode } from '../catalog/widget-codes';
import type { Context } from '../context';
import { fontFaces } from '../http/assets';

const style = `${fontFaces}body{margin:0;font-family:Inter,system-ui,sans-serif}`;
const styleHash = `'sha256-${createHash('sha256').update(style).digest('base64')}'`;

const google = 'https://*.googleapis.com https://*.gstatic.com';

function securityPolicy(withMaps: boolean): string {
  const ours = withMaps ? `'self' ${google}` : "'self'";
  return [
    "default-src 'none'",
    `script-src ${ours}`,
    `connect-src ${ours}`,
    `style-src ${styleHash}`,
    "img-src 'self' data: https:",
    "font-src 'self'",
    "frame-src 'self'",
    "base-uri 'none'",
    "form-action 'none'",
    "frame-ancestors 'self'",
  ].join('; ');
}

/** Pages of our own that hold one element, which reads the rest of the address itself. */
export function standalonePages({ catalogs }: Context): Hono {
  async function page(c: Request, tag: string, code: string | undefined, status: 200 | 404 = 200) {
    const opened = code ? resolveCode(await catalogs.current(), code) : null;
    const brand = opened && ('business' in opened ? opened.business : opened.organization);
    const withMaps = Boolean(brand && 'mapsKey' in brand && brand.mapsKey);
    return c.html(
      html`<!doctype html>
<html lang="en">
  <head>
    <meta charset="utf-8">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <title>${brand?.name ?? 'Book a visit'}</title>
    <link rel="icon" href="${brand?.logo ?? 'data:,'}">
    <style>${raw(style)}</style>
    <script src="/embed/wellness.js" async></script>
  </head>
  <body><${tag}${code ? html` code="${code}"` : ''} standalone></${tag}></body>
</html>`,
      code && !opened ? 404 : status,
      {
        'Content-Security-Policy': securityPolicy(withMaps),
        'Referrer-Policy': 'strict-origin',
        'Cache-Control': 'no-cache',
      },
    );
  }

  return new Hono()
    .get('/b/:code{.+}', (c) => page(c, 'wellness-state-picker', c.req.param('code')))
    .on('GET', ['/widget-business/:code/*', '/widget-verifyMobileMedIvBusiness/:code/*'], (c) =>
      page(c, 'wellness-booking', c.req.param('code')),
    )
    .get('/widget/*', (c) => page(c, 'wellness-booking', c.req.query('code')))
    .on('GET', ['/error/error-v1', '/error/error-v4'], (c) =>
      page(c, 'wellness-booking', c.req.query('code'), 404),
    );
}
