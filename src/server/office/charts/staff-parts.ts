import { isDeepStrictEqual } from 'node:util';
import type { RequestOf } from '../../../contract/call';
import type { ChartRecord, signStaffPart } from '../../../contract/desk/charts';
import { dateAt } from '../../../domain/availability/wall-clock';
import { checkAnswers } from '../../../domain/forms/check-answers';
import type { StaffRole } from '../../../domain/forms/resolved-form';
import { isBlankSignature } from '../../../domain/forms/signature';
import { may } from '../../../domain/permissions';
import { type AuditDetails, audit } from '../../clinic/audit/audit';
import { notesOf } from '../../clinic/clients/notes';
import { hashOf } from '../../clinic/forms/hash';
import { refuseFaults } from '../../clinic/forms/judge';
import { signedParts } from '../../clinic/forms/parts';
import { recordView } from '../../clinic/forms/record-handlers';
import { contentOf } from '../../clinic/forms/records';
import { watchRecord } from '../../clinic/forms/watched-records';
import { insertRows } from '../../clinic/rows/rows';
import type { DeskScope, Staff } from '../../platform/api/endpoint';
import { inTransaction } from '../../platform/context/context';
import type { PartContent } from '../../platform/db/desk-tables';
import type { FormRecordRow, RecordContent } from '../../platform/db/form-tables';
import { newId } from '../../platform/ids';
import { refuse } from '../../platform/refusal';

/** There is nothing to witness or countersign unless the client signed. */
const partsOf = ({ form, signing }: Pick<RecordContent, 'form'> & { signing: object | null }) =>
  signing ? form.staffParts : [];

export async function chartRecordOf(scope: DeskScope, row: FormRecordRow): Promise<ChartRecord> {
  const record = await recordView(scope, row);
  const signed = await signedParts(scope, [row.id]);
  const parts = partsOf(record).map(({ role }) => {
    const part = signed.find(({ content }) => content.role === role);
    if (!part) return { role, canSign: maySignAs(scope.staff, role), signed: null };
    const { signer, createdAt, answers, signature } = part.content;
    return {
      role,
      canSign: false,
      signed: { by: signer.name, at: createdAt, answers, signature, hash: part.hash },
    };
  });
  const clientNotes = await notesOf(scope, scope.business.code, [row.clientId]);
  return { record, parts, clientNotes, today: dateAt(scope.now(), scope.business.timeZone) };
}

const substanceOf = ({ signer, answers, signature }: PartContent) => [signer.id, answers, signature];

export async function signPart(
  scope: DeskScope,
  row: FormRecordRow,
  request: RequestOf<typeof signStaffPart>,
  details: AuditDetails,
) {
  const { staff, business, sealer, now } = scope;
  const { role, signature } = request;
  const part =
    partsOf(contentOf(scope, row)).find((each) => each.role === role) ?? refuse('request.notFound');
  if (!maySignAs(staff, role)) refuse('desk.forbidden');
  const { answers, faults } = checkAnswers(part, request.answers, dateAt(now(), business.timeZone));
  refuseFaults(faults);
  if (isBlankSignature(signature)) refuse('form.unsigned');

  const content: PartContent = {
    id: newId(),
    record: { id: row.id, hash: row.hash },
    role,
    answers,
    signature,
    signer: { id: staff.id, name: staff.name, email: staff.email, address: scope.remoteAddress },
    createdAt: now(),
  };
  await inTransaction(scope, { client: row.clientId }, async (work) => {
    const earlier = (await signedParts(work, [row.id])).find((each) => each.content.role === role);
    // A double click, or a retry after the reply was lost.
    if (earlier && isDeepStrictEqual(substanceOf(earlier.content), substanceOf(content))) return;
    if (earlier) refuse('desk.partSigned');
    await insertRows(work.db, 'formParts', {
      recordId: row.id,
      role,
      content: sealer.seal(content),
      hash: hashOf(content),
    });
    await watchRecord(work, row.id);
    await audit({ ...scope, ...work }, 'signedForm', details);
  });
}

export const maySignAs = (staff: Staff, role: StaffRole): boolean =>
  may(staff, role === 'physician' ? 'records.countersign' : 'records.read');
