// Settings are compared as they are written, with the items of a list known by their keys and not their places.
import type { Path } from '../findings';

type Fields = Record<string, unknown>;

export const isFields = (value: unknown): value is Fields =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

export const keyOf = (item: unknown) =>
  isFields(item) ? (item.key ?? item.code ?? item.id ?? item.url) : undefined;

/** Settings by name. So is a list whose every item has a key. */
export function partsOf(value: unknown): Map<string, unknown> | null {
  if (isFields(value)) return new Map(Object.entries(value).filter(([, part]) => part !== undefined));
  if (!Array.isArray(value) || !value.every(keyOf)) return null;
  return new Map(value.map((item) => [String(keyOf(item)), item]));
}

/** `before` or `after` is undefined where something was added or removed. */
export interface Change {
  path: string[];
  before: unknown;
  after: unknown;
  /** Only the order of its parts differs. */
  isReordered?: true;
}

/** Of two runs of days the later wins, so a place's hours depend on their order. */
const isHours = (path: Path) => path.at(-2) === 'hours';

function isReordered(before: Map<string, unknown>, after: Map<string, unknown>): boolean {
  const kept = (parts: Map<string, unknown>) =>
    [...parts.keys()].filter((name) => before.has(name) && after.has(name));
  return kept(before).join() !== kept(after).join();
}

export function* changesBetween(before: unknown, after: unknown, path: string[] = []): Generator<Change> {
  if (JSON.stringify(before) === JSON.stringify(after)) return;
  const [old, fresh] = [partsOf(before), partsOf(after)];
  if (!old || !fresh) {
    const isList = Array.isArray(before) && Array.isArray(after) && before.length === after.length;
    if (!isList || before.some((item, at) => !isSame(item, after[at]))) yield { path, before, after };
    return;
  }
  for (const name of new Set([...old.keys(), ...fresh.keys()])) {
    yield* changesBetween(old.get(name), fresh.get(name), [...path, name]);
  }
  if ((Array.isArray(after) || isHours(path)) && isReordered(old, fresh))
    yield { path, before, after, isReordered: true };
}

export const isSame = (one: unknown, other: unknown): boolean =>
  changesBetween(one, other).next().done === true;

/** Stands in a path for the order of a list, which is apart from what its items hold. */
const ORDER = '#order';

export const pathOfChange = ({ path, isReordered }: Change): string[] =>
  isReordered ? [...path, ORDER] : path;

/** Whether one path is the other, or leads into it. */
export const overlaps = (one: string[], other: string[]): boolean =>
  one.every((step, at) => at >= other.length || step === other[at]);

/**
 * Joins two people's changes to the same settings. Where both changed one thing, `mine` wins, and its place in
 * `mine` is listed as a conflict.
 */
export function merge<Value>(base: Value, mine: Value, theirs: Value): { merged: Value; conflicts: Path[] } {
  const conflicts: Path[] = [];

  function join(base: unknown, mine: unknown, theirs: unknown, path: Path): unknown {
    const changed = (side: unknown) => !changesBetween(base, side, path.map(String)).next().done;
    if (!changed(mine)) return theirs;
    if (!changed(theirs) || isSame(mine, theirs)) return mine;

    const isList = Array.isArray(mine);
    const [ours, others] = [partsOf(mine), partsOf(theirs)];
    // Two new items with one key are not one item.
    const old = base === undefined && !keyOf(mine) ? new Map() : partsOf(base);
    if (!old || !ours || !others || isHours(path)) {
      conflicts.push(path);
      return mine;
    }
    const isMyOrder = isReordered(old, ours);
    if (isList && isMyOrder && isReordered(old, others) && isReordered(ours, others)) conflicts.push(path);

    const places = new Map([...ours.keys()].map((name, at) => [name, at]));
    const names = new Set(
      (isMyOrder ? [ours, others] : [others, ours]).flatMap((parts) => [...parts.keys()]),
    );
    const parts = [...names].flatMap((name) => {
      const step = isList ? (places.get(name) ?? name) : name;
      const part = join(old.get(name), ours.get(name), others.get(name), [...path, step]);
      return part === undefined ? [] : [[name, part] as const];
    });
    return isList ? parts.map(([, part]) => part) : Object.fromEntries(parts);
  }

  return { merged: join(base, mine, theirs, []) as Value, conflicts };
}
