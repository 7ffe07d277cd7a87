import { cp, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { packagePath } from '../../../src/server/platform/package-root';
import { chooseClinic, chooseService } from '../../support/booking-steps';
import { emptyDatabase } from '../../support/command-line';
import { buildContext, composeFile, deployFile } from '../../support/deploy-example';
import { buildImage } from '../../support/dockerfile';
import { finishBooking } from '../../support/example-steps';
import { copySources, install, pack } from '../../support/packing';
import { attempt, freePort, runIn, scratchFolder, startIn } from '../../support/processes';
import { heard, openTab } from '../../support/site';
import { startSmtpServer } from '../../support/smtp';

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
  // No more than Docker is sent, so that this build also stands for the image's.
  await copySources(packagePath(), repository, buildContext());
  const author = ['-c', 'user.name=Test', '-c', 'user.email=test@example.com', '-c', 'commit.gpgsign=false'];
  await runIn(repository, ['git', 'init']);
  await runIn(repository, ['git', 'add', '--all']);
  await runIn(repository, ['git', ...author, 'commit', '--quiet', '--message', 'The checkout']);
  await expectDemoToBook(await projectWith(`git+${pathToFileURL(repository)}`));
});

test('the Dockerfile’s steps give a server that runs with the compose file’s settings', async () => {
  const context = await scratchFolder();
  await copySources(packagePath(), context, buildContext());
  // The build compiles again unless it finds that this came from the very same sources.
  const compiled = (command, folder) =>
    command.includes('npm run prepare') && cp(packagePath('dist'), join(folder, 'dist'), { recursive: true });
  const image = await buildImage(deployFile('Dockerfile'), context, compiled);

  const { DATABASE_URL = '' } = await emptyDatabase();
  const environment = {
    ...image.environment,
    ...composeFile({ SMTP_URL: (await startSmtpServer()).url }).services.wellness.environment,
    DATABASE_URL,
    HOST: '127.0.0.1',
    PORT: String(await freePort()),
  };
  const inImage = (...command) => attempt(image.folder, [...image.asUser, ...command], environment);
  const succeeds = async (...command) => expect(await inImage(...command)).toMatchObject({ code: 0 });

  expect((await inImage('id', '-u')).stdout).not.toBe('0\n');
  expect(image.volumes).toEqual([environment.DATA_DIR]);
  expect(await inImage(...image.healthCheck)).toMatchObject({ code: 1 });
  await succeeds('wellness', 'init');
  await succeeds('wellness', 'apply', 'clinic.yaml');

  const started = /: https:\/\/book\.example\.com(\/widget-business\S+)\n/;
  const [, path] = await startIn(image.folder, [...image.asUser, ...image.command], started, environment);
  await succeeds(...image.healthCheck);
  for (const each of [path, '/desk', '/embed/wellness.js']) {
    expect((await fetch(`http://127.0.0.1:${environment.PORT}${each}`)).status, each).toBe(200);
  }
  await succeeds('wellness', 'backup', 'first.backup');
});
