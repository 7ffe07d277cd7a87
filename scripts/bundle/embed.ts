import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build, type Options } from 'tsup';
import type { Manifest } from '../../elements/manifest';

export const EMBED = 'dist/embed';

/** `npm run dev` does without terser, which takes most of a build's time, and so without the budget. */
export const isDraft = process.env.DRAFT === '1';

export const browserOptions = {
  outDir: EMBED,
  outExtension: () => ({ js: '.js' }),
  platform: 'browser',
  target: 'es2022',
  noExternal: [/./],
  env: { NODE_ENV: 'production' },
  minify: isDraft || 'terser',
  terserOptions: { ecma: 2020, module: true, compress: { passes: 2 } },
  silent: true,
  esbuildOptions(options) {
    options.minify = true;
    options.charset = 'utf8';
    options.legalComments = 'none';
  },
} satisfies Options;

/** Builds the classic scripts. The loader has the manifest in it, which saves a round trip. */
export async function buildLoader(manifest: Manifest): Promise<void> {
  const list = JSON.stringify(manifest);
  // A page that was open across an upgrade learns of the new version here.
  writeFileSync(join(EMBED, 'latest.js'), `export default ${list}`);
  await build({
    ...browserOptions,
    config: false,
    entry: {
      wellness: 'elements/loader.ts',
      frame: 'elements/frame-page.ts',
      landing: 'elements/landing.ts',
    },
    format: 'iife',
    define: { MANIFEST: list },
  });
}
