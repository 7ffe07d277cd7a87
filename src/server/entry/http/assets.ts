import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { Hono } from 'hono';
import { fontSubsets } from '../../platform/api/page-policy';
import type { Context } from '../../platform/context/context';
import { pictureForMail, readAsset } from '../../platform/db/assets';
import { FOR_EVER } from './embed';

const { resolve } = createRequire(import.meta.url);

/** The business file's pictures, and the font. */
export function assets({ db }: Context): Hono {
  const app = new Hono();
  const shared = {
    'Cache-Control': FOR_EVER,
    'Access-Control-Allow-Origin': '*',
    'Cross-Origin-Resource-Policy': 'cross-origin',
  };

  app.get('/assets/:hash{[0-9a-f]+}', async (c) => {
    const asset = await readAsset(db, c.req.param('hash'));
    if (!asset) return c.text('Not found', 404);
    return c.body(new Uint8Array(asset.content), 200, {
      ...shared,
      'Content-Type': asset.contentType,
      // An SVG opened by itself is a page, and must not run a script on our origin.
      'Content-Security-Policy': "default-src 'none'; style-src 'unsafe-inline'; sandbox",
    });
  });

  app.get('/assets/:hash{[0-9a-f]+}/mail.png', async (c) => {
    const picture = await pictureForMail(db, c.req.param('hash'));
    return picture
      ? c.body(new Uint8Array(picture), 200, { ...shared, 'Content-Type': 'image/png' })
      : c.text('Not found', 404);
  });

  for (const subset of Object.keys(fontSubsets)) {
    app.get(`/fonts/inter-${subset}.woff2`, async (c) => {
      const font = await readFile(
        resolve(`@fontsource-variable/inter/files/inter-${subset}-wght-normal.woff2`),
      );
      return c.body(new Uint8Array(font), 200, { ...shared, 'Content-Type': 'font/woff2' });
    });
  }
  return app;
}
