import * as v from 'valibot';
import { ageOn } from './calendar-date';
import type { ResolvedForm } from './resolved-form';

export const ADULT_AGE = 18;

const stated = v.pipe(v.string(), v.trim(), v.nonEmpty('field.required'), v.maxLength(100, 'field.tooLong'));

/** A guardian says who they are, and by what relationship they have the authority to sign. */
export const signer = v.variant('role', [
  v.object({ role: v.literal('client') }),
  v.object({ role: v.literal('guardian'), name: stated, relationship: stated }),
]);

export type Signer = v.InferOutput<typeof signer>;

/** `today` is the calendar date at the clinic. */
export function whoMaySign(
  form: Pick<ResolvedForm, 'guardian' | 'minimumAge'>,
  birthDate: string,
  today: string,
): Signer['role'] | 'nobody' {
  const age = ageOn(birthDate, today);
  if (age < form.minimumAge) return 'nobody';
  if (age >= ADULT_AGE) return 'client';
  return form.guardian ? 'guardian' : 'nobody';
}
