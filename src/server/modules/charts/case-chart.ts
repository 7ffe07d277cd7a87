import { fromJson } from '../../db/json';
import type { DeskScope } from '../../http/endpoint';
import { refuse } from '../../refusal';
import { consultationsWith } from '../consultations/records';
import { aboutCase } from '../desk/audit';
import { outcomeOf, signedParts } from '../forms/parts';
import { ownForms } from '../forms/requirements';
import { isClinicianOfProgram } from '../programs/desk-views';
import { programsWith, stateOf } from '../programs/records';
import { clientWithId, fullName } from '../sign-in/clients';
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
    program && { ...program, needs: program.terms.forms, isTheirs: isClinicianOfProgram(scope, program) }
  );
}

/** The chart of a consultation or a program, or null if the id is neither. Its doctor sees all of the client's own. */
export async function openCaseChart(scope: DeskScope, id: string) {
  const { db, sealer, business } = scope;
  const found = await findCase(scope, id);
  if (!found) return null;
  if (!found.isTheirs) refuse('desk.notClinician');
  const { clientId } = found;

  const rows = await db
    .selectFrom('formRecords')
    .select('summary')
    .where((eb) => eb.and({ businessId: business.code, personId: clientId }))
    .orderBy('createdAt', 'desc')
    .orderBy('position', 'desc')
    .execute();
  const records = rows.map(({ summary }) => sealer.open(summary));
  const recordIds = records.map((record) => record.id);
  const parts = await signedParts(scope, recordIds);
  const seat = { personId: clientId, name: fullName(await clientWithId(scope, clientId)) };

  const signed = records
    .filter((record) => record === records.find(({ formId }) => formId === record.formId))
    .map((record) => {
      const own = parts.filter(({ content }) => content.record.id === record.id);
      const outcome = outcomeOf(record, own);
      const partsToSign = (record.staffRoles ?? []).filter(
        (role) => !own.some(({ content }) => content.role === role),
      );
      return {
        seat,
        record,
        partsToSign,
        formId: record.formId,
        status: outcome === 'eligible' ? ('signed' as const) : outcome,
      };
    });
  const unsigned = (await ownForms(scope, business, clientId, found.needs))
    .filter(({ formId }) => !signed.some((form) => form.formId === formId))
    .map(({ formId, status }) => ({ seat, formId, status, record: null, partsToSign: [] }));

  return {
    about: aboutCase(found),
    recordIds,
    forms: [...signed, ...unsigned],
    documents: db.selectFrom('documents').where((eb) => eb.and({ businessId: business.code, clientId })),
  };
}
