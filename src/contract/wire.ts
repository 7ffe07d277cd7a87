import * as v from 'valibot';

type Direction = 'toWire' | 'fromWire';

/** The parts of a valibot schema that say how its value looks on the wire. */
export interface WireShape {
  type: string;
  wrapped?: WireShape;
  item?: WireShape;
  entries?: Record<string, WireShape>;
  wireNames?: Record<string, string | undefined>;
  codec?: Record<Direction, (value: unknown) => unknown>;
}

/** An object whose keys, where `wireNames` says so, go by another name on the wire. */
export function record<const Entries extends v.ObjectEntries>(
  entries: Entries,
  wireNames: { [Key in keyof Entries]?: string } = {},
): v.ObjectSchema<Entries, undefined> {
  return Object.assign(v.object(entries), { wireNames });
}

const ISO_INSTANT = /^\d{4}-\d\d-\d\dT\d\d:\d\d(:\d\d(\.\d+)?)?(Z|[+-]\d\d:\d\d)$/;

/** Milliseconds since 1970 in code; an ISO 8601 time with its offset on the wire. */
export const instant: v.NumberSchema<undefined> = Object.assign(v.number(), {
  codec: {
    toWire: (value: unknown) => new Date(Number(value)).toISOString(),
    fromWire: (value: unknown) =>
      typeof value === 'string' && ISO_INSTANT.test(value) ? Date.parse(value) : Number.NaN,
  },
});

/** Renames and converts without validating. Keys that the schema does not list are dropped. */
export function convert(direction: Direction, shape: WireShape, value: unknown): unknown {
  if (value === null || value === undefined) return value;
  const { wrapped, codec, item, entries, wireNames } = shape;
  if (wrapped) return convert(direction, wrapped, value);
  if (codec) return codec[direction](value);
  if (Array.isArray(value)) return item ? value.map((each) => convert(direction, item, each)) : value;
  if (!entries || typeof value !== 'object') return value;

  const converted: Record<string, unknown> = {};
  for (const [key, entry] of Object.entries(entries)) {
    const wireName = wireNames?.[key] ?? key;
    const [from, to] = direction === 'toWire' ? [key, wireName] : [wireName, key];
    const given = (value as Record<string, unknown>)[from];
    if (given !== undefined) converted[to] = convert(direction, entry, given);
  }
  return converted;
}
