import * as v from 'valibot';
import type { TypedAddress } from '../contract/inputs';
import { MAX_PARTY_SIZE, visitKinds } from '../domain/visit';

const id = v.optional(v.string());
const flag = v.optional(v.boolean());
const count = v.optional(v.number());
const between = (least: number, most: number) =>
  v.custom<number>((value) => Number.isInteger(value) && Number(value) >= least && Number(value) <= most);

/** The choices of a booking in the making. They say nothing of who the client is. */
export const draft = v.object({
  kind: v.optional(v.picklist(visitKinds)),
  facilityId: id,
  lines: v.array(v.object({ id: v.string(), quantity: between(1, MAX_PARTY_SIZE) })),
  /** The service that the visitor came for, which stands in for the whole menu. */
  givenServiceId: id,
  /** Null means any provider. */
  providerId: v.optional(v.nullable(v.string())),
  start: v.optional(between(0, 1e14)),
  /** The client has asked to choose who it is for. */
  forOthers: flag,
  /** Stays until the server answers, so that trying again, even after a reload, cannot book twice. */
  idempotencyKey: id,
  /** The booking that this draft became, while its payment is unsettled. */
  bookingId: id,
});

/** The rest of it. This is personal, so it has the sign-in's reach and life: one tab, until it closes. */
export const entries = v.object({
  address: v.optional(v.custom<TypedAddress>((value) => typeof Object(value).zip === 'string')),
  travelFee: count,
  /** What is in the fields of a screen that has not been submitted, by the fields' names. */
  typed: v.optional(v.record(v.string(), v.string())),
  /** The code that has been mailed to the typed email. */
  awaitedCode: v.optional(v.picklist(['signIn', 'password'])),
  staysSignedIn: flag,
  /** The `service-id` and `facility-id` that this tab's draft began from, which the client may since have changed. */
  beganFrom: id,
  /** The note itself is on the server. */
  hasNote: flag,
  /** People's ids by service id, one for each of its quantity. */
  attendees: v.optional(v.record(v.string(), v.array(v.string()))),
  /** The choice of people and services that was found to need no form before checkout. */
  formsClearFor: id,
  codes: v.optional(v.array(v.string())),
  skipMembership: flag,
  skipPackages: flag,
  credits: count,
  /** A percentage follows the price when the services change. */
  tip: v.optional(v.union([v.object({ percent: v.number() }), v.object({ amount: v.number() })])),
  /** `card:{id}`, `hosted:{id}`, `newCard` or `atVisit`. */
  payment: id,
  /** A card pays the deposit, and no more. */
  paysRestAtVisit: flag,
  acceptsRequirements: flag,
  /** The time that the client had chosen, if somebody else took it first. */
  takenStart: count,
  /** Why that was refused. */
  takenCode: id,
  /** The draft's booking was made by an earlier try, whose reply was lost. */
  bookedEarlier: flag,
});

export type Draft = v.InferOutput<typeof draft>;
export type Entries = v.InferOutput<typeof entries>;
