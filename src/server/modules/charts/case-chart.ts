import { fromJson } from '../../db/json';
import type { DeskScope } from '../../http/endpoint';
import { refuse } from '../../refusal';
import { consultationsWith } from '../consultations/records';
import { aboutCase } from '../desk/audit';
import { inForce } from '../forms/in-force';
import { signedParts } from '../forms/parts';
import { patientOf } from '../forms/patients';
import { ownForms } from '../forms/requirements';
import { isClinicianOfProgram } from '../programs/desk-views';
import { programsWith, stateOf } from '../programs/records';
import { clientWithId } from '../sign-in/clients';
import { isDoctorOf } from './clinicians';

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
  const { db, sealer, business } = scope;
  const found = await findCase(scope, id);
  if (!found) return null;
  if (!found.isTheirs) refuse('desk.notClinician');
  const { clientId, personId, bookingId } = found;

  const rows = await db
    .selectFrom('formRecords')
    .select('summary')
    .where((eb) => eb.and({ businessId: business.code, personId }))
    .orderBy('createdAt', 'desc')
    .orderBy('position', 'desc')
    .execute();
  const records = rows.map(({ summary }) => sealer.open(summary));
  const recordIds = records.map((record) => record.id);
  const parts = await signedParts(scope, recordIds);
  const seat = {
    personId,
    name: (await patientOf(scope, await clientWithId(scope, clientId), personId)).name,
  };

  const signed = [...new Set(records.map(({ formId }) => formId))].flatMap((formId) => {
    const ofForm = records.filter((each) => each.formId === formId);
    const record = inForce(ofForm, parts);
    if (!record) return [];
    return {
      seat,
      formId,
      record,
      status: record.outcome === 'eligible' ? ('signed' as const) : record.outcome,
    };
  });
  const unsigned = (await ownForms(scope, business, personId, found.needs))
    .filter(({ formId }) => !signed.some((form) => form.formId === formId))
    .map(({ formId, status }) => ({ seat, formId, status, record: null }));

  // Documents are the account's, so a dependent's doctor is not shown those that were added for another visit.
  let documents = db.selectFrom('documents').where((eb) => eb.and({ businessId: business.code, clientId }));
  if (personId !== clientId)
    documents = documents.where((eb) => eb('bookingId', 'is', null).or('bookingId', '=', bookingId ?? ''));

  return {
    about: aboutCase(found),
    recordIds,
    forms: [...signed, ...unsigned],
    documents,
  };
}
