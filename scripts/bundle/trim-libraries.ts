import { readFile } from 'node:fs/promises';
import type { Plugin } from 'esbuild';

/** What a cut replaces, and with what. */
type Cut = [unwanted: RegExp, rest: string];

const method = (name: string, body = ''): Cut => [
  new RegExp(`^  ${name}\\([^\\n]*\\{$.*?^  \\}$`, 'gms'),
  `  ${name}(given) {${body}}`,
];

/** i18next is one file of classes, which no bundler can shake. */
const i18next: Cut[] = [
  // Loading from a back end: our texts come as chunks.
  [/^class Connector extends EventEmitter \{$.*?^\}$/ms, 'class Connector extends EventEmitter {}'],
  // Formats inside a text, as in `{{price, currency}}`: values are formatted before they get there.
  [/^class Formatter \{$.*?^\}$/ms, 'class Formatter { format(value) { return value; } }'],
  // One text inside another, as in `$t(name)`.
  method('nest', 'return given'),
  // What is logged in debug mode.
  [/\bthis\.logger\.(log|warn|once)\(/g, 'false && ('],
  ...['deprecateBareCode', 'deprecateDottedLng', 'getUsedParamsDetails'].map((name) => method(name)),
  // What `src/runtime/text.ts` and react-i18next never call.
  ...['addResource', 'addResources', 'removeResourceBundle', 'reloadResources'].map((name) => method(name)),
  ...['cloneInstance', 'dir', 'exists', 'hydrate', 'loadNamespaces', 'use'].map((name) => method(name)),
];

/**
 * React makes five errors as it starts, which it only ever throws to itself and tells apart by identity.
 * To give the first one a stack, V8 parses all of React DOM again: a tenth of a second on a slow phone.
 */
const reactDom: Cut[] = [[/(\w+Exception = )Error\((formatProdErrorMessage\(\d+\))\)/g, '$1{ message: $2 }']];

const libraries: [file: RegExp, cuts: Cut[]][] = [
  [/i18next[\\/]dist[\\/]esm[\\/]i18next\.js$/, i18next],
  [/react-dom-client\.production\.js$/, reactDom],
];

/** Leaves out what only slows the first screen. It fails the build if a new version has moved any of it. */
export const trimLibraries: Plugin = {
  name: 'trim-libraries',
  setup(build) {
    for (const [filter, cuts] of libraries) {
      build.onLoad({ filter }, async ({ path }) => {
        let contents = await readFile(path, 'utf8');
        for (const [unwanted, rest] of cuts) {
          if (contents.search(unwanted) < 0) throw new Error(`${path} no longer has ${unwanted}.`);
          contents = contents.replace(unwanted, rest);
        }
        return { contents };
      });
    }
  },
};
