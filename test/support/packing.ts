import { existsSync } from 'node:fs';
import { cp } from 'node:fs/promises';
import { join } from 'node:path';
import { packagePath } from '../../src/server/platform/package-root';
import { runIn } from './processes';

/** Packs the checkout into `folder`, and gives the tarball's path and the files in it. */
export async function pack(folder: string) {
  const command = ['npm', 'pack', '--json', '--ignore-scripts', '--pack-destination', folder];
  const [{ filename, files }] = JSON.parse(await runIn(packagePath(), command));
  return { tarball: join(folder, filename), files: files.map(({ path }) => path) };
}

export const install = (folder: string, ...packages: string[]) =>
  runIn(folder, ['npm', 'install', '--prefer-offline', '--no-audit', '--no-fund', ...packages]);

/** Copies a folder of the checkout as a clone would have it, with changes that are not committed yet. */
export async function copySources(from: string, to: string, only: string[] = []) {
  const list = ['git', 'ls-files', '-z', '--cached', '--others', '--exclude-standard'];
  const listed = await runIn(from, [...list, ...only]);
  const files = listed.split('\0').filter((file) => file && existsSync(join(from, file)));
  for (const file of files) await cp(join(from, file), join(to, file));
}
