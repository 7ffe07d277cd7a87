import { once } from 'node:events';
import { serve } from '@hono/node-server';
import { build } from 'esbuild';
import { Hono } from 'hono';
import { cardFramePage } from '../../src/server/entry/pages/card-frame';
import { packagePath } from '../../src/server/platform/package-root';

export const look = {
  text: '#171b20',
  muted: '#59626e',
  surface: '#ffffff',
  border: '#868f9b',
  accent: '#0b7458',
  danger: '#b42318',
  font: 'system-ui, sans-serif',
  radius: '8px',
  colorScheme: 'light',
};

/** The least that a page must do to hold the frame. It keeps what it hears in `heard`. */
const hostPage = (src) => `<!doctype html>
  <html lang="en"><title>Checkout</title><body style="margin: 0"><main><h1>Checkout</h1>
  <iframe title="Card details" style="display: block; width: 100%; border: 0" src="${src}"></iframe></main>
  <script>
    const frame = document.querySelector('iframe');
    window.heard = [];
    window.tell = (message) => frame.contentWindow.postMessage(message, new URL(frame.src).origin);
    addEventListener('message', ({ data }) => {
      heard.push(data);
      if (data.type === 'loaded') tell({ type: 'configure', language: 'en', look: ${JSON.stringify(look)} });
      if (data.type === 'height') frame.style.height = data.pixels + 'px';
    });
  </script>`;

/** Serves the card frame by address and, by name and so from another site, a page that holds it. */
export async function startCardFrameHost() {
  const entryPoints = [packagePath('src/card-frame/main.ts')];
  const { outputFiles } = await build({ entryPoints, bundle: true, format: 'iife', write: false });

  const app = new Hono()
    .get('/', (c) => c.html(hostPage(`http://127.0.0.1:${port}/card-frame${new URL(c.req.url).search}`)))
    .get('/favicon.ico', (c) => c.body(null, 204))
    .get('/embed/card-frame.js', (c) =>
      c.body(outputFiles[0].text, 200, { 'Content-Type': 'text/javascript' }),
    )
    .get('/card-frame', (c) => {
      const { html, headers } = cardFramePage(JSON.parse(c.req.query('page')));
      return c.body(html, 200, headers);
    });
  const server = serve({ fetch: app.fetch, hostname: '127.0.0.1', port: 0 });
  await once(server, 'listening');
  const { port } = server.address();
  const host = `http://localhost:${port}`;

  return {
    urlFor: (frame, origin = host) =>
      `${host}/?${new URLSearchParams({ page: JSON.stringify({ frame, origin }) })}`,
    close: () => once(server.close(), 'close'),
  };
}
