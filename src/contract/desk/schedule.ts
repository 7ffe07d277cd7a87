import * as v from 'valibot';
import { defineCall, type OutputOf } from '../call';
import { calendarDate, id, optionalText, wholeNumber } from '../inputs';
import { instant } from '../wire';
import { listedBooking } from './booking-shapes';
import { flaggedEvent } from './flagged-event';

// The calls that name a provider answer `desk.forbidden` unless `maySetHoursOf` allows it.

const date = calendarDate('field.invalid');
const span = { start: instant, end: instant };

/** Minutes after midnight at the place. `closes` is above 1440 for hours that run into the next day. */
const shift = v.pipe(
  v.object({ opens: wholeNumber(0, 1439), closes: wholeNumber(1, 2879) }),
  v.check(({ opens, closes }) => closes > opens && closes - opens <= 1440),
);

const timeOff = v.object({ id: v.string(), ...span, note: v.string() });

/** A facility's id, `callOuts`, or `virtual` for consultations. */
const placeId = v.string();

/** Bookings that a change of hours leaves in the way. They stand until someone moves or cancels them. */
const clashes = v.array(listedBooking);
/** The same for video calls, which stand until their doctor declines or someone cancels them. */
const calls = v.array(v.object({ id: v.string(), reference: v.string(), start: instant, name: v.string() }));

/** One calendar day in the business's zone, by provider. */
export const getDay = defineCall({
  name: 'DeskGetDay',
  access: 'schedule.read',
  /** Left out, the date is today. */
  input: v.object({ date: v.optional(date) }),
  output: v.object({
    date: v.string(),
    ...span,
    timeZone: v.string(),
    /** The server's clock, and the date by it. */
    now: instant,
    today: v.string(),
    isHoliday: v.boolean(),
    /** The names of the facilities that have a closure of their own. Nobody has hours there. */
    closedPlaces: v.array(v.string()),
    /** All of the business's, working or not, and any former one who has a booking that day. */
    providers: v.array(
      v.object({
        id: v.string(),
        name: v.string(),
        portrait: v.nullable(v.string()),
        /** One for each place where they work, open that day or not. */
        hours: v.array(
          v.object({
            placeId,
            /** Null for call-outs and consultations. */
            placeName: v.nullable(v.string()),
            shifts: v.array(shift),
            /** The shifts as real time. */
            openings: v.array(v.object(span)),
            /** Whether dated hours replace the weekly ones. */
            isDated: v.boolean(),
          }),
        ),
        /** By start, cancelled ones too. */
        bookings: v.array(listedBooking),
        /** These and `busy` may reach beyond the day. */
        timeOff: v.array(timeOff),
        /** From their outside calendar, a consultation, or a visit for another business. */
        busy: v.array(v.object(span)),
      }),
    ),
  }),
});

export type Day = OutputOf<typeof getDay>;

/** Returns a provider's time off and dated hours from today on, their calendars and their feed's address. */
export const getProviderSchedule = defineCall({
  name: 'DeskGetProviderSchedule',
  method: 'GET',
  access: 'hours.own',
  input: v.object({ providerId: id }),
  output: v.object({
    /** Where they work. `weekly` is seven lists, Monday first, and is changed in the business file. */
    places: v.array(v.object({ id: placeId, name: v.nullable(v.string()), weekly: v.array(v.array(shift)) })),
    timeOff: v.array(timeOff),
    datedHours: v.array(v.object({ placeId, date: v.string(), shifts: v.array(shift) })),
    /** The days to come on which one of their places is closed or, with no name, all of them. */
    closures: v.array(v.object({ name: v.nullable(v.string()), dates: v.array(v.string()) })),
    /** For a calendar app to subscribe to. Anyone who has it can see when they have visits. */
    feedUrl: v.string(),
    /** Null unless one of the caller's businesses has it. While it is failing, the times last read stay busy. */
    outsideCalendar: v.nullable(
      v.object({ readAt: v.nullable(instant), isFailing: v.boolean(), flagged: v.array(flaggedEvent) }),
    ),
    /** A business where the caller does not work reads a calendar of theirs, whose busy times count here too. */
    hasCalendarElsewhere: v.optional(v.boolean()),
  }),
});

/**
 * Adds time off, up to a year long and in every business, and lists the bookings and calls in its way. With
 * `dryRun`, only the clashes are worked out.
 */
export const addTimeOff = defineCall({
  name: 'DeskAddTimeOff',
  access: 'hours.own',
  input: v.object({
    providerId: id,
    ...span,
    note: optionalText(200),
    dryRun: v.optional(v.boolean(), false),
  }),
  output: v.object({ clashes, calls }),
});

/** Removes time off. */
export const removeTimeOff = defineCall({
  name: 'DeskRemoveTimeOff',
  access: 'hours.own',
  input: v.object({ providerId: id, timeOffId: id }),
});

/**
 * Replaces one day's hours at one place, and lists the clashes. No shifts closes the day, and null brings the weekly
 * hours back.
 */
export const setDatedHours = defineCall({
  name: 'DeskSetDatedHours',
  access: 'hours.own',
  input: v.object({
    providerId: id,
    placeId: id,
    date,
    shifts: v.nullable(v.pipe(v.array(shift), v.maxLength(8))),
    dryRun: v.optional(v.boolean(), false),
  }),
  output: v.object({ clashes, calls }),
});

/** Gives the provider's feed a new address. The old one stops working. */
export const resetCalendarFeed = defineCall({
  name: 'DeskResetCalendarFeed',
  access: 'hours.own',
  input: v.object({ providerId: id }),
  output: v.object({ feedUrl: v.string() }),
});
