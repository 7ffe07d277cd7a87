// esbuild makes a chunk for every set of entries that share a module. Left alone, it would cut a booking into
// eighty files, which compress badly and queue for a connection.
import { basename, relative, resolve } from 'node:path';
import type { Plugin } from 'esbuild';

const FIRST_SCREEN = 'elements/client.ts';

/** The lazy modules that `fetchAhead` asks for together. Each stage is downloaded as one. */
const stages: Record<string, string[]> = {
  'visit-steps': [
    'src/blocks/booking-draft/summary',
    'src/blocks/booking-draft/step-count',
    'src/features/booking/address-step',
    'src/features/booking/time-step',
    'src/features/booking/usual-visit',
  ],
  'checkout-steps': [
    'src/features/booking/sign-in-step',
    'src/features/people/people-step',
    'src/features/checkout/checkout-reads',
    'src/features/checkout/checkout-step',
    'src/app/widget/routes/other-routes',
  ],
};

const names = Object.keys(stages);
const namespace = 'later';

const moduleOf = (file: string) =>
  relative('.', file)
    .replaceAll('\\', '/')
    .replace(/\.tsx?$/, '');
const stageOf = (file: string) => names.findIndex((name) => stages[name]?.includes(moduleOf(file)));

/** An entry for `modules`, which also imports the first screen and the stages up to `after`. */
function entryOf(modules: string[], after: number): string {
  const earlier = names.slice(0, after + 1).flatMap((name) => stages[name] ?? []);
  const quoted = (file: string) => JSON.stringify(resolve(file));
  return [
    ...[FIRST_SCREEN, ...earlier].map((file) => `import ${quoted(file)};`),
    ...modules.map((file) => `export * from ${quoted(file)};`),
  ].join('\n');
}

/**
 * Makes each lazy import take in all that is downloaded before it: for a stage, the stages before; for any
 * other module, the first stage and its importer's. What they share then stays in the earlier chunk.
 */
export const inStages: Plugin = {
  name: 'in-stages',
  setup(build) {
    build.onResolve({ filter: /^\./ }, ({ kind, importer, path, resolveDir }) => {
      if (kind !== 'dynamic-import' || !importer.startsWith(resolve('src')) || path.endsWith('.json')) return;
      const file = resolve(resolveDir, path);
      const place = stageOf(file);
      const stage = names[place];
      return stage
        ? { namespace, path: stage, pluginData: entryOf(stages[stage] ?? [], place - 1) }
        : { namespace, path: basename(path), pluginData: entryOf([file], Math.max(0, stageOf(importer))) };
    });
    build.onLoad({ filter: /./, namespace }, ({ pluginData }) => ({
      contents: pluginData,
      resolveDir: resolve(),
    }));
  },
};

const isApart = (file: string) =>
  /^(elements\/(layers\/|attributes|early)|src\/runtime\/page-hints)/.test(moduleOf(file));

/**
 * Gives the shell and the layers their own copy of the few small modules that they share with the app.
 * Sharing them would cut those out of the first screen's chunk, at the cost of a request to every page. The
 * history is too large to send twice.
 */
export const layersApart: Plugin = {
  name: 'layers-apart',
  setup(build) {
    build.onResolve({ filter: /^(\.\.\/)+(src|styles|domain)\// }, ({ path, resolveDir, importer }) =>
      isApart(importer) && !path.endsWith('/history')
        ? { path: resolve(resolveDir, `${path}.ts`), suffix: '?layer' }
        : undefined,
    );
  },
};
