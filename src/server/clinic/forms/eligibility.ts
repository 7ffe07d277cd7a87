import type { PersonsForms } from '../../../contract/required-forms';
import type { Business } from '../../../domain/catalog/business-file';
import { whoMaySign } from '../../../domain/forms/signer';
import { MEDICAL_CONSENT } from '../../../domain/forms/standing';
import type { Work } from '../../platform/context/context';
import type { ClientRow } from '../../platform/db/tables';
import { refuse } from '../../platform/refusal';
import { patientOf } from '../clients/patients';
import { readWholeHistory, standingExclusions } from './history';
import { formOf } from './library';
import { asBooker, formsNeededBy, formsOfParty, type Party } from './requirements';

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
