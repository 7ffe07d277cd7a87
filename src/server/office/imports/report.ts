import { counted } from '../../platform/phrases';
import { SetupError } from '../../platform/setup-error';

const MOST_MISTAKES_SHOWN = 20;

/** Where an import tells what it is doing. */
export interface Reporter {
  note(text: string): void;
  progress(doing: string, done: number, total: number): void;
}

/** Gathers the mistakes of a file, and keeps only as many as a person would read. */
export function collectMistakes(file: string) {
  const shown: string[] = [];
  let rows = 0;
  return {
    add(line: number, mistakes: string[]): void {
      if (mistakes.length === 0) return;
      rows += 1;
      if (rows <= MOST_MISTAKES_SHOWN) shown.push(...mistakes.map((each) => `${file}:${line}: ${each}`));
    },
    refuseIfAny(advice = ''): void {
      if (rows === 0) return;
      const cut = rows > MOST_MISTAKES_SHOWN ? `; the first ${MOST_MISTAKES_SHOWN} are above` : '';
      throw new SetupError(
        [...shown, `Nothing was imported, because of ${counted(rows, 'row')}${cut}.${advice}`].join('\n'),
      );
    },
  };
}

/** The one thing that all the evidence points to, if there is one. */
export function unanimous<T>(evidence: Iterable<T | undefined>): T | undefined {
  const kinds = new Set(evidence);
  kinds.delete(undefined);
  return kinds.size === 1 ? [...kinds][0] : undefined;
}
