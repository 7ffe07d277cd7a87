import { build, type Options } from 'tsup';
import type { FirstScreens } from './chunks';

export const EMBED = 'dist/embed';

export const browserOptions = {
  outDir: EMBED,
  outExtension: () => ({ js: '.js' }),
  platform: 'browser',
  target: 'es2022',
  noExternal: [/./],
  env: { NODE_ENV: 'production' },
  minify: 'terser',
  terserOptions: { ecma: 2020, module: true, compress: { passes: 2 } },
  silent: true,
  esbuildOptions(options) {
    options.minify = true;
    options.charset = 'utf8';
    options.legalComments = 'none';
  },
} satisfies Options;

export const buildLoader = (firstScreens: FirstScreens) =>
  build({
    ...browserOptions,
    config: false,
    entry: { wellness: 'elements/loader.ts' },
    format: 'iife',
    define: { CHUNKS: JSON.stringify(firstScreens) },
  });
