import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build } from 'esbuild';
import { expect, onTestFinished, test } from 'vitest';
import { packagePath } from '../../src/server/package-root';
import { heading } from '../support/screen';
import { openServer, serveSite } from '../support/site';
import { openBrowser, openPhone, requestsOf } from './browser-rig';
import { median, report, rounded } from './figures';

const ROUNDS = 9;

/** React and nothing else: one script, which renders a heading and a button, and makes no call. */
const bareApp = `
  import { createElement as h, useEffect } from 'react';
  import { createRoot } from 'react-dom/client';
  function App() {
    useEffect(() => void dispatchEvent(new Event('wellness-ready')), []);
    return h('div', null, h('h2', null, 'Book an appointment'), h('button', null, 'Next'));
  }
  createRoot(document.getElementById('app')).render(h(App));`;

/** The bundle and the bare app in one folder, so that one server sends both in the same way. */
async function folderWithBoth() {
  const folder = mkdtempSync(join(tmpdir(), 'wellness-bench-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  cpSync(packagePath('dist', 'embed'), folder, { recursive: true });
  await build({
    stdin: { contents: bareApp, resolveDir: packagePath() },
    outfile: join(folder, 'bare.js'),
    define: { 'process.env.NODE_ENV': '"production"' },
    bundle: true,
    minify: true,
  });
  return folder;
}

test('the first booking screen, against a bare React page', async () => {
  const server = await openServer({ embedFolder: await folderWithBoth(), now: 'real' });
  const browser = await openBrowser();
  const siteWith = (script: string, element: string) =>
    serveSite(`<h1>A clinic</h1>${element}<script src="${server.url}/embed/${script}" async></script>
      <footer>${'<p>Opening hours, directions and the rest of the page.</p>'.repeat(12)}</footer>`);
  const room = '<style>#app, wellness-booking:not(:defined) { display: block; height: 640px }</style>';
  const sites = {
    bare: await siteWith('bare.js', `${room}<div id="app"></div>`),
    ours: await siteWith('wellness.js', `${room}<wellness-booking code="demo"></wellness-booking>`),
    unreserved: await siteWith('wellness.js', '<wellness-booking code="demo"></wellness-booking>'),
  };

  async function visit(side: string) {
    const page = await openPhone(browser);
    await page.goto(sites[side], { waitUntil: 'commit' });
    const usable = await page.evaluate(() => window.seen.usable);
    await heading(page, 'Book an appointment').waitFor();
    const skeleton = side === 'bare' ? null : await page.evaluate(() => window.seen.skeleton);
    const scripts = (await requestsOf(page)).filter(({ url, end }) => url.endsWith('.js') && end < usable);
    const shift = await page.evaluate(() => window.seen.shift);
    await page.context().close();
    return { usable, skeleton, shift, arrived: Math.max(...scripts.map(({ end }) => end)) };
  }

  // The server compresses each file once, on its first request.
  for (const side of ['bare', 'ours']) await visit(side);
  const visits = { bare: [], ours: [] };
  for (let round = 0; round < ROUNDS; round++)
    for (const side of round % 2 ? ['bare', 'ours'] : ['ours', 'bare']) visits[side].push(await visit(side));

  const middle = (side: string, figure: string) => median(visits[side].map((each) => each[figure]));
  const times = (side: string) =>
    `${rounded(middle(side, 'usable'))} ms (script in at ${rounded(middle(side, 'arrived'))})`;
  report('First usable screen, over bare React', middle('ours', 'usable') / middle('bare', 'usable'), '×', {
    atMost: 1.5,
    detail: `${times('ours')} against ${times('bare')}`,
  });
  expect(visits.ours.map(({ skeleton }) => skeleton)).not.toContain(null);
  report('Skeleton painted', middle('ours', 'skeleton'), ' ms', {
    atMost: Math.round(middle('ours', 'arrived')),
    detail: 'which is when React has arrived',
  });
  report(
    'Layout shift, with room kept for the element',
    Math.max(...visits.ours.map(({ shift }) => shift)),
    '',
    { atMost: 0.02 },
  );
  report('Layout shift, with none', (await visit('unreserved')).shift, '', { atMost: 0.02 });
});
