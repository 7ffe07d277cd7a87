import * as v from 'valibot';
import { consultationModes } from '../consultation';
import { says } from '../findings';
import {
  address,
  count,
  dollars,
  flag,
  key,
  list,
  neededForm,
  optionalWording,
  percent,
  text,
  wording,
} from './values';

/** The name under which a doctor's hours for consultations are listed. */
export const VIRTUAL = 'virtual';

export const consultation = v.strictObject({
  /** Id. */
  key,
  /** Name. */
  name: wording,
  /** Description. */
  description: optionalWording,
  /** Minutes of a call. */
  duration: v.optional(count(5, 240), 15),
  /** Minutes after it. */
  buffer: v.optional(count(0, 120), 0),
  /** Its price. */
  fee: dollars,
  /** A review is answered in writing. */
  modes: v.optional(
    v.pipe(v.array(v.picklist(consultationModes), says('list')), v.nonEmpty(says('emptyList'))),
    ['video'],
  ),
  /** `false` offers it only through a service or program. */
  listed: flag(true),
  /** Its providers: all by default. */
  doctors: v.optional(v.array(key, says('list'))),
  /** Signed before it is booked. */
  forms: list(neededForm),
  /** Overrides the business's. */
  noticeMinutes: v.optional(count(0, 43_200)),
  /** When a review is due. */
  reviewHours: v.optional(count(1, 336), 24),
  /** How long an approval lasts, unless the doctor changes it. */
  validDays: v.optional(count(1, 730), 180),
});

const labs = v.strictObject({
  /** Relative to the consultation. */
  when: v.picklist(['before', 'after']),
  /** How long results last. */
  validDays: v.optional(count(1, 730), 90),
  /** The labs, each with: */
  places: v.pipe(
    v.array(
      v.strictObject({
        /** Id. */
        key,
        /** Name. */
        name: text,
        /** Address. */
        address,
      }),
      says('list'),
    ),
    v.nonEmpty(says('emptyList')),
  ),
});

export const program = v.strictObject({
  /** Id. */
  key,
  /** Name. */
  name: wording,
  /** Description. */
  description: optionalWording,
  /** Of each order, or a whole course in the clinic. */
  price: dollars,
  /** Of the price, added to each order. */
  serviceFeePercent: v.optional(percent, 0),
  /** Its fee comes off the first order. */
  consultation: key,
  /** The form whose screening passes or fails a client. */
  assessment: v.optional(text, 'generalAssessment'),
  /** The form that the doctor reads before more refills. */
  reassessment: v.optional(text, 'programReassessment'),
  /** Signed before the consultation. */
  forms: list(neededForm),
  /** Lab work. */
  labs: v.optional(labs),
  /** Suggestions for the doctor. */
  doses: list(text),
  /** Which orders need an approved check-in. */
  checkIns: v.optional(v.picklist(['none', 'start', 'refills', 'both']), 'none'),
  /** A course in the clinic. Without it, the medicine is shipped. */
  sessions: v.optional(
    v.strictObject({
      /** Which. */
      service: key,
      /** How many. */
      count: count(1, 100),
    }),
  ),
  /** From order to expected delivery. */
  deliveryDays: v.optional(count(1, 60), 7),
  /** From delivery to the next refill. */
  refillDays: v.optional(count(4, 365), 21),
  /** How many before each reassessment. */
  refills: v.optional(count(1, 24), 3),
});

export type ConsultationOffer = v.InferOutput<typeof consultation>;
export type ProgramOffer = v.InferOutput<typeof program>;
