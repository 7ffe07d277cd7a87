import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Hono, type Context as Request } from 'hono';
import { compress } from 'hono/compress';
import { html, raw } from 'hono/html';
import { paths } from '../../../contract/paths';
import { firstLanguage, LANGUAGE_PARAMETER } from '../../../domain/language';
import { firstScreenOf } from '../../office/storefront/first-screen';
import { widgetOf } from '../../office/storefront/handlers';
import { PERMISSIONS_POLICY, securityPolicy, styleTag } from '../../platform/api/page-policy';
import { resolveCode } from '../../platform/catalog/widget-codes';
import type { Context } from '../../platform/context/context';
import { htmlPage } from './html-page';

const google = ['https://*.googleapis.com', 'https://*.gstatic.com'];

/**
 * A browser uses Inter only if it arrives within 100 ms. Where the page itself took longer it would not, and
 * would only take the line from the app.
 */
const SPARE_THE_FONT = `
;if(performance.now()-performance.getEntriesByType("navigation")[0]?.requestStart>100)document.body.style.cssText="--wellness-font:system-ui,sans-serif;font-family:var(--wellness-font)"`;

/** Where a page that holds an element may load scripts from, and connect to. */
export function elementSources(usesMaps: boolean, videoOrigins: readonly string[]) {
  const sources = ["'self'", ...(usesMaps ? google : [])];
  return { 'script-src': sources.join(' '), 'connect-src': [...sources, ...videoOrigins].join(' ') };
}

/** Pages of our own that hold one element, which reads the rest of the address itself. */
export function standalonePages(context: Context, embedFolder: string): Hono {
  const { catalogs, video } = context;

  /** The first step, for an address that opens on it. */
  async function markupFor(c: Request, code: string, language: string) {
    if (![paths.home, paths.business(code), `${paths.business(code)}/kind`].includes(c.req.path))
      return undefined;
    const first = (name: string) => c.req.query(name)?.split(',')[0]?.trim() ?? '';
    const query = {
      markup: language,
      standalone: '',
      'service-id': first('serviceids'),
      'facility-id': first('facilityid'),
    };
    return firstScreenOf(
      context,
      await widgetOf(context, await catalogs.current(), code, null, [query['service-id']]),
      code,
      new URLSearchParams(query),
    );
  }

  async function page(c: Request, tag: string, code: string | undefined, status: 200 | 404 = 200) {
    const opened = code ? resolveCode(await catalogs.current(), code) : null;
    const brand = opened && ('business' in opened ? opened.business : opened.organization);
    const usesMaps = !!brand && 'mapsKey' in brand && !!brand.mapsKey;
    const language = firstLanguage([
      c.req.query(LANGUAGE_PARAMETER),
      ...(c.req.header('Accept-Language')?.split(/[,;]/) ?? []),
    ]);
    const markup = code && opened ? await markupFor(c, code, language) : undefined;
    // With the loader in the page, the markup can be pressed as soon as it shows.
    const script = markup && (await readFile(join(embedFolder, 'wellness.js'), 'utf8').catch(() => ''));
    const loader = script && script + SPARE_THE_FONT;
    const sources = elementSources(usesMaps, video.origins);
    if (loader) sources['script-src'] += ` 'sha256-${createHash('sha256').update(loader).digest('base64')}'`;
    const firstScreen =
      loader &&
      html`<script type="application/json">${raw(JSON.stringify(markup).replaceAll('<', '\\u003c'))}</script>`;

    const head = html`<link rel="icon" href="${brand?.logo ?? 'data:,'}">
${styleTag}
${!loader && html`<script src="/embed/wellness.js" async></script>`}`;
    const body = html`<body><${tag}${code ? html` code="${code}"` : ''} standalone>${firstScreen}</${tag}>${loader && html`<script>${raw(loader)}</script>`}</body>`;
    return c.html(
      htmlPage(brand?.name ?? 'Book a visit', head, body, language),
      code && !opened ? 404 : status,
      {
        'Content-Security-Policy': securityPolicy(sources),
        'Permissions-Policy': PERMISSIONS_POLICY,
        'Referrer-Policy': 'strict-origin',
        'Cache-Control': 'no-cache',
        Vary: 'Accept-Language',
      },
    );
  }

  return new Hono()
    .on('GET', [`${paths.home}/*`, '/widget-business/*'], compress())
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
