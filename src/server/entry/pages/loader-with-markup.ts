import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Hono } from 'hono';
import { except } from 'hono/combine';
import { compress } from 'hono/compress';
import { etag } from 'hono/etag';
import { openWidget } from '../../../contract/widget';
import { languages } from '../../../domain/language';
import { firstScreenOf } from '../../office/storefront/first-screen';
import { widgetOf } from '../../office/storefront/handlers';
import { resolveCode } from '../../platform/catalog/widget-codes';
import type { Context } from '../../platform/context/context';

/** The attributes that change the first step, in the order in which the loader names them. */
const LOOK = ['theme', 'service-id', 'facility-id', 'no-header'];

/**
 * `wellness.js?code=…` is the loader with that booking's first step, which saves the round trip of asking for
 * it. Only the page knows its language, so all of them come, each under the call that it stands in for.
 */
export function loaderWithMarkup(context: Context, embedFolder: string): Hono {
  const whenAsked = except((c) => !c.req.query('code'), compress(), etag());
  return new Hono().get('/embed/wellness.js', whenAsked, async (c, next) => {
    const { code = '', ...given } = c.req.query();
    const catalog = code ? await context.catalogs.current().catch(() => undefined) : undefined;
    if (!catalog || !resolveCode(catalog, code)) return next();

    const site = URL.parse(c.req.header('Referer') ?? '')?.origin ?? null;
    const widget = await widgetOf(context, catalog, code, site, [given['service-id'] ?? '']);
    const look = LOOK.flatMap((name) => (given[name] === undefined ? [] : [[name, given[name]]]));
    const screens = await Promise.all(
      languages.map(async (language) => {
        const query = new URLSearchParams([['markup', language], ...look]);
        const call = `/api/v1/${openWidget.name}/${encodeURIComponent(code)}?${query}`;
        return [call, await firstScreenOf(context, widget, code, query)];
      }),
    );
    const loader = await readFile(join(embedFolder, 'wellness.js'), 'utf8');
    const carried = JSON.stringify({ firstScreens: Object.fromEntries(screens) });
    return c.body(`${loader}\n;Object.assign(document.currentScript??{},${carried})`, 200, {
      'Content-Type': 'text/javascript; charset=utf-8',
      'Cache-Control': 'no-cache',
      'Access-Control-Allow-Origin': '*',
      'Cross-Origin-Resource-Policy': 'cross-origin',
      Vary: 'Accept-Encoding',
    });
  });
}
