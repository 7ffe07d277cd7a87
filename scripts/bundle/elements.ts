import type { Options } from 'tsup';
import { checkBudget } from './budget';
import { browserOptions, buildLoader, isDraft } from './embed';
import { hintCodeOf, hintEagerCompilation } from './hints';
import { recordChunks } from './manifest';
import { inStages, layersApart, stageEntries } from './splitting';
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
    const everyday = [...new Set([...manifest.client.code, ...manifest.picker.code])];
    for (const stage of stageEntries) {
      const files = chunks.filesOf([stage]).filter((file) => !everyday.includes(file));
      hintCodeOf(files, manifest.client.code);
      everyday.push(...files);
    }
    hintEagerCompilation(everyday);
    await buildLoader(manifest);
    if (!isDraft) checkBudget(manifest);
  },
} satisfies Options;
