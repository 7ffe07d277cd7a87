import type { Answers } from '../../../domain/forms/answers';
import { asAnswered, noteForm } from '../../../domain/forms/treatment-note';
import { findRow } from '../../clinic/rows/rows';
import { fileNote, headingOf } from '../../office/charts/treatment-notes/sign';
import type { Work } from '../../platform/context/context';
import type { BookingRow } from '../../platform/db/booking-tables';
import { newId } from '../../platform/ids';
import { fromJson } from '../../platform/json';
import { translator } from '../../platform/translations';

/** Signs an infusion note as the visit's provider would have, if they have a sign-in. */
export async function seedSampleNote(work: Work, booking: BookingRow, answers: Answers): Promise<void> {
  const author = await findRow(work.db, 'staff', { providerId: booking.providerId });
  if (!author) return;
  const { id, name, email, roles } = author;
  const filed = { bookingId: booking.id, personId: booking.clientId, amends: null };
  const say = translator('en', 'note-templates');
  const form = noteForm('infusion', answers, { language: 'en', say, visitDate: booking.localDate });
  await fileNote(work, booking.businessId, filed, {
    id: newId(),
    ...(await headingOf(work, booking, filed, '')),
    templateId: 'infusion',
    form: asAnswered(form, answers),
    answers,
    photos: [],
    signature: { method: 'typed', name },
    signer: { id, name, email, roles: fromJson(roles), address: '127.0.0.1' },
    createdAt: booking.endsAt,
  });
}
