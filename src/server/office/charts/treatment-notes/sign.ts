import { createHash } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import type { RequestOf } from '../../../../contract/call';
import type { signTreatmentNote } from '../../../../contract/desk/treatment-notes';
import { checkAnswers } from '../../../../domain/forms/check-answers';
import { isBlankSignature } from '../../../../domain/forms/signature';
import { asAnswered, noteForm, type TemplateId } from '../../../../domain/forms/treatment-note';
import { audit } from '../../../clinic/audit/audit';
import { hashOf } from '../../../clinic/forms/hash';
import { refuseFaults } from '../../../clinic/forms/judge';
import { deleteRows, insertRows, updateRows } from '../../../clinic/rows/rows';
import { attendeesOf } from '../../../offerings/visits/records';
import type { DeskScope } from '../../../platform/api/endpoint';
import type { Work } from '../../../platform/context/context';
import { inTransaction } from '../../../platform/context/context';
import type { BookingRow } from '../../../platform/db/booking-tables';
import type { NoteContent, TreatmentDraftRow } from '../../../platform/db/treatment-tables';
import { refuse, refuseField } from '../../../platform/refusal';
import { translator } from '../../../platform/translations';
import { openNote, ownDrafts, signedRow } from './access';
import { visitOnNote } from './records';

/** Whose note a draft is, and of which visit. An addendum's are its note's. */
export async function headingOf(
  work: Work,
  booking: BookingRow,
  draft: Pick<TreatmentDraftRow, 'amends' | 'personId'>,
  name: string,
) {
  const amended = draft.amends ? await signedRow(work, draft.amends) : undefined;
  if (amended) {
    const { patient, visit } = work.sealer.open(amended.content);
    return { patient, visit, amends: { id: amended.id, hash: amended.hash } };
  }
  const seat = (await attendeesOf(work, booking.id)).find(({ personId }) => personId === draft.personId);
  return { patient: seat?.name ?? name, visit: visitOnNote(booking, seat), amends: null };
}

export function requireFitting({ amends }: Pick<TreatmentDraftRow, 'amends'>, templateId: TemplateId): void {
  if ((templateId === 'addendum') !== (amends !== null)) refuseField('templateId', 'field.invalid');
}

async function photosOf({ db, sealer }: Work, draftId: string): Promise<NoteContent['photos']> {
  const rows = await db
    .selectFrom('treatmentPhotos')
    .selectAll()
    .where('draftId', '=', draftId)
    .orderBy('id')
    .execute();
  return rows.map(({ id, content }) => ({
    id,
    sha256: createHash('sha256')
      .update(sealer.openBytes(Buffer.from(content)))
      .digest('hex'),
  }));
}

export async function signNote(
  request: RequestOf<typeof signTreatmentNote>,
  scope: DeskScope,
): Promise<void> {
  const { staff, business, sealer } = scope;
  const { noteId: id, templateId, language, signature } = request;
  const { row, booking, details } = await openNote(scope, request);
  requireFitting(row, templateId);
  const say = translator(language, 'note-templates');
  const form = noteForm(templateId, request.answers, { language, say, visitDate: booking.localDate });
  const { answers, faults } = checkAnswers(form, request.answers, booking.localDate);
  refuseFaults(faults);
  if (isBlankSignature(signature)) refuse('form.unsigned');

  await inTransaction(scope, { client: booking.clientId }, async (work) => {
    const { db } = work;
    const draft = await ownDrafts({ ...scope, db })
      .where('id', '=', id)
      .executeTakeFirst();
    if (!draft) {
      const signed = sealer.open(((await signedRow(work, id)) ?? refuse('request.notFound')).content);
      // A double click, or a retry after the reply was lost.
      if (signed.signer.id === staff.id && isDeepStrictEqual(signed.answers, answers)) return;
      refuse('desk.noteSigned');
    }
    const photos = await photosOf(work, id);
    if (
      photos
        .map((photo) => photo.id)
        .sort()
        .join() !== request.photoIds.toSorted().join()
    )
      refuse('desk.photosChanged');

    const content: NoteContent = {
      id,
      ...(await headingOf(work, booking, draft, sealer.open(draft.content).patient)),
      templateId,
      form: asAnswered(form, answers),
      answers,
      photos,
      signature,
      signer: {
        id: staff.id,
        name: staff.name,
        email: staff.email,
        roles: staff.roles,
        address: scope.remoteAddress,
      },
      createdAt: work.now(),
    };
    await fileNote(work, business.code, draft, content);
    await updateRows(db, 'treatmentPhotos', { draftId: id }, { draftId: null, noteId: id });
    await deleteRows(db, 'treatmentDrafts', { id });
    await audit({ ...scope, ...work }, draft.amends ? 'signedAddendum' : 'signedTreatmentNote', details);
  });
}

export async function fileNote(
  { db, sealer }: Work,
  businessId: string,
  { bookingId, personId }: Pick<TreatmentDraftRow, 'bookingId' | 'personId'>,
  content: NoteContent,
): Promise<void> {
  const { id, amends, createdAt } = content;
  await insertRows(db, 'treatmentNotes', {
    id,
    businessId,
    bookingId,
    personId,
    amends: amends?.id ?? null,
    content: sealer.seal(content),
    hash: hashOf(content),
    createdAt,
  });
}
