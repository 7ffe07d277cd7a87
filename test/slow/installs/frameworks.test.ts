import { cp, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { packagePath } from '../../../src/server/platform/package-root';
import { chooseVisit } from '../../support/booking-steps';
import { bookVisit, finishBooking, inspectExample, openExample } from '../../support/example-steps';
import { copySources, install, pack } from '../../support/packing';
import { attempt, freePort, runIn, scratchFolder, startIn } from '../../support/processes';
import { heading, press, see } from '../../support/screen';
import { openServer } from '../../support/site';
import { serveFolder } from '../../support/static-host';

/** Builds a copy of an example outside the checkout, with the packed package. Its build checks its types. */
async function build(name: string, environment) {
  const folder = await scratchFolder();
  await copySources(packagePath('examples', name), folder);
  await install(folder, `wellness-widget@${(await pack(folder)).tarball}`);
  await runIn(folder, ['npm', 'run', 'build'], environment);
  return folder;
}

async function expectWrongUsesToFail(folder: string, checker: string, file: string) {
  const source = packagePath('test/slow/consumers', file);
  await cp(source, join(folder, 'src', file));
  const { output } = await attempt(folder, [`node_modules/.bin/${checker}`]);
  const lines = (await readFile(source, 'utf8')).split('\n');
  const marked = lines.flatMap((line, at) => (/(\/\/|<!--) wrong/.test(line) ? `src/${file}:${at + 1}` : []));
  const failed = [...output.matchAll(/^(\S+)\((\d+),\d+\): error/gm)].map(([, path, at]) => `${path}:${at}`);
  expect([...new Set(failed)], output).toEqual(marked);
}

test.each([
  ['react', 'tsc', 'wrong.tsx'],
  ['vue', 'vue-tsc', 'wrong.vue'],
])('the %s example builds and books, and wrong uses do not compile', async (name, checker, wrongUses) => {
  const server = await openServer();
  const folder = await build(name, { VITE_WELLNESS_API: server.url });
  const page = await openExample(server, await serveFolder(join(folder, 'dist')));
  await inspectExample(page, name);

  await chooseVisit(page);
  await expect.poll(() => page.getByLabel('Email', { exact: true }).inputValue()).toBe('client@example.com');
  await finishBooking(page);
  await see(page, 'You’re booked, for $199.00.');
  await press(page, 'My visits');
  await heading(page, 'My appointments').waitFor();

  await expectWrongUsesToFail(folder, checker, wrongUses);
});

test('the Next example renders the tag on the server, and books', async () => {
  const server = await openServer();
  const folder = await build('next', { WELLNESS_API: server.url });
  const PORT = String(await freePort());
  await startIn(folder, ['npm', 'start'], /Ready/, { PORT });
  const url = `http://127.0.0.1:${PORT}/`;
  expect(await (await fetch(url)).text()).toContain(`<wellness-booking code="demo" api="${server.url}">`);

  const page = await openExample(server, url);
  await inspectExample(page, 'next');
  await bookVisit(page);
  await see(page, 'You’re booked, for $199.00.');
});
