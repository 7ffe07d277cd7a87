import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { Hono } from 'hono';
import { pictureForMail, readAsset } from '../catalog/pictures';
import type { Context } from '../context';
import { FOR_EVER } from './embed';

const { resolve } = createRequire(import.meta.url);

const subsets = {
  'latin-ext': 'U+0100-02FF,U+1E00-1EFF,U+20A0-20C0',
  latin: 'U+0000-00FF,U+0131,U+0152-0153,U+02BB-02BC,U+2000-206F,U+20AC,U+2122,U+2212',
};

/** Declares Inter, on a page of our own. */
export const fontFaces = Object.entries(subsets)
  .map(
    ([subset, range]) =>
      `@font-face{font-family:Inter;font-weight:100 900;font-display:optional;src:url(/fonts/inter-${subset}.woff2) format("woff2");unicode-range:${range}}`,
  )
  .join('');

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

  for (const subset of Object.keys(subsets)) {
    app.get(`/fonts/inter-${subset}.woff2`, async (c) => {
      const font = await readFile(
        resolve(`@fontsource-variable/inter/files/inter-${subset}-wght-normal.woff2`),
      );
      return c.body(new Uint8Array(font), 200, { ...shared, 'Content-Type': 'font/woff2' });
    });
  }
  return app;
}
