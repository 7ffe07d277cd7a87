import * as v from 'valibot';
import { instant } from '../wire';

export const flaggedEventKinds = [
  /** It could not be read, or not all of its repeats could. */
  'calendarEventSkipped',
  /** Nobody knows its time zone, so it was read in the business's. */
  'calendarZoneUnknown',
  /** It lasts all day and is marked as free, which may still mean leave. */
  'calendarDayFree',
] as const;

/** An event in an outside calendar that may leave its provider bookable. `span` is its next time, if known. */
export const flaggedEvent = v.object({
  id: v.string(),
  kind: v.picklist(flaggedEventKinds),
  span: v.nullable(v.object({ start: instant, end: instant })),
});

export type FlaggedEvent = v.InferOutput<typeof flaggedEvent>;
