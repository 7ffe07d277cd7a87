import * as v from 'valibot';
import { MOST_VISITS, MOST_WEEKS } from '../domain/series';
import { cancellationTerms } from './bill';
import { billing, summaryEntries } from './bookings';
import { defineCall, type OutputOf } from './call';
import { id, wholeNumber } from './inputs';
import { cents } from './shapes';
import { instant } from './wire';

const series = v.object({
  timeZone: v.string(),
  /** In order, with those that were cancelled. Empty for a visit that does not repeat. */
  visits: v.array(v.object({ id: v.string(), start: instant, status: summaryEntries.status })),
  /** The visit to repeat for more: this one, or the last of its series. Null if it cannot be repeated. */
  repeatFrom: v.nullable(v.string()),
  /** How many after this one a change could apply to. It is 0 once this one cannot be changed. */
  following: v.number(),
});

/** The series that a booking is part of. */
export const getSeries = defineCall({
  name: 'GetBookingSeries',
  method: 'GET',
  access: 'client',
  input: v.object({ id }),
  output: series,
});

export type Series = OutputOf<typeof getSeries>;

/** A booking, and exactly one of the three things to do from it on. */
export const seriesChange = {
  bookingId: id,
  repeat: v.optional(
    v.object({
      /** Left out, the pace of the series so far, or else the shortest that its doses allow. */
      everyWeeks: v.optional(wholeNumber(1, MOST_WEEKS)),
      /** With the visit that is repeated. */
      times: wholeNumber(2, MOST_VISITS),
      /** A saved card's id, or `atVisit`. Left out, as that visit is paid. */
      payWith: v.optional(id),
    }),
  ),
  /** Its new time. Those after it move by as many days, to the same time of day. */
  move: v.optional(v.object({ start: instant })),
  cancel: v.optional(v.boolean()),
};

const plannedVisit = v.object({
  start: instant,
  /** Set for a visit that is booked already. */
  id: v.optional(v.string()),
  /** Where a visit that moves is now. */
  from: v.optional(instant),
  /** Why this date is left out: an error code, or one of `seriesClashes`. The rest is then not set. */
  clash: v.optional(v.string()),
  providerName: v.optional(v.string()),
  total: v.optional(cents),
  isEstimate: v.optional(v.boolean()),
  usesPackage: v.optional(v.boolean()),
  /** What goes on the card at once: a deposit, and a hold for a visit that is near. */
  chargedNow: v.optional(cents),
  heldNow: v.optional(cents),
  cancellation: v.optional(cancellationTerms),
  /** Its free cancellation would be over already. */
  isLate: v.optional(v.boolean()),
  /** For a visit to cancel: what that costs, and its money as it stands. */
  fee: v.optional(cents),
  billing: v.optional(billing),
});

export type PlannedVisit = v.InferOutput<typeof plannedVisit>;

export const seriesClashes = [
  'alreadyBooked',
  'passed',
  'tooFar',
  'noSuchTime',
  'notWorking',
  'full',
  'otherPlace',
] as const;

export type SeriesClash = (typeof seriesClashes)[number];

/** What a change would come to on each date. It changes nothing, and holds no time. */
export const planSeries = defineCall({
  name: 'PlanBookingSeries',
  access: 'client',
  input: v.object(seriesChange),
  output: v.object({
    visits: v.array(plannedVisit),
    version: v.string(),
    /** With `repeat`: the pace that was used. */
    everyWeeks: v.optional(v.number()),
    /** With `repeat`: the ways to pay, and the one that was used. */
    payment: v.optional(
      v.object({
        payWith: v.string(),
        atVisit: v.boolean(),
        cards: v.array(v.object({ id: v.string(), brand: v.string(), lastFour: v.string() })),
        /** The card that pays, or that stands behind a visit which is paid at the desk. */
        cardId: v.nullable(v.string()),
        /** The visits themselves go on that card. */
        isByCard: v.boolean(),
      }),
    ),
  }),
});

export type SeriesPlan = OutputOf<typeof planSeries>;

/**
 * Carries a plan out on every date that has no clash. If that is no longer as its `version` had it, nothing changes
 * and the answer is `series.changed`. If a deposit is declined, the dates before it stand: `series.partlyBooked`.
 */
export const changeSeries = defineCall({
  name: 'ChangeBookingSeries',
  access: 'client',
  idempotent: true,
  input: v.object({ ...seriesChange, version: id }),
  output: series,
});
