import type { ConsultationSummary } from '../../../contract/consultation-shapes';
import type { Work } from '../../context';
import { fromJson } from '../../db/json';
import type { BookingRow, VisitLine } from '../../db/tables';
import { refuse } from '../../refusal';
import { attendeesOf } from '../bookings/records';
import type { Seat } from '../checkout/attendees';
import { patientOf } from '../forms/patients';
import { clientWithId } from '../sign-in/clients';
import { lacksVideo, type VirtualStorefront } from './modes';

/** A service that is assigned to nobody is everyone's. */
export function takersOf<S extends Seat>(seats: S[], serviceId: string): S[] {
  const takers = seats.filter(({ serviceIds }) => fromJson(serviceIds).includes(serviceId));
  return takers.length > 0 ? takers : seats;
}

/**
 * Those of a visit's services that need a consultation. It has one patient, so all must be for one person.
 * That is never an invited adult, whose forms and decision the client who books must not see.
 */
export function servicesToClear(storefront: VirtualStorefront, seats: Seat[], lines: VisitLine[]): string[] {
  const { services } = storefront.business;
  if (lines.some(({ id }) => lacksVideo(storefront, id))) refuse('video.notOffered');
  const needing = lines.filter(({ id }) =>
    services.some(({ key, consultation }) => key === id && consultation),
  );
  const [patient, ...others] = new Set(needing.flatMap(({ id }) => takersOf(seats, id)));
  if (patient?.guestEmail || others.length > 0 || needing.some(({ quantity }) => quantity > 1))
    refuse('consultation.onePatient');
  return needing.map(({ id }) => id);
}

/** Whoever has the services that need a consultation. Where none does, the client, or else a dependent who came. */
export async function patientOfVisit(work: Work, { id, clientId, visit }: BookingRow): Promise<string> {
  const [serviceId = ''] = fromJson(visit).toClear ?? [];
  const family = takersOf(await attendeesOf(work, id), serviceId)
    .filter(({ guestEmail }) => !guestEmail)
    .map(({ personId }) => personId);
  return family.includes(clientId) ? clientId : (family[0] ?? clientId);
}

/** Null for the client. Refuses anyone who is not a dependent of theirs. */
export async function dependentOf(
  work: Work,
  clientId: string,
  personId = clientId,
): Promise<ConsultationSummary['dependent']> {
  if (personId === clientId) return null;
  const { id, name, birthDate } = await patientOf(work, await clientWithId(work, clientId), personId);
  return { id, name, birthDate };
}
