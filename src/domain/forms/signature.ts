import * as v from 'valibot';

/** Points are in this box whatever the pad's size, so they survive a resize and print as vectors. */
export const SIGNATURE_BOX = { width: 600, height: 200 };
export const MAX_SIGNATURE_POINTS = 5000;

/** In box units. Initials clear it easily; a tap, or a finger that trembles on one spot, does not. */
const LEAST_STROKE_SPAN = 20;

const upTo = (most: number) => v.pipe(v.number(), v.minValue(0), v.maxValue(most));
const stroke = v.array(v.strictTuple([upTo(SIGNATURE_BOX.width), upTo(SIGNATURE_BOX.height)]));

export const signature = v.variant('method', [
  v.object({
    method: v.literal('drawn'),
    /** Each stroke is a list of `[x, y]` from the top left. */
    strokes: v.pipe(
      v.array(stroke),
      v.maxLength(200, 'field.tooLong'),
      v.check((strokes) => strokes.flat().length <= MAX_SIGNATURE_POINTS, 'field.tooLong'),
    ),
  }),
  v.object({
    method: v.literal('typed'),
    name: v.pipe(v.string(), v.trim(), v.maxLength(100, 'field.tooLong')),
  }),
]);

export type Signature = v.InferOutput<typeof signature>;

function spanOf(points: v.InferOutput<typeof stroke>): number {
  if (points.length === 0) return 0;
  const extent = (values: number[]) => Math.max(...values) - Math.min(...values);
  return Math.hypot(extent(points.map(([x]) => x)), extent(points.map(([, y]) => y)));
}

/** True of no strokes, of mere dots, and of a name without a visible letter. */
export function isBlankSignature(given: Signature): boolean {
  if (given.method === 'typed') return !/(?!\p{Default_Ignorable_Code_Point})\p{L}/u.test(given.name);
  return given.strokes.every((points) => spanOf(points) < LEAST_STROKE_SPAN);
}
