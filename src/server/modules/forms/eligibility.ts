import type { PersonsForms } from '../../../contract/required-forms';
import { whoMaySign } from '../../../domain/forms/signer';
import { MEDICAL_CONSENT } from '../../../domain/forms/standing';
import type { Business } from '../../catalog/business-file';
import type { Work } from '../../context';
import { fromJson } from '../../db/json';
import type { BookingRow, ClientRow } from '../../db/tables';
import type { ClientScope } from '../../http/endpoint';
import { refuse } from '../../refusal';
import { attendeesOf, OPEN_STATUSES, visibleBookings } from '../bookings/records';
import { tellStaffOfProgram } from '../notices/program-notices';
import { tellStaff } from '../notices/staff-notices';
import { openPrograms } from '../programs/records';
import { formOf } from './library';
import { patientOf } from './patients';
import type { FormKey } from './records';
import { asBooker, formsNeededBy, formsOfParty, type Party } from './requirements';

export const partyOf = async (work: Work, booking: BookingRow): Promise<Party> => ({
  seats: await attendeesOf(work, booking.id),
  lines: fromJson(booking.visit).lines,
  visitDate: booking.localDate,
});

export const needsMedicalConsent = (people: PersonsForms[], clientId: string): boolean =>
  people.some(
    ({ id, forms }) =>
      id === clientId &&
      forms.some(({ formId, status }) => formId === MEDICAL_CONSENT && status === 'toSign'),
  );

export const anyRuledOut = (people: PersonsForms[]): boolean =>
  people.some(({ forms }) => forms.some(({ status }) => status === 'notEligible'));

/** An invited adult is not looked at here, since a refusal would tell the client about their health. */
export async function requireFormsToBook(work: Work, business: Business, clientId: string, party: Party) {
  const people = await formsOfParty(work, business, party, asBooker);
  if (anyRuledOut(people)) refuse('form.notEligible');
  if (needsMedicalConsent(people, clientId)) refuse('form.medicalConsent');
}

/** Refuses a visit for someone who, by the birth date that we know, could not sign one of its forms on its day. */
export async function requireAges(work: Work, business: Business, client: ClientRow, party: Required<Party>) {
  for (const seat of party.seats.filter(({ guestEmail }) => !guestEmail)) {
    const needed = formsNeededBy(business, party, seat);
    const birthDate = needed.length > 0 && (await patientOf(work, client, seat.personId)).birthDate;
    const isTooYoung = ({ formId }: { formId: string }) =>
      birthDate && whoMaySign(formOf(business, formId), birthDate, party.visitDate) === 'nobody';
    if (needed.some(isTooYoung)) refuse('form.underAge');
  }
}

/** Mails staff about each visit to come, and each program, that someone has just been found not eligible for. */
export async function warnStaff(scope: ClientScope, { personId, formId }: FormKey): Promise<void> {
  const { business, client } = scope;
  const bookings = await visibleBookings(scope).selectAll().where('status', 'in', OPEN_STATUSES).execute();
  for (const booking of bookings) {
    const party = await partyOf(scope, booking);
    const seat = party.seats.find(
      (each) => (each.guestEmail === client.email ? client.id : each.personId) === personId,
    );
    const isAffected = seat && formsNeededBy(business, party, seat).some((need) => need.formId === formId);
    if (isAffected) await tellStaff(scope, business, booking, 'notEligible', [booking.providerId]);
  }
  for (const program of await openPrograms(scope, business, { clientId: personId })) {
    if (program.forms.some((form) => form.formId === formId))
      await tellStaffOfProgram(scope, business, program, 'onHold');
  }
}
