import type { FormRecordSummary } from '../../../contract/form-records';
import { dateAt } from '../../../domain/availability/wall-clock';
import type { Work } from '../../platform/context/context';
import type { FormRecordRow, RecordContent } from '../../platform/db/form-tables';
import { insertRows } from '../rows/rows';
import { hashOf } from './hash';
import { watchRecord } from './watched-records';

/** One person's one form at one business. */
export type FormKey = Pick<FormRecordRow, 'businessId' | 'personId' | 'formId'>;

export const latestRecord = ({ db }: Work, key: FormKey): Promise<FormRecordRow | undefined> =>
  db
    .selectFrom('formRecords')
    .selectAll()
    .where((eb) => eb.and(key))
    .orderBy('position', 'desc')
    .limit(1)
    .executeTakeFirst();

/** Throws rather than show a record that is not the one that was made. */
export function contentOf({ sealer }: Work, row: FormRecordRow): RecordContent {
  const content = sealer.open(row.content);
  if (content.id !== row.id || hashOf(content) !== row.hash) {
    throw new Error(`The form record ${row.id} does not match its hash.`);
  }
  return content;
}

/** As the latest form that asked has them. It is empty for none, and null if no form has asked. */
export async function allergiesOf(work: Work, businessId: string, personId: string): Promise<string | null> {
  const rows = await work.db
    .selectFrom('formRecords')
    .selectAll()
    .where((eb) => eb.and({ businessId, personId }))
    .orderBy('createdAt', 'desc')
    .orderBy('id', 'desc')
    .execute();
  for (const row of rows) {
    const { answers, signing } = contentOf(work, row);
    const { allergies } = answers;
    if (signing && typeof allergies === 'object' && 'yes' in allergies)
      return allergies.yes ? (allergies.details ?? null) : '';
  }
  return null;
}

export async function addRecord(
  work: Work,
  content: RecordContent,
  position: number,
): Promise<FormRecordSummary> {
  const { db, sealer } = work;
  const { id, business, patient, form, screening, account, createdAt, timeZone } = content;
  const summary = { id, formId: form.id, title: form.title, patient, screening, createdAt };
  const staffRoles = content.signing ? form.staffParts.map(({ role }) => role) : [];
  await insertRows(db, 'formRecords', {
    id,
    position,
    createdAt,
    businessId: business.code,
    clientId: account.id,
    personId: patient.id,
    formId: form.id,
    summary: sealer.seal({
      ...summary,
      staffRoles,
      version: form.version,
      date: dateAt(createdAt, timeZone),
    }),
    content: sealer.seal(content),
    hash: hashOf(content),
  });
  await watchRecord(work, id);
  return summary;
}
