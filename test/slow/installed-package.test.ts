import { cp, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { packagePath } from '../../src/server/platform/package-root';
import { chooseClinic, chooseService } from '../support/booking-steps';
import { finishBooking } from '../support/example-steps';
import { copySources, install, pack } from '../support/packing';
import { runIn, scratchFolder, startIn } from '../support/processes';
import { heard, openTab } from '../support/site';

const tool = (name: string) => packagePath('node_modules/.bin', name);

async function projectWith(source: string) {
  const folder = await scratchFolder();
  await writeFile(join(folder, 'package.json'), '{ "private": true, "type": "module" }');
  await install(folder, source);
  return folder;
}

/** The installed demo runs on the real clock, so this takes the first time that it offers. */
async function expectDemoToBook(folder: string) {
  const demo = ['npx', '--no', 'wellness', 'demo'];
  const [, url] = await startIn(folder, demo, /open at (\S+)\n/, { PORT: '0' });
  expect(await (await fetch(new URL('/widget-business/demo', url))).text()).toContain(
    'Book a Facility Service',
  );
  const page = await openTab({ clock: Date });
  await page.goto(url);
  const booking = page.locator('wellness-booking');
  await chooseClinic(booking);
  await chooseService(booking);
  await booking.locator('[part~=time]').last().click();
  await finishBooking(booking);
  expect(await heard(page, 'booked')).toMatchObject([{ total: 19900 }]);
}

test('the tarball holds no sources or leftovers, and passes publint and attw', async () => {
  const folder = await scratchFolder();
  const { tarball, files } = await pack(folder);
  expect(
    files.filter((file) => /node_modules|\.next|^test\/|^examples\/.*\/dist\/|\.built/.test(file)),
  ).toEqual([]);
  await runIn(folder, [tool('publint'), '--strict', tarball]);
  await runIn(folder, [tool('attw'), '--profile', 'esm-only', '--no-definitely-typed', tarball]);
});

test('installed from the tarball, it books, has types that stand alone, and imports in Node', async () => {
  const folder = await projectWith((await pack(await scratchFolder())).tarball);
  await expectDemoToBook(folder);

  await cp(packagePath('test/slow/consumers'), folder, { recursive: true });
  await runIn(folder, [tool('tsc'), '--strict', '--noEmit', '--module', 'nodenext', 'plain.ts']);

  const installed = join(folder, 'node_modules/wellness-widget');
  const read = async (file) => JSON.parse(await readFile(join(installed, file), 'utf8'));
  const { modules } = await read((await read('package.json')).customElements);
  expect(modules[0].exports).toContainEqual(expect.objectContaining({ name: 'wellness-booking' }));

  expect(JSON.parse(await runIn(folder, ['node', 'in-node.js']))).toEqual({
    isDefined: true,
    globals: [],
    demo: 200,
    clinic: 200,
    refusals: [/There is no clinic/, /would replace the real clinic/].map((each) =>
      expect.stringMatching(each),
    ),
  });
});

test('installed from a git URL, it builds itself and books', async () => {
  const repository = await scratchFolder();
  await copySources(packagePath(), repository);
  const author = ['-c', 'user.name=Test', '-c', 'user.email=test@example.com', '-c', 'commit.gpgsign=false'];
  await runIn(repository, ['git', 'init']);
  await runIn(repository, ['git', 'add', '--all']);
  await runIn(repository, ['git', ...author, 'commit', '--quiet', '--message', 'The checkout']);
  await expectDemoToBook(await projectWith(`git+${pathToFileURL(repository)}`));
});
