import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { getMimeType } from 'hono/utils/mime';
import { onTestFinished } from 'vitest';

/** Serves a folder's files and no more, on another site than the server's, until the test ends. */
export async function serveFolder(
  folder: string,
  { headers = {}, rewrite = (body) => body, before = (_path: string): unknown => null } = {},
) {
  const host = createServer(async (request, response) => {
    const path = new URL(request.url, 'http://localhost').pathname.replace(/\/$/, '/index.html');
    await before(path);
    const body = await readFile(join(folder, path)).catch(() => null);
    if (!body) return response.writeHead(404).end();
    response
      .writeHead(200, { 'Content-Type': getMimeType(path) ?? 'text/plain', ...headers })
      .end(rewrite(body));
  });
  await once(host.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void host.close().closeAllConnections());
  return `http://localhost:${host.address().port}/`;
}
