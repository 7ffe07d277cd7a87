import { basename } from 'node:path';
import type { Metafile, Plugin } from 'esbuild';
import type { Manifest } from '../../elements/manifest';
import { languages } from '../../src/domain/language';

/** The modules under `elements` that each view starts with, its entry first, and the locale files that it reads. */
const views: Record<keyof Manifest, { code: string[]; texts: string[] }> = {
  client: { code: ['client', 'app-element'], texts: ['shell', 'booking'] },
  picker: { code: ['picker', 'app-element'], texts: ['shell', 'state-picker'] },
  teasers: { code: ['teasers', 'app-element'], texts: ['shell', 'teasers'] },
  hash: { code: ['layers/hash'], texts: [] },
  popup: { code: ['layers/popup'], texts: ['embedding'] },
  frame: { code: ['layers/frame'], texts: ['embedding'] },
};

/** Keeps the latest build's list of chunks. */
export function recordChunks() {
  let outputs: Metafile['outputs'] = {};

  function chunkOf(source: string): string {
    const found = Object.keys(outputs).find((file) => outputs[file]?.entryPoint === source);
    if (!found) throw new Error(`No chunk was built from ${source}.`);
    return found;
  }

  function withImports(file: string): string[] {
    const imports = outputs[file]?.imports.filter(({ kind }) => kind === 'import-statement') ?? [];
    return [...new Set([file, ...imports.flatMap(({ path }) => withImports(path))])];
  }

  const plugin: Plugin = {
    name: 'record-chunks',
    setup(build) {
      build.initialOptions.metafile = true;
      build.onEnd(({ metafile }) => {
        outputs = metafile?.outputs ?? {};
      });
    },
  };

  const filesOf = (sources: string[]) =>
    [...new Set(sources.map(chunkOf).flatMap(withImports))].map((file) => basename(file));

  const sizeOf = (name: string) =>
    Object.entries(outputs).find(([file]) => basename(file) === name)?.[1].bytes ?? 0;

  function firstScreenOf(view: { code: string[]; texts: string[] }) {
    const [entry = '', ...rest] = filesOf(view.code.map((name) => `elements/${name}.ts`));
    // Over HTTP/1.1 only six download at once, and a large file that starts late ends late.
    const code = [entry, ...rest.sort((one, other) => sizeOf(other) - sizeOf(one))];
    const textsIn = (language: string) =>
      filesOf(view.texts.map((name) => `locales/${language}/${name}.json`)).filter(
        (file) => !code.includes(file),
      );
    return { code, texts: Object.fromEntries(languages.map((language) => [language, textsIn(language)])) };
  }

  const manifest = () =>
    Object.fromEntries(Object.entries(views).map(([name, view]) => [name, firstScreenOf(view)])) as Manifest;

  return { plugin, manifest };
}
