import { aboutCase } from '../../clinic/audit/audit';
import { clientWithId } from '../../clinic/clients/clients';
import { patientOf } from '../../clinic/clients/patients';
import { exclusionsOf, partsToSign, readWholeHistory, recordsOf } from '../../clinic/forms/history';
import { ownForms } from '../../clinic/forms/requirements';
import { isDoctorOf } from '../../offerings/consultations/doctors';
import { consultationsWith } from '../../offerings/consultations/records';
import { isClinicianOfProgram } from '../../offerings/programs/desk-views';
import { programsWith, stateOf } from '../../offerings/programs/records';
import type { DeskScope } from '../../platform/api/endpoint';
import { fromJson } from '../../platform/json';
import { refuse } from '../../platform/refusal';
import { denialsOf } from './earlier-findings';

async function findCase(scope: DeskScope, id: string) {
  const { business, staff } = scope;
  const match = { id, businessId: business.code };
  const consultation = await consultationsWith(scope, match).selectAll().executeTakeFirst();
  if (consultation)
    return {
      ...consultation,
      needs: fromJson(consultation.terms).forms,
      isTheirs: isDoctorOf(staff, consultation),
    };
  const row = await programsWith(scope, match).selectAll().executeTakeFirst();
  const program = row && (await stateOf(scope, business, row));
  return (
    program && {
      ...program,
      personId: program.clientId,
      bookingId: null,
      needs: program.terms.forms,
      isTheirs: isClinicianOfProgram(scope, program),
    }
  );
}

/** The chart of a consultation or a program, or null if the id is neither. Its doctor sees all the patient's records. */
export async function openCaseChart(scope: DeskScope, id: string) {
  const { db, business } = scope;
  const found = await findCase(scope, id);
  if (!found) return null;
  if (!found.isTheirs) refuse('desk.notClinician');
  const { clientId, personId, bookingId } = found;

  const history = await readWholeHistory(scope, business.code, [personId]);
  const records = history.records
    .filter(({ patient }) => patient.id === personId)
    .sort((a, b) => b.createdAt - a.createdAt);
  const seat = {
    personId,
    name: (await patientOf(scope, await clientWithId(scope, clientId), personId)).name,
  };

  const signed = [...new Set(records.map(({ formId }) => formId))].flatMap((formId) => {
    const [record] = recordsOf(history, personId, formId);
    // Answers that were never signed are among the exclusions.
    if (!record || record.screening.outcome === 'notEligible') return [];
    const status = record.screening.outcome === 'eligible' ? ('signed' as const) : record.screening.outcome;
    return { formId, status, record, partsToSign: partsToSign(history, record) };
  });
  const unsigned = (await ownForms(scope, business, personId, found.needs))
    .filter(({ formId }) => !signed.some((form) => form.formId === formId))
    .map(({ formId, status }) => ({ formId, status, record: null, partsToSign: [] }));

  // Documents are the account's, so a dependent's doctor is not shown those that were added for another visit.
  let documents = db.selectFrom('documents').where((eb) => eb.and({ businessId: business.code, clientId }));
  if (personId !== clientId)
    documents = documents.where((eb) => eb('bookingId', 'is', null).or('bookingId', '=', bookingId ?? ''));

  return {
    about: aboutCase(found),
    recordIds: records.map((record) => record.id),
    forms: [...signed, ...unsigned].map((form) => ({
      ...form,
      seat,
      exclusions: exclusionsOf(history, personId, [form.formId]),
    })),
    exclusions: exclusionsOf(history, personId),
    denials: (await denialsOf(scope, clientId, personId)).filter((denial) => denial.id !== id),
    documents,
  };
}
