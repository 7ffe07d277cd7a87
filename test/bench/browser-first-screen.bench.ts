import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { build } from 'esbuild';
import { onTestFinished, test } from 'vitest';
import { packagePath } from '../../src/server/platform/package-root';
import { heading } from '../support/screen';
import { openServer, serveSite } from '../support/site';
import { openBrowser, openPhone } from './browser-rig';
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
  const booking = '<wellness-booking code="demo"></wellness-booking>';
  const sites = {
    bare: await siteWith('bare.js', `${room}<div id="app"></div>`),
    ours: await siteWith('wellness.js?code=demo', room + booking),
    plain: await siteWith('wellness.js', room + booking),
    standalone: `${server.url}/widget-business/demo`,
  };

  async function visit(side: string) {
    const page = await openPhone(browser, { pressesFirstChoice: side !== 'bare' });
    await page.goto(sites[side], { waitUntil: 'commit' });
    const seen = await page.evaluate(async () => ({
      usable: await window.seen.usable,
      pressable: await window.seen.pressable,
      answered: await window.seen.answered,
      page: performance.getEntriesByType('navigation')[0].encodedBodySize,
    }));
    await heading(page, side === 'bare' ? 'Book an appointment' : 'Choose a location').waitFor();
    await page.context().close();
    return seen;
  }

  // The server compresses each file once, on its first request.
  const sides = Object.keys(sites);
  for (const side of sides) await visit(side);
  const visits = { bare: [], ours: [], plain: [], standalone: [] };
  for (let round = 0; round < ROUNDS; round++)
    for (const side of round % 2 ? sides : sides.toReversed()) visits[side].push(await visit(side));

  const script = await fetch(`${server.url}/embed/wellness.js?code=demo`);
  const scriptBytes = gzipSync(await script.text()).length;
  const middle = (side: string, figure: string) => median(visits[side].map((each) => each[figure]));
  const bare = middle('bare', 'usable');
  const compare = (label: string, side: string, figure: string, atMost?: number) =>
    report(`${label}, over bare React`, middle(side, figure) / bare, '×', {
      atMost,
      detail: `${rounded(middle(side, figure))} ms against ${rounded(bare)} ms`,
    });
  compare('First choice can be pressed', 'ours', 'pressable', 0.7);
  compare('That press is answered', 'ours', 'answered', 1.8);
  compare('With no code in the address of the script, first choice can be pressed', 'plain', 'pressable');
  compare('On a standalone page, first choice can be pressed', 'standalone', 'pressable', 0.45);
  compare('On a standalone page, that press is answered', 'standalone', 'answered', 1.8);
  report('The script with its markup, which is all that it takes', scriptBytes / 1000, ' kB', { atMost: 15 });
  report('The standalone page, which is all that it takes', middle('standalone', 'page') / 1000, ' kB', {
    atMost: 15,
  });

  const page = await openPhone(browser);
  await page.goto(sites.ours);
  await page.evaluate(() => window.seen.usable);
  const shift = await page.evaluate(() => window.seen.shift);
  report('Layout shift, with room kept for the element', shift, '', { atMost: 0.02 });
});
