import type { Business } from '../../../domain/catalog/business-file';

/** Doses of one treatment must be at least this many calendar days apart. */
export interface Spacing {
  treatment: string;
  days: number;
}

/** What the built-in forms promise their patients. "Not within 14 days" first allows the 15th. */
const promised = [
  {
    treatment: 'NAD+',
    days: 3,
    forms: ['nadIntakeForm', 'nadInformedConsent', 'dripbar/nadInformedConsent'],
  },
  { treatment: 'Toradol', days: 15, forms: ['toradol'] },
  { treatment: 'Zofran', days: 8, forms: ['zofran'] },
  { treatment: 'Allergy shot', days: 15, forms: ['patientAttestation'] },
];

/**
 * Services that share one of those forms give the same treatment, such as NAD+ as a drip and as a shot. Any other
 * service is a treatment of its own.
 */
export function spacingsOf({ services, programs }: Business, serviceId: string): Spacing[] {
  const service = services.find(({ key }) => key === serviceId);
  if (!service) return [];
  const courses = programs.filter(({ sessions }) => sessions?.service === serviceId);
  const needed = [service, ...courses].flatMap(({ forms }) => forms.map(({ form }) => form));
  const known = promised.filter(({ forms }) => forms.some((form) => needed.includes(form)));
  const { minDaysApart } = service;
  if (known.length > 0)
    return known.map(({ treatment, days }) => ({ treatment, days: minDaysApart ?? days }));
  return minDaysApart ? [{ treatment: serviceId, days: minDaysApart }] : [];
}
