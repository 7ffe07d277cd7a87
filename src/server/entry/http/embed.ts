import { createHash } from 'node:crypto';
import { readFile, stat } from 'node:fs/promises';
import { extname, join } from 'node:path';
import { promisify } from 'node:util';
import { brotliCompress, gzip } from 'node:zlib';
import { Hono } from 'hono';
import { getMimeType } from 'hono/utils/mime';

export const FOR_EVER = 'public, max-age=31536000, immutable';

/** A chunk's name ends in the hash of its content. The files that pages name have none. */
const isHashed = (name: string) => /-[A-Z\d]+\.js$/.test(name);

const encoders = {
  br: promisify(brotliCompress),
  gzip: promisify(gzip),
  identity: async (plain: Buffer) => plain,
};
type Encoding = keyof typeof encoders;

function encodingFor(accepted = ''): Encoding {
  const wanted = accepted.split(',').filter((each) => !/;\s*q=0(\.0*)?\s*$/.test(each));
  const names = wanted.map((each) => each.split(';')[0]?.trim());
  return (['br', 'gzip'] as const).find((encoding) => names.includes(encoding)) ?? 'identity';
}

async function encode(file: string, encoding: Encoding) {
  const body = new Uint8Array(await encoders[encoding](await readFile(file)));
  return { body, etag: `"${createHash('sha256').update(body).digest('base64url').slice(0, 22)}"` };
}

const encoded = new Map<string, { modified: number; result: ReturnType<typeof encode> }>();

function encodeOnce(file: string, encoding: Encoding, modified: number) {
  const key = `${encoding} ${file}`;
  const known = encoded.get(key);
  if (known?.modified === modified) return known.result;
  const result = encode(file, encoding);
  encoded.set(key, { modified, result });
  result.catch(() => encoded.delete(key));
  return result;
}

/** Serves the built elements in `folder` to any site. */
export function embed(folder: string): Hono {
  return new Hono().get('/:name{.+}', async (c) => {
    c.header('Access-Control-Allow-Origin', '*');
    c.header('Cross-Origin-Resource-Policy', 'cross-origin');
    const name = c.req.param('name');
    const file = join(folder, name);
    const staysInside = name.split('/').every((part) => /^[\w-][\w.-]*$/.test(part));
    const found = staysInside ? await stat(file).catch(() => null) : null;
    if (!found?.isFile()) return c.text('Not found', 404);

    const encoding = encodingFor(c.req.header('Accept-Encoding'));
    const { body, etag } = await encodeOnce(file, encoding, found.mtimeMs);
    c.header('Cache-Control', isHashed(name) ? FOR_EVER : 'no-cache');
    c.header('Vary', 'Accept-Encoding');
    c.header('ETag', etag);
    if (c.req.header('If-None-Match')?.includes(etag)) return c.body(null, 304);
    if (encoding !== 'identity') c.header('Content-Encoding', encoding);
    return c.body(body, 200, { 'Content-Type': getMimeType(extname(name)) ?? 'application/octet-stream' });
  });
}
