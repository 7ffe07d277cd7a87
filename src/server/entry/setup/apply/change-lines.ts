import { type Change, isFields, keyOf, partsOf } from '../../../../domain/catalog/changes';
import { counted } from '../../../platform/phrases';

interface Line {
  sign: '+' | '-' | '~';
  path: string[];
  detail: string;
}

const MOST_LINES = 50;
const LONGEST = 60;

function shown(value: unknown): string {
  const text = JSON.stringify(value);
  return text.length > LONGEST ? `${text.slice(0, LONGEST)}…` : text;
}

function* presence(sign: '+' | '-', value: unknown, path: string[]): Generator<Line> {
  const items = Array.isArray(value) && partsOf(value);
  if (items) {
    for (const [name, item] of items) yield* presence(sign, item, [...path, name]);
  } else if (isFields(value) && keyOf(value)) {
    yield { sign, path, detail: '' };
    // A business brings its services and providers with it.
    for (const [name, part] of Object.entries(value)) {
      if (Array.isArray(part) && partsOf(part)) yield* presence(sign, part, [...path, name]);
    }
  } else {
    yield { sign, path, detail: `: ${shown(value)}` };
  }
}

function linesOf({ path, before, after, isReordered }: Change): Iterable<Line> {
  if (before === undefined) return presence('+', after, path);
  if (after === undefined) return presence('-', before, path);
  return [
    { sign: '~', path, detail: isReordered ? ': in a new order' : `: ${shown(before)} → ${shown(after)}` },
  ];
}

const written = ({ sign, path, detail }: Line) => `${sign} ${path.join('.')}${detail}`;

/** Counts the lines under each path of this depth. */
function summed(lines: Line[], depth: number): string[] {
  const groups = new Map<string, Line[]>();
  for (const line of lines) {
    const name = `${line.sign} ${line.path.slice(0, depth).join('.')}`;
    const group = groups.get(name) ?? [];
    groups.set(name, group);
    group.push(line);
  }
  return [...groups].map(([name, [first, ...rest]]) =>
    first && rest.length === 0 ? written(first) : `${name}: ${counted(rest.length + 1, 'change')}`,
  );
}

/** A line for each change: `+` added, `-` removed, `~` changed. Too many to read are summed up. */
export function describeChanges(changes: Iterable<Change>): { lines: string[]; count: number } {
  const all = [...changes].flatMap((change) => [...linesOf(change)]);
  let lines = all.map(written);
  for (let depth = 4; depth > 0 && lines.length > MOST_LINES; depth--) lines = summed(all, depth);
  return { lines, count: all.length };
}
