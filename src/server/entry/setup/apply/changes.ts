import { isDeepStrictEqual } from 'node:util';

type Fields = Record<string, unknown>;

const isFields = (value: unknown): value is Fields =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

const nameOf = (item: unknown) => (isFields(item) ? (item.key ?? item.code ?? item.id) : undefined);

/** Settings by name. So is a list whose every item has a key. */
function namedParts(value: unknown): Map<string, unknown> | null {
  if (isFields(value)) return new Map(Object.entries(value));
  if (!Array.isArray(value) || !value.every(nameOf)) return null;
  return new Map(value.map((item) => [String(nameOf(item)), item]));
}

const LONGEST = 60;

function shown(value: unknown): string {
  const text = JSON.stringify(value);
  return text.length > LONGEST ? `${text.slice(0, LONGEST)}…` : text;
}

function* presence(sign: '+' | '-', value: unknown, path: string[]): Generator<string> {
  const items = Array.isArray(value) && namedParts(value);
  if (items) {
    for (const [name, item] of items) yield* presence(sign, item, [...path, name]);
  } else if (isFields(value) && nameOf(value)) {
    yield `${sign} ${path.join('.')}`;
    // A business brings its services and providers with it.
    for (const [name, part] of Object.entries(value)) {
      if (Array.isArray(part) && namedParts(part)) yield* presence(sign, part, [...path, name]);
    }
  } else {
    yield `${sign} ${path.join('.')}: ${shown(value)}`;
  }
}

/** What differs between two business files, a line each: `+` added, `-` removed, `~` changed. */
export function* changesBetween(before: unknown, after: unknown, path: string[] = []): Generator<string> {
  if (isDeepStrictEqual(before, after)) return;
  if (before === undefined) return yield* presence('+', after, path);
  if (after === undefined) return yield* presence('-', before, path);

  const [old, fresh] = [namedParts(before), namedParts(after)];
  if (!old || !fresh) return yield `~ ${path.join('.')}: ${shown(before)} → ${shown(after)}`;
  for (const name of new Set([...old.keys(), ...fresh.keys()])) {
    yield* changesBetween(old.get(name), fresh.get(name), [...path, name]);
  }

  // The widget lists things in the file's order, and of two runs of days the later wins.
  const kept = (parts: Map<string, unknown>) =>
    [...parts.keys()].filter((name) => old.has(name) && fresh.has(name));
  const orderMatters = Array.isArray(after) || path.at(-2) === 'hours';
  if (orderMatters && !isDeepStrictEqual(kept(old), kept(fresh))) yield `~ ${path.join('.')}: in a new order`;
}
