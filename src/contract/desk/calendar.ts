import * as v from 'valibot';
import { bill } from '../bill';
import { summaryWireNames } from '../bookings';
import { defineCall, type OutputOf } from '../call';
import { amount, calendarDate, id, typedAddress } from '../inputs';
import { address, localizedText } from '../shapes';
import { instant, record } from '../wire';
import { deskBooking, doseReason, leeway, listedBooking } from './booking-shapes';

const span = { start: instant, end: instant };
const named = { id: v.string(), name: v.string() };

/** The day with that date, or its week from Monday. Left out, the date is today. */
const range = v.object({
  date: v.optional(calendarDate('field.invalid')),
  view: v.optional(v.picklist(['day', 'week']), 'day'),
});

const visit = record(
  {
    ...listedBooking.entries,
    /** A facility's id, or `callOuts`. */
    placeId: v.string(),
    /** When its provider is free again, after clearing away. */
    busyUntil: instant,
    categoryId: v.nullable(v.string()),
    /** Of a call-out. */
    address: v.nullable(address),
    rooms: v.array(v.object({ id: v.string(), ...span })),
  },
  summaryWireNames,
);

/** Returns a day or a week in the business's zone, with rooms, calls and what is in the way. */
export const getCalendar = defineCall({
  name: 'DeskGetCalendar',
  access: 'schedule.read',
  input: range,
  output: v.object({
    stamp: v.string(),
    /** The server's clock, and the date by it. */
    now: instant,
    today: v.string(),
    /** `closedPlaces` are the names of the facilities that have a closure of their own. */
    days: v.array(
      v.object({ date: v.string(), ...span, isHoliday: v.boolean(), closedPlaces: v.array(v.string()) }),
    ),
    /** The name is null for call-outs and consultations. */
    places: v.array(v.object({ id: v.string(), name: v.nullable(v.string()) })),
    /** A facility's `resources`, each with the services that need it. */
    rooms: v.array(
      v.object({
        ...named,
        placeId: v.string(),
        count: v.number(),
        serviceIds: v.array(v.string()),
      }),
    ),
    categories: v.array(v.object({ id: v.string(), name: localizedText })),
    /** All of the business's, working or not, and any former one who has a visit. */
    providers: v.array(
      v.object({
        ...named,
        portrait: v.nullable(v.string()),
        /** Where they work on any day, and what they give. */
        placeIds: v.array(v.string()),
        serviceIds: v.array(v.string()),
        openings: v.array(v.object({ placeId: v.string(), ...span })),
        /** `held` is a time that a client is booking, and `busy` is in another calendar or business. */
        blocks: v.array(
          v.object({ kind: v.picklist(['timeOff', 'held', 'busy']), ...span, note: v.string() }),
        ),
      }),
    ),
    /** By start, cancelled ones too. */
    visits: v.array(visit),
    calls: v.array(v.object({ ...named, providerId: v.string(), ...span })),
    /** The ids of those visits and calls whose provider is away. */
    inTheWay: v.array(v.string()),
  }),
});

export type Calendar = OutputOf<typeof getCalendar>;
export type CalendarVisit = Calendar['visits'][number];

/**
 * Returns a digest that changes when the calendar does. It is cheap and names nobody, so poll it and leave no audit
 * entry.
 */
export const getCalendarStamp = defineCall({
  name: 'DeskGetCalendarStamp',
  access: 'schedule.read',
  input: range,
  output: v.object({ stamp: v.string() }),
});

/** Marks an arrival, or takes it back. From the visit's day on, until it starts. */
export const markArrived = defineCall({
  name: 'DeskMarkArrived',
  access: 'visits.run',
  input: v.object({ bookingId: id, hasArrived: v.boolean() }),
  output: deskBooking,
});

/** Tells the client of a call-out, once, that their provider has set off. */
export const markOnTheWay = defineCall({
  name: 'DeskMarkOnTheWay',
  access: 'visits.run',
  input: v.object({ bookingId: id }),
  output: deskBooking,
});

/** One person's service. */
const seated = v.pipe(v.array(v.object({ id, personId: id })), v.maxLength(20));

/** What is left out stays as it is. */
const revision = {
  bookingId: id,
  add: v.optional(seated, []),
  remove: v.optional(seated, []),
  /** A call-out has an address in place of a facility. */
  place: v.optional(v.object({ facilityId: v.optional(id), address: v.optional(typedAddress) })),
  providerId: v.optional(id),
};

/** The bill that `reviseVisit` would leave. Services that stay keep their price, unless the kind of place changes. */
export const priceRevision = defineCall({
  name: 'DeskPriceRevision',
  access: 'bookings.change',
  input: v.object(revision),
  output: v.object({ bill }),
});

/** Changes an upcoming visit's services, place, provider or time together, by the rules of booking it so. */
export const reviseVisit = defineCall({
  name: 'DeskReviseVisit',
  access: 'bookings.change',
  idempotent: true,
  input: v.object({ ...revision, start: v.optional(instant), expectedTotal: amount, leeway, doseReason }),
  output: deskBooking,
});

/** The visits and video calls to come whose provider is away, by start, each with those who are free to take it. */
export const listInTheWay = defineCall({
  name: 'DeskGetInTheWay',
  access: 'bookings.change',
  input: v.object({ providerId: v.optional(id) }),
  output: v.array(
    v.object({
      id: v.string(),
      kind: v.picklist(['visit', 'call']),
      start: instant,
      /** The client's. */
      name: v.string(),
      services: v.array(localizedText),
      provider: v.object(named),
      free: v.array(v.object(named)),
    }),
  ),
});

export type InTheWay = OutputOf<typeof listInTheWay>[number];

/** Gives each of those to the provider named, or to whoever is free, at the same time. Those that nobody can take stay. */
export const handOver = defineCall({
  name: 'DeskHandOver',
  access: 'bookings.change',
  input: v.object({
    ids: v.pipe(v.array(id), v.nonEmpty('field.required'), v.maxLength(500)),
    providerId: v.optional(id),
  }),
  output: v.object({ moved: v.number(), left: v.number() }),
});
