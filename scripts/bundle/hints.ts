// What is written into the finished chunks, since terser would drop it or esbuild cannot express it.
import { readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { EMBED } from './embed';

function rewrite(name: string, change: (code: string) => string) {
  const file = join(EMBED, name);
  writeFileSync(file, change(readFileSync(file, 'utf8')));
}

/**
 * Has V8 compile these files on another thread while they download, and not function by function on the
 * main thread once they are there. Other engines take the line for a comment.
 */
export function hintEagerCompilation(names: string[]): void {
  for (const name of names) rewrite(name, (code) => `//# allFunctionsCalledOnLoad\n${code}`);
}

/** A stage's entry only points to its code. Whoever imports it asks for both at once, which saves a round trip. */
export function hintCodeOf([entry, ...chunks]: string[], importers: string[]): void {
  const sizeOf = (name: string) => statSync(join(EMBED, name)).size;
  const [largest] = chunks.sort((one, other) => sizeOf(other) - sizeOf(one));
  const asking = `import("./${entry}")`;
  for (const name of importers)
    rewrite(name, (code) => code.replaceAll(asking, `(import("./${largest}").catch(()=>{}),${asking})`));
}
