import type { PersonsForms } from '../../../contract/required-forms';
import { formsOfTreatment } from '../../../domain/forms/exclusions';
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
import { exclusionsOf, readHistory, readWholeHistory, standingExclusions } from './history';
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

/** Whether someone, by the birth date that we know, could not sign one of the visit's forms on its day. */
export async function isAnyoneTooYoung(
  work: Work,
  business: Business,
  client: ClientRow,
  party: Required<Party>,
) {
  for (const seat of party.seats.filter(({ guestEmail }) => !guestEmail)) {
    const needed = formsNeededBy(business, party, seat);
    const birthDate = needed.length > 0 && (await patientOf(work, client, seat.personId)).birthDate;
    const isTooYoung = ({ formId }: { formId: string }) =>
      birthDate && whoMaySign(formOf(business, formId), birthDate, party.visitDate) === 'nobody';
    if (needed.some(isTooYoung)) return true;
  }
  return false;
}

/** Refuses a doctor's approval while a Not eligible result from one of these forms stands. */
export async function requireNoExclusion(
  work: Work,
  { code }: Business,
  personId: string,
  formIds: string[],
) {
  const history = await readWholeHistory(work, code, [personId]);
  if (standingExclusions(history, personId, formIds).length > 0) refuse('desk.liftFirst');
}

/** Mails staff about each visit to come, and each program, that someone has just been found not eligible for. */
export async function warnStaff(scope: ClientScope, { personId, formId }: FormKey): Promise<void> {
  const { business, client } = scope;
  const history = await readHistory(scope, business.code, [personId]);
  const isThem = (id: string) =>
    exclusionsOf(history, id, [formId]).some(({ patient }) => patient.id === personId);
  const asksForIt = (needs: { formId: string }[]) =>
    needs.some((need) => formsOfTreatment(formId).includes(need.formId));

  const bookings = await visibleBookings(scope).selectAll().where('status', 'in', OPEN_STATUSES).execute();
  for (const booking of bookings) {
    const party = await partyOf(scope, booking);
    const isAffected = party.seats.some(
      (seat) =>
        isThem(seat.guestEmail === client.email ? client.id : seat.personId) &&
        asksForIt(formsNeededBy(business, party, seat)),
    );
    if (isAffected) await tellStaff(scope, business, booking, 'notEligible', [booking.providerId]);
  }
  if (!isThem(client.id)) return;
  for (const program of await openPrograms(scope, business, { clientId: client.id })) {
    if (asksForIt(program.forms)) await tellStaffOfProgram(scope, business, program, 'onHold');
  }
}
