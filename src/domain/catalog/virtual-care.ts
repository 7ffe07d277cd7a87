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
  key,
  name: wording,
  description: optionalWording,
  duration: v.optional(count(5, 240), 15),
  buffer: v.optional(count(0, 120), 0),
  fee: dollars,
  modes: v.optional(
    v.pipe(v.array(v.picklist(consultationModes), says('list')), v.nonEmpty(says('emptyList'))),
    ['video'],
  ),
  listed: flag(true),
  doctors: v.optional(v.array(key, says('list'))),
  forms: list(neededForm),
  noticeMinutes: v.optional(count(0, 43_200)),
  reviewHours: v.optional(count(1, 336), 24),
  validDays: v.optional(count(1, 730), 180),
});

const labs = v.strictObject({
  when: v.picklist(['before', 'after']),
  validDays: v.optional(count(1, 730), 90),
  places: v.pipe(
    v.array(v.strictObject({ key, name: text, address }), says('list')),
    v.nonEmpty(says('emptyList')),
  ),
});

export const program = v.strictObject({
  key,
  name: wording,
  description: optionalWording,
  price: dollars,
  serviceFeePercent: v.optional(percent, 0),
  consultation: key,
  assessment: v.optional(text, 'generalAssessment'),
  reassessment: v.optional(text, 'programReassessment'),
  forms: list(neededForm),
  labs: v.optional(labs),
  doses: list(text),
  checkIns: v.optional(v.picklist(['none', 'start', 'refills', 'both']), 'none'),
  sessions: v.optional(v.strictObject({ service: key, count: count(1, 100) })),
  deliveryDays: v.optional(count(1, 60), 7),
  refillDays: v.optional(count(4, 365), 21),
  refills: v.optional(count(1, 24), 3),
});

export type ConsultationOffer = v.InferOutput<typeof consultation>;
export type ProgramOffer = v.InferOutput<typeof program>;
