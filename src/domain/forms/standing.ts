import { dateOf, dayOf } from '../time';
import type { Screening } from './screening';

/** The one form that a client signs while booking. The rest are signed once the visit is booked. */
export const MEDICAL_CONSENT = 'medicalConsent';

export const formStatuses = ['toSign', 'signed', 'consultationAdvised', 'notEligible'] as const;

export type FormStatus = (typeof formStatuses)[number];

interface Standing {
  status: FormStatus;
  /** The first day on which a signature would last until the visit, if that day is still to come. */
  signFrom: string | null;
}

interface Paperwork {
  latest: { version: number; screening: Pick<Screening, 'outcome'>; date: string } | undefined;
  /** A Not eligible result stands, whatever they have signed since. */
  isExcluded: boolean;
}

/** Where someone stands with a form for a visit, given their latest record of it. Dates are the clinic's. */
export function standingOf(
  { latest, isExcluded }: Paperwork,
  needed: { version: number; validDays: number },
  { today, visitDate }: { today: string; visitDate: string },
): Standing {
  if (isExcluded) return { status: 'notEligible', signFrom: null };

  const earliest = dateOf(dayOf(visitDate) - needed.validDays);
  // A record whose result was lifted or has lapsed has no signature.
  const isSigned = latest && latest.screening.outcome !== 'notEligible';
  if (!isSigned || latest.version !== needed.version || latest.date < earliest) {
    return { status: 'toSign', signFrom: earliest > today ? earliest : null };
  }
  return {
    status: latest.screening.outcome === 'eligible' ? 'signed' : 'consultationAdvised',
    signFrom: null,
  };
}
