import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { packagePath } from '../../src/server/platform/package-root';

const docs = readdirSync(packagePath('docs')).filter((name) => name.endsWith('.md'));
const pages = ['README.md', 'CHANGELOG.md', 'examples/README.md', ...docs.map((name) => `docs/${name}`)];

const proseOf = (file) => readFileSync(file, 'utf8').replace(/^```.*?^```/gms, '');

const anchorsOf = (file) =>
  [...proseOf(file).matchAll(/^#+ (.+)/gm)].map(([, title]) =>
    title
      .toLowerCase()
      .replace(/[^\p{L}\d _-]/gu, '')
      .replaceAll(' ', '-'),
  );

test('every link in the manual leads to a page, a heading or a picture', () => {
  const broken = pages.flatMap((page) =>
    [...proseOf(packagePath(page)).matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]+))?\)/g)]
      .filter(([, path, anchor]) => {
        const file = packagePath(path ? join(dirname(page), path) : page);
        return !existsSync(file) || (anchor && !anchorsOf(file).includes(anchor));
      })
      .map(([link]) => `${page} ${link}`),
  );
  expect(broken).toEqual([]);
});
