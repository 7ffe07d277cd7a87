// Reads and writes settings, as they are written, by path.
import type { Path } from '../findings';
import { businessFile } from './business-file';

type Parent = Record<string | number, unknown>;

export const valueAt = (root: unknown, path: Path): unknown =>
  path.reduce((value, step) => (value as Parent | undefined)?.[step], root);

/** A copy with one value replaced or, with undefined, left out. */
export function withValue<Root>(root: Root, [step, ...rest]: Path, value: unknown): Root {
  if (step === undefined) return value as Root;
  const copy = (Array.isArray(root) ? [...root] : { ...root }) as Parent;
  copy[step] = withValue(copy[step], rest, value);
  if (copy[step] === undefined) delete copy[step];
  return copy as Root;
}

interface Shape {
  type: string;
  default?: unknown;
  wrapped?: Shape;
  item?: Shape;
  entries?: Record<string, Shape>;
  options?: readonly unknown[];
}

/** Whether the business file lets a setting be left out, and what it then is. */
export function ruleAt(path: Path): { isOptional: boolean; otherwise: unknown } {
  const shape = path.reduce<Shape | undefined>((outer, step) => {
    const { item, entries, options = [] } = outer?.wrapped ?? outer ?? {};
    return item ?? entries?.[step] ?? (options as Shape[]).map((each) => each.entries?.[step]).find(Boolean);
  }, businessFile);
  return { isOptional: shape?.type === 'optional', otherwise: shape?.default };
}
