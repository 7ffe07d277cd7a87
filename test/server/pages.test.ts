import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { endpoints } from '../../src/server/entry/http/endpoints';
import { startServer, type TestServer } from '../support/server';
import { clinicFile } from '../support/server-clinic';

const folder = mkdtempSync(join(tmpdir(), 'wellness-'));
const script = 'console.log("wellness");\n'.repeat(200);
let server: TestServer;

beforeAll(async () => {
  const embedFolder = join(folder, 'embed');
  mkdirSync(embedFolder);
  for (const name of ['wellness.js', 'chunk-AB12.js', '../outside.js'])
    writeFileSync(join(embedFolder, name), script);
  const environment = { PUBLIC_URL: 'https://book.example.com' };
  server = await startServer({ file: clinicFile({ name: 'A <b> Clinic' }), embedFolder, environment });
});
afterAll(async () => {
  await server.close();
  rmSync(folder, { recursive: true });
});

const get = (path, headers = {}) => fetch(server.url + path, { headers, redirect: 'manual' });

test.each([
  ['gzip, br', 'br'],
  ['gzip, br;q=0', 'gzip'],
  ['identity', null],
])('a chunk for a browser that accepts %s comes as %s, to keep for ever', async (accepted, encoding) => {
  const reply = await get('/embed/chunk-AB12.js', { 'Accept-Encoding': accepted });
  expect(await reply.text()).toBe(script);
  expect(reply.headers.get('Content-Encoding')).toBe(encoding);
  expect(Object.fromEntries(reply.headers)).toMatchObject({
    'cache-control': 'public, max-age=31536000, immutable',
    'content-type': expect.stringContaining('text/javascript'),
    'access-control-allow-origin': '*',
    vary: 'Accept-Encoding',
  });
});

test('the loader is checked on every visit, and nothing outside its folder is served', async () => {
  const { headers } = await get('/embed/wellness.js');
  expect(headers.get('Cache-Control')).toBe('no-cache');
  expect((await get('/embed/wellness.js', { 'If-None-Match': headers.get('ETag') })).status).toBe(304);
  for (const name of ['missing.js', '..%2Foutside.js', '%00'])
    expect((await get(`/embed/${name}`)).status).toBe(404);
});

test.each([
  ['/widget-business/clinic', 200, '<wellness-booking code="clinic" standalone>'],
  ['/widget-verifyMobileMedIvBusiness/clinic', 200, '<title>A &lt;b&gt; Clinic</title>'],
  ['/widget/servicePackForms/dripbar/nadInformedConsent?code=clinic', 200, 'code="clinic"'],
  ['/widget/my-Appointments', 200, '<wellness-booking standalone>'],
  ['/b/clinic', 200, '<wellness-state-picker code="clinic" standalone>'],
  ['/widget-business/%22%3E', 404, 'code="&quot;&gt;"'],
  ['/error/error-v1', 404, '<wellness-booking standalone>'],
])('%s answers %i with an element', async (path, status, markup) => {
  const reply = await get(path);
  expect(reply.status).toBe(status);
  expect(reply.headers.get('Content-Security-Policy')).toMatch(/script-src 'self'( 'sha256-[^']+')?;/);
  expect(await reply.text()).toContain(markup);
});

test('an unknown page leads to the error page', async () => {
  expect((await get('/nothing')).headers.get('Location')).toBe('/error/error-v1');
});

test('only an allowed origin may hold the card frame', async () => {
  expect((await get('/card-frame/clinic?origin=https://www.example.com')).status).toBe(200);
  expect((await get('/card-frame/clinic?origin=https://other.example.com')).status).toBe(403);
});

test("behind a proxy, the demo's snippet names the public address", async () => {
  expect(await (await get('/demo')).text()).toContain(
    'src="https://book.example.com/embed/wellness.js?code=demo"',
  );
});

test('/healthz follows the database', async () => {
  expect((await get('/healthz')).status).toBe(200);
  vi.spyOn(server.context.catalogs, 'current').mockRejectedValueOnce(new Error('down'));
  expect((await get('/healthz')).status).toBe(503);
});

test('the OpenAPI document has every call, as it is on the wire', async () => {
  const { servers, paths } = await (await get('/api/openapi.json')).json();
  expect(servers).toEqual([{ url: 'https://book.example.com/api/v1' }]);
  expect(Object.keys(paths)).toHaveLength(endpoints.length);

  const { parameters, requestBody, security } = paths['/CreateBooking'].post;
  const { properties, required } = requestBody.content['application/json'].schema;
  expect(parameters.map(({ name }) => name)).toEqual(['X-White-Label', 'Idempotency-Key']);
  expect(security).toEqual([{ token: [], client: [] }]);
  expect(required).toEqual(['visit', 'bookingUTCDateTime', 'expectedTotal', 'expectedDue', 'payment']);
  expect(properties.bookingUTCDateTime).toEqual({ type: 'string', format: 'date-time' });
  expect(properties.visit.properties.services.items.required).toEqual(['serviceId', 'qty']);
  expect(
    paths['/UploadMedia'].post.requestBody.content['multipart/form-data'].schema.properties,
  ).toMatchObject({
    file: { format: 'binary' },
    refId: { type: 'string' },
  });
});

test('an idle connection outlasts the two minutes for which Caddy keeps it', async () => {
  expect((await get('/healthz')).headers.get('keep-alive')).toBe('timeout=130');
});
