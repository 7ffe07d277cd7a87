import { Hono } from 'hono';
import { html } from 'hono/html';
import type { Business, Catalog } from '../../../domain/catalog/business-file';
import {
  ancestorsOf,
  isOrigin,
  PERMISSIONS_POLICY,
  securityPolicy,
  styleTag,
} from '../../platform/api/page-policy';
import { allowsOrigin, resolveCode } from '../../platform/catalog/widget-codes';
import type { Context } from '../../platform/context/context';
import { htmlPage } from './html-page';
import { elementSources } from './standalone';

const TAGS = 'wellness-(?:booking|appointments|consultation|shop|form|state-picker|rsvp)';

/** Whose sites may frame a code: a business's own, or for an organization those of all its businesses. */
function businessesBehind(catalog: Catalog, code: string): Business[] | undefined {
  const opened = resolveCode(catalog, code);
  if (opened) return 'business' in opened ? [opened.business] : catalog.businesses;
}

/** The page inside an isolated element's frame. It talks only to `origin`, the host's. */
export function isolatedPages({ catalogs, video, publicUrl }: Context): Hono {
  return new Hono().get('/:tag', async (c) => {
    const { code = '', origin = '' } = c.req.query();
    const tag = c.req.param('tag');
    if (!RegExp(`^${TAGS}$`).test(tag)) return c.text('There is no such element.', 404);
    if (!isOrigin(origin)) return c.text('An isolated element needs a page that is served over HTTP.', 400);

    const businesses = businessesBehind(await catalogs.current(), code);
    // An unknown code shows only that it is unknown, and a refusal only itself, so any page may frame those.
    const allowed = businesses?.some((business) => allowsOrigin(business, origin, publicUrl)) ?? true;
    const usesMaps = businesses?.some(({ mapsKey }) => mapsKey) ?? false;
    const head = html`${styleTag}
${allowed && html`<script src="/embed/wellness.js" defer></script>`}
<script src="/embed/frame.js" defer></script>`;
    const body = html`<body data-settings="${JSON.stringify({ origin, code, ...(allowed && { tag }) })}"></body>`;
    return c.html(htmlPage('Book a visit', head, body), allowed ? 200 : 403, {
      'Content-Security-Policy': securityPolicy({
        ...elementSources(usesMaps, video.origins),
        'frame-ancestors': allowed && businesses ? ancestorsOf(businesses) : '*',
      }),
      'Permissions-Policy': PERMISSIONS_POLICY,
      'Referrer-Policy': 'strict-origin',
      'Cache-Control': 'no-cache',
    });
  });
}
