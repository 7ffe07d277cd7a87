import { readFile } from 'node:fs/promises';
import { type Context, Hono } from 'hono';
import { html } from 'hono/html';
import { packagePath } from '../../platform/package-root';

const demoFile = (path: string) => readFile(packagePath('examples/demo', path), 'utf8');

const send = (c: Context, type: string, body: string) =>
  c.body(body, 200, { 'Content-Type': `${type}; charset=utf-8`, 'Cache-Control': 'no-cache' });

/** The fictional clinic's own website, with the elements in it. With no `publicUrl`, they load from wherever the page did. */
export function demoSite(publicUrl?: string): Hono {
  return new Hono()
    .get('/', async (c) => {
      const origin = html`${publicUrl ?? new URL(c.req.url).origin}`.toString();
      const page = await demoFile('site/index.html');
      return send(c, 'text/html', page.split('{{origin}}').join(origin));
    })
    .get('/site.css', async (c) => send(c, 'text/css', await demoFile('site/site.css')))
    .get('/logo.svg', async (c) => send(c, 'image/svg+xml', await demoFile('logo.svg')));
}
