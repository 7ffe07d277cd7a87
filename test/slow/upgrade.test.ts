import { once } from 'node:events';
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { packagePath } from '../../src/server/platform/package-root';
import { book, chooseVisit, logIn, typeCard } from '../support/booking-steps';
import { booking } from '../support/embedding';
import { follow, heading, press } from '../support/screen';
import { heard, openServer, openTab, serveSite } from '../support/site';

/** A copy of the bundle on a plain file server, which knows nothing of the API. */
async function staticHost() {
  const folder = mkdtempSync(join(tmpdir(), 'wellness-bundle-'));
  cpSync(packagePath('dist', 'embed'), folder, { recursive: true });
  const headers = { 'Content-Type': 'text/javascript', 'Access-Control-Allow-Origin': '*' };
  const host = createServer(({ url }, response) =>
    readFile(join(folder, basename(url.split('?')[0]))).then(
      (body) => response.writeHead(200, headers).end(body),
      () => response.writeHead(404, headers).end(),
    ),
  );
  await once(host.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => {
    host.close().closeAllConnections();
    rmSync(folder, { recursive: true });
  });

  /** Gives every chunk another name, as a new version would. */
  function upgrade() {
    const renamed = (text) => text.replace(/-([A-Z\d]{8})\.js/g, '-next-$1.js');
    for (const name of readdirSync(folder).filter((each) => each.endsWith('.js'))) {
      const text = readFileSync(join(folder, name), 'utf8');
      rmSync(join(folder, name));
      writeFileSync(join(folder, renamed(name)), renamed(text));
    }
  }
  const script = `<script src="http://127.0.0.1:${host.address().port}/assets/v1/wellness.js"></script>`;
  return { script, upgrade };
}

test('a page that is open across an upgrade carries on, from its stored sign-in and draft', async () => {
  const [server, { script, upgrade }] = [await openServer(), await staticHost()];
  const page = await openTab(server);
  await page.goto(await serveSite(script + booking(`api="${server.url}" display="popup"`)));
  await press(page, 'Book an appointment');
  await chooseVisit(page);
  await logIn(page);
  await heading(page, 'Secure checkout').waitFor();
  await page.evaluate(() => Object.assign(window, { isSamePage: true }));

  upgrade();
  await follow(page, 'Documents');
  await heading(page, /documents/i).waitFor();
  await page.locator('wellness-booking').evaluate((element) => element.navigate('/widget/paymentPage'));
  await typeCard(page);
  await book(page);
  expect(await page.evaluate(() => window.isSamePage)).toBe(true);
  expect(await heard(page, 'error')).toEqual([]);
});

test('an element that is added after an upgrade loads the new version, and so does another language', async () => {
  const [server, { script, upgrade }] = [await openServer(), await staticHost()];
  const page = await openTab(server);
  await page.goto(await serveSite(script));
  upgrade();
  const markup = booking(`api="${server.url}"`);
  await page.locator('main').evaluate((main, html) => main.insertAdjacentHTML('beforeend', html), markup);
  await follow(page, 'Sign up');
  await heading(page, 'Sign up').waitFor();

  upgrade();
  await page.getByLabel('Language').selectOption('es');
  await heading(page, /^Reg.str|cuenta/).waitFor();
});
