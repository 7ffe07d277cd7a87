import { defineConfig } from 'tsup';
import { checkBudget } from './scripts/bundle/budget';
import { afterFirstScreen, recordChunks } from './scripts/bundle/chunks';
import { browserOptions, buildLoader } from './scripts/bundle/embed';

const chunks = recordChunks();

export default defineConfig([
  {
    name: 'server',
    entry: { cli: 'src/server/cli/main.ts', server: 'src/server/index.ts' },
    format: 'esm',
    platform: 'node',
    target: 'node20',
    silent: true,
  },
  {
    ...browserOptions,
    name: 'card frame',
    entry: { 'card-frame': 'src/card-frame/main.ts' },
    format: 'iife',
  },
  {
    ...browserOptions,
    name: 'desk',
    entry: { desk: 'elements/desk.ts' },
    format: 'esm',
    splitting: true,
    // It has no budget, and does without terser's few percent.
    minify: true,
    esbuildOptions(options) {
      options.chunkNames = 'desk/[name]-[hash]';
    },
  },
  {
    ...browserOptions,
    name: 'elements',
    entry: { index: 'elements/index.ts' },
    format: 'esm',
    splitting: true,
    esbuildPlugins: [afterFirstScreen('elements/client.ts'), chunks.plugin],
    // The loader names the chunks, so it is built once they are known.
    async onSuccess() {
      const firstScreens = chunks.firstScreens();
      checkBudget(await buildLoader(firstScreens), firstScreens);
    },
  },
]);
