import { readFile } from 'node:fs/promises';
import type { Plugin } from 'esbuild';
import type { Options } from 'tsup';
import { checkBudget } from './budget';
import { browserOptions, buildLoader, isDraft } from './embed';
import { recordChunks } from './manifest';
import { inStages, layersApart } from './splitting';

/**
 * Has V8 compile a file on another thread while it downloads, and not function by function on the main
 * thread once it is there. Other engines take the line for a comment.
 */
const COMPILE_HINT = '//# allFunctionsCalledOnLoad';

/** esbuild would also export each of a locale file's keys by itself, which nothing imports. */
const wholeLocales: Plugin = {
  name: 'whole-locales',
  setup(build) {
    build.onLoad({ filter: /locales[\\/].+\.json$/ }, async ({ path }) => ({
      contents: `export default ${await readFile(path, 'utf8')}`,
    }));
  },
};

const chunks = recordChunks();

export const elementsBuild = {
  ...browserOptions,
  name: 'elements',
  entry: { index: 'elements/index.ts' },
  format: 'esm',
  splitting: true,
  banner: { js: COMPILE_HINT },
  // Terser drops every comment, the banner among them.
  terserOptions: { ...browserOptions.terserOptions, format: { preamble: COMPILE_HINT } },
  esbuildPlugins: [inStages, layersApart, wholeLocales, chunks.plugin],
  // The loader names the chunks, so it is built once they are known.
  async onSuccess() {
    const manifest = chunks.manifest();
    await buildLoader(manifest);
    if (!isDraft) checkBudget(manifest);
  },
} satisfies Options;
