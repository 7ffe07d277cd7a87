import { readFileSync } from 'node:fs';
import { Hono } from 'hono';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { demoSite } from '../../src/server/entry/pages/demo-site';
import { packagePath } from '../../src/server/platform/package-root';

const app = new Hono().route('/demo', demoSite());
const page = await (await app.request('http://clinic.example.com:8080/demo')).text();

test('the snippet names the origin that served it', () => {
  expect(page).toContain('src="http://clinic.example.com:8080/embed/wellness.js?code=demo"');
});

test('its style sheet and logo are served', async () => {
  expect((await app.request('/demo/site.css')).headers.get('Content-Type')).toContain('text/css');
  expect((await app.request('/demo/logo.svg')).headers.get('Content-Type')).toContain('image/svg+xml');
});

test('its addresses, phone numbers and codes are those of the business file', () => {
  const { businesses } = parse(readFileSync(packagePath('examples/demo/clinic.yaml'), 'utf8'), {
    merge: true,
  });
  for (const { phone, facilities } of businesses) {
    for (const fact of [phone, ...facilities.map(({ address }) => address.line1)])
      expect(page).toContain(fact);
  }

  const [{ promoCodes, giftCards, providers }] = businesses;
  const known = [...businesses, ...promoCodes, ...giftCards, ...providers].map(
    (each) => each.code ?? each.widgetCode,
  );
  const listed = page.match(/(?<=<code>)([A-Z][\w-]+|demo[\w-]*)(?=<)/g);
  expect(known).toEqual(expect.arrayContaining(listed));
  expect(listed).toContain('WELCOME15');
});
