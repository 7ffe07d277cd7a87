import { createHash } from 'node:crypto';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { runInNewContext } from 'node:vm';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { startServer } from '../support/server';
import { affiliateFile } from '../support/server-affiliates';
import { clinicFile, drip, openClinic } from '../support/server-clinic';

const embedFolder = mkdtempSync(join(tmpdir(), 'wellness-'));
const loader = 'console.log("wellness");';
writeFileSync(join(embedFolder, 'wellness.js'), loader);
afterAll(() => rmSync(embedFolder, { recursive: true }));

/** With one way to visit, it opens on its services. */
const inClinic = {
  callOuts: undefined,
  providers: [{ ...clinicFile().businesses[0].providers[0], hours: { main: { 'mon-sun': '09:00-17:00' } } }],
};

async function markupOf(server, query = 'markup=en', { code = 'clinic', headers = {} } = {}) {
  const reply = await fetch(`${server.url}/api/v1/VerifyWidgetCodeByEntityType/${code}?${query}`, {
    headers,
  });
  expect(reply.status).toBe(200);
  return (await reply.json()).data.markup;
}

async function pageOf(server, path = '/widget-business/clinic', headers = {}) {
  const reply = await fetch(server.url + path, { headers });
  const text = await reply.text();
  const json = /<script type="application\/json">(.*?)<\/script>/s.exec(text)?.[1];
  return { text, headers: reply.headers, markup: json && JSON.parse(json) };
}

test('the first step comes only when asked for, in that language and theme', async () => {
  const server = await openClinic(inClinic);
  expect(await markupOf(server, '')).toBeUndefined();
  const [english, french, dark] = await Promise.all(
    ['markup=xx', 'markup=fr-CA', 'markup=fr&theme=dark'].map((query) => markupOf(server, query)),
  );
  expect(english).toMatchObject({ language: 'en', html: expect.stringContaining('Drip') });
  expect(french).toMatchObject({ language: 'fr', html: expect.stringContaining('Perfusion éclair') });
  const headingOf = ({ html }) => /<h2 tabindex[^>]*>([^<]+)/.exec(html)[1];
  expect([english, french].map(headingOf)).toEqual(['Choose your services', 'Choisissez vos soins']);
  expect(dark.html + dark.css).not.toBe(french.html + french.css);
  expect(english.html).toContain('Example Clinic');
  expect((await markupOf(server, 'markup=en&no-header')).html).not.toContain('Example Clinic');
});

test("the demo's markup has nothing that a strict CSP refuses, and its styles are rules", async () => {
  const server = await startServer();
  onTestFinished(server.close);
  for (const query of [
    'markup=en',
    'markup=es&theme=dark&service-id=hydration',
    'markup=pt&facility-id=downtown',
  ]) {
    const { html, css } = await markupOf(server, query, { code: 'demo' });
    expect(html).not.toMatch(/ style=|<style|<script|<link| on\w+=|<template/);
    expect(css).not.toMatch(/&(quot|amp|#x27)/);
    for (const [, place] of html.matchAll(/data-style="(\d+)"/g))
      expect(css).toContain(`[data-style="${place}"]{`);
  }
});

test('with a service, it shows that one and not the whole menu', async () => {
  const server = await openClinic({}, { embedFolder });
  const page = await pageOf(server, '/widget-business/clinic?serviceids=fluids');
  for (const { html } of [await markupOf(server, 'markup=en&service-id=fluids'), page.markup]) {
    expect(html).toContain('Fluids');
    expect(html).not.toContain('Drip');
  }
  expect(await markupOf(server, 'markup=en&service-id=unknown')).toBeUndefined();
  // That leaves the time as the first thing to choose.
  expect(await markupOf(server, 'markup=en&service-id=fluids&facility-id=main')).toBeUndefined();
});

test("a business's words stay text, and a new revision shows at once", async () => {
  const server = await openClinic(inClinic, { embedFolder });
  expect((await pageOf(server)).markup.html).toContain('Drip');
  expect((await markupOf(server)).html).toContain('Drip');

  const name = '</script><b style="color:red">$& <!--';
  await server.apply(
    clinicFile({ ...inClinic, name, services: ['one', 'two'].map((key) => ({ ...drip, key, name })) }),
  );
  const page = await pageOf(server);
  for (const { html, css } of [await markupOf(server), page.markup]) {
    expect(html).toContain('&lt;/script&gt;&lt;b style=&quot;color:red&quot;&gt;$&amp; &lt;!--');
    expect(html + css).not.toMatch(/<b |Drip|\{color:red/);
  }
  expect(page.text.match(/<\/script>|<!--/g)).toEqual(['</script>', '</script>']);
});

test("a standalone page has it in the browser's language, with the loader that its CSP names", async () => {
  const server = await openClinic(inClinic, { embedFolder });
  const accepts = { 'Accept-Language': 'de-DE, es-MX;q=0.8, en;q=0.5' };
  const { text, headers, markup } = await pageOf(server, undefined, accepts);
  expect(markup.language).toBe('es');
  expect(text).toContain('<html lang="es">');
  const script = /<script>(.*?)<\/script>/s.exec(text)[1];
  expect(script).toContain(loader);
  expect(headers.get('Content-Security-Policy')).toContain(
    `script-src 'self' 'sha256-${createHash('sha256').update(script).digest('base64')}';`,
  );
  expect(headers.get('Vary')).toContain('Accept-Language');
  expect(headers.get('Content-Encoding')).toBe('gzip');
  expect((await pageOf(server, '/widget?code=clinic&wellness-lang=fr', accepts)).markup.language).toBe('fr');

  const later = await pageOf(server, '/widget-business/clinic/time');
  expect(later.markup).toBeUndefined();
  expect(later.text).toContain('<script src="/embed/wellness.js" async></script>');
});

test('the script carries it in every language when its address names a code, and is never stale', async () => {
  const server = await openClinic(inClinic, { embedFolder });
  async function run(query: string, headers = {}) {
    const reply = await fetch(`${server.url}/embed/wellness.js?${query}`, { headers });
    const currentScript = {};
    runInNewContext(await reply.text(), { console: { log() {} }, document: { currentScript } });
    return { status: reply.status, etag: reply.headers.get('ETag'), screens: currentScript.firstScreens };
  }
  const call = '/api/v1/VerifyWidgetCodeByEntityType/clinic?';
  const { screens, etag } = await run('no-header=&code=clinic&theme=dark');
  const queries = ['en', 'es', 'fr', 'pt'].map((language) => `markup=${language}&theme=dark&no-header=`);
  expect(Object.keys(screens)).toEqual(queries.map((query) => call + query));
  expect(screens[call + queries[2]]).toEqual(await markupOf(server, queries[2]));

  const again = () => run('no-header=&code=clinic&theme=dark', { 'If-None-Match': etag });
  expect((await again()).status).toBe(304);
  await server.apply(
    clinicFile({ ...inClinic, services: ['one', 'two'].map((key) => ({ ...drip, key, name: 'Renamed' })) }),
  );
  expect((await again()).screens[call + queries[0]].html).toContain('Renamed');
  expect(await run('code=unknown')).toMatchObject({ status: 200, screens: undefined });
});

test('a parent has none, and nor does a site that is not allowed', async () => {
  const server = await startServer({ file: affiliateFile(), embedFolder });
  onTestFinished(server.close);
  const from = (Origin) => markupOf(server, 'markup=en', { headers: { Origin } });
  expect((await from('https://www.example.com')).language).toBe('en');
  expect(await from('https://other.example.com')).toBeUndefined();
  expect(await markupOf(server, 'markup=en', { code: 'group' })).toBeUndefined();
  expect((await pageOf(server, '/widget-business/group')).markup).toBeUndefined();
});

test.each([
  ['is in test mode', { status: 'test' }],
  ['is inactive', { status: 'inactive' }],
  [
    'opens on the address',
    {
      facilities: [],
      providers: [{ ...inClinic.providers[0], hours: { callOuts: { mon: '09:00-17:00' } } }],
    },
  ],
])('a business that %s has none', async (_, changes) => {
  const server = await openClinic(changes, { embedFolder });
  expect(await markupOf(server)).toBeUndefined();
  expect((await pageOf(server)).markup).toBeUndefined();
});
