import * as v from 'valibot';
import { phone } from '../../../contract/inputs';
import { type Finding, finding } from '../../../domain/findings';

type Brand = { phone?: unknown } | null | undefined;

/**
 * A business file may give any text as a phone, as 0.1.0 let it. So the desk refuses only a number that is newly
 * typed, and one that was there `earlier` stops no other change.
 */
export function phoneFindings(part: 'business' | 'organization', brand: Brand, earlier: Brand[]): Finding[] {
  const typed = brand?.phone;
  // The schema names one that is missing.
  if (!typed || v.is(phone, typed) || earlier.some((each) => each?.phone === typed)) return [];
  return [finding('phone', [part, 'phone'])];
}
