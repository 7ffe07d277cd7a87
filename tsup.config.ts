import { defineConfig } from 'tsup';
import { elementsBuild } from './scripts/bundle/elements';
import { browserOptions } from './scripts/bundle/embed';

export default defineConfig([
  {
    name: 'server',
    entry: {
      cli: 'src/server/entry/cli/main.ts',
      server: 'src/server/index.ts',
      thread: 'src/server/entry/serve/thread.ts',
    },
    // For React, which renders the first screen.
    env: { NODE_ENV: 'production' },
    format: 'esm',
    platform: 'node',
    target: 'node20',
    silent: true,
  },
  {
    name: 'elements in Node',
    entry: { node: 'elements/node.ts' },
    format: 'esm',
    platform: 'node',
    target: 'node20',
    inject: ['elements/node-globals.ts'],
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
    name: 'own pages',
    entry: { desk: 'elements/desk.ts', builder: 'elements/builder.ts' },
    format: 'esm',
    splitting: true,
    // They have no budget, and do without terser's few percent.
    minify: true,
    esbuildOptions(options) {
      options.chunkNames = 'desk/[name]-[hash]';
    },
  },
  elementsBuild,
]);
