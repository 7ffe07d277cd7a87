import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import type { Manifest } from '../../elements/manifest';
import { languages } from '../../src/domain/language';
import { EMBED } from './embed';

/** In kB of 1,000 bytes, gzipped. An app's budget covers all script that is fetched before it is ready. */
const budgets: Record<string, number> = { loader: 5, client: 140, picker: 128, layers: 16 };

/** Prints the sizes, each in the language with the longest texts, and throws if one is over its budget. */
export function checkBudget(manifest: Manifest): void {
  const sizeOf = (files: string[]) =>
    files.reduce((sum, file) => sum + gzipSync(readFileSync(join(EMBED, file))).length / 1000, 0);

  const withViews = (...views: (keyof Manifest)[]) =>
    Math.max(
      ...languages.map((language) => {
        const files = views.flatMap((view) => [manifest[view].code, manifest[view].texts[language] ?? []]);
        return sizeOf([...new Set(['wellness.js', ...files.flat()])]);
      }),
    );

  const sizes: [string, number][] = [
    ['loader', sizeOf(['wellness.js'])],
    // With hash routing, which the builder's snippet asks for.
    ['client', withViews('client', 'hash')],
    ['picker', withViews('picker')],
    ['layers', withViews('hash', 'popup', 'frame')],
  ];

  const describe = ([name, size]: [string, number]) => `${name} ${size.toFixed(2)} of ${budgets[name]} kB`;
  const over = sizes.filter(([name, size]) => size > (budgets[name] ?? 0));
  if (over.length > 0) throw new Error(`Over the download budget: ${over.map(describe).join(', ')}.`);
  console.error(`Built. Gzipped: ${sizes.map(describe).join(', ')}.`);
}
