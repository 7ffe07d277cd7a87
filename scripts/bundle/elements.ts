import type { Options } from 'tsup';
import { checkBudget } from './budget';
import { browserOptions, buildLoader, hintEagerCompilation, isDraft } from './embed';
import { recordChunks } from './manifest';
import { inStages, layersApart } from './splitting';
import { trimLibraries } from './trim-libraries';

const chunks = recordChunks();

export const elementsBuild = {
  ...browserOptions,
  name: 'elements',
  entry: { index: 'elements/index.ts' },
  format: 'esm',
  splitting: true,
  esbuildPlugins: [inStages, layersApart, trimLibraries, chunks.plugin],
  // The loader names the chunks, so it is built once they are known.
  async onSuccess() {
    const manifest = chunks.manifest();
    hintEagerCompilation(manifest);
    await buildLoader(manifest);
    if (!isDraft) checkBudget(manifest);
  },
} satisfies Options;
