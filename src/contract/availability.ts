import * as v from 'valibot';
import { MAX_PARTY_SIZE, visitKinds } from '../domain/visit';
import { assignments } from './assignments';
import { defineCall, type OutputOf } from './call';
import { id, wholeNumber, zip } from './inputs';
import { cents, localizedText } from './shapes';
import { instant, record } from './wire';

/** What is wanted, where and from whom: everything that decides which times are free. */
export const visitRequest = record(
  {
    kind: v.picklist(visitKinds),
    /** Needed for a facility visit. */
    facilityId: v.optional(id),
    /** Needed for a call-out. */
    zip: v.optional(zip),
    /** Services and add-ons, each at most once. */
    lines: v.pipe(
      v.array(record({ id, quantity: wholeNumber(1, MAX_PARTY_SIZE) }, { id: 'serviceId', quantity: 'qty' })),
      v.nonEmpty('field.required'),
      v.maxLength(20),
    ),
    /** How many people come. Never counted as fewer than the largest quantity of a service. */
    people: v.optional(wholeNumber(1, MAX_PARTY_SIZE), 1),
    /** Left out for any provider. */
    providerId: v.optional(id),
  },
  { kind: 'bookingType', zip: 'zipcode', lines: 'services', providerId: 'serviceProviderId' },
);

export type VisitRequest = v.InferInput<typeof visitRequest>;

export const providerEntries = {
  id: v.string(),
  name: v.string(),
  title: localizedText,
  portrait: v.nullable(v.string()),
  /** The mean of their reviews, to one decimal. */
  rating: v.nullable(v.number()),
  reviewCount: v.number(),
};

export const providerWireNames = { id: 'userDetailId', portrait: 'profileImage', rating: 'ratings' };

/** The providers who may give this visit, each with their next free time. */
export const listProviders = defineCall({
  name: 'GetServiceProviderList',
  access: 'public',
  input: v.object({ visit: visitRequest }),
  output: record(
    {
      timeZone: v.string(),
      /** A client who finds no time that suits can join it. */
      hasWaitlist: v.boolean(),
      providers: v.array(record({ ...providerEntries, nextStart: v.nullable(instant) }, providerWireNames)),
    },
    { timeZone: 'timeZoneName', providers: 'entities' },
  ),
});

export type ListedProvider = OutputOf<typeof listProviders>['providers'][number];

/** `YYYY-MM`, in the place's zone. Left out, it is the month of the first free time. */
export const month = v.optional(v.pipe(v.string(), v.regex(/^2\d{3}-(0[1-9]|1[0-2])$/)));

export const monthOfTimes = record(
  {
    timeZone: v.string(),
    month: v.string(),
    /** The first and last calendar dates that can be booked at all. */
    firstDay: v.string(),
    lastDay: v.string(),
    /** Ascending. */
    starts: v.array(instant),
    /** The first free time after this month. */
    nextStart: v.nullable(instant),
    /** Some days are left out for being too close to another dose. */
    spacesDoses: v.optional(v.boolean()),
  },
  { timeZone: 'timeZoneName', starts: 'slots' },
);

export type MonthOfTimes = v.InferOutput<typeof monthOfTimes>;

/**
 * Lists a month of free starts, less clashes with the client's visits and doses. Their own reservation does not
 * count as busy.
 */
export const listTimes = defineCall({
  name: 'GetWorkingSlots',
  access: 'public',
  input: v.object({
    visit: visitRequest,
    month,
    /** As for booking, once a signed-in client has said who comes. Days too close to their doses are left out. */
    attendees: v.optional(assignments.wrapped),
  }),
  output: monthOfTimes,
});

/** Whether the business travels to a ZIP code, and for what fee. */
export const checkServiceArea = defineCall({
  name: 'VerifyServiceArea',
  access: 'public',
  input: record({ zip }, { zip: 'zipcode' }),
  output: v.object({ state: v.string(), travelFee: cents }),
});

const point = record(
  {
    latitude: v.pipe(v.number(), v.minValue(-90), v.maxValue(90)),
    longitude: v.pipe(v.number(), v.minValue(-180), v.maxValue(180)),
  },
  { latitude: 'lat', longitude: 'long' },
);

/** The ZIP code whose center is nearest to a point. */
export const findZip = defineCall({
  name: 'GetZipcodeByLocation',
  access: 'public',
  input: point,
  output: record({ zip: v.string(), state: v.string() }, { zip: 'zipcode' }),
});

/** The business's facilities, nearest first. Miles are in a straight line to the center of each one's ZIP code. */
export const listNearestFacilities = defineCall({
  name: 'GetFacilitiesByDistance',
  access: 'public',
  input: point,
  output: v.array(record({ id: v.string(), miles: v.number() }, { id: 'facilityId', miles: 'distance' })),
});
