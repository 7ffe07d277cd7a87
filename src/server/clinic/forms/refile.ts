import type { Work } from '../../platform/context/context';
import { updateRows } from '../rows/rows';

/**
 * Files one client's forms under another, who by then has been noted as `mergedInto`. What was signed stays as it is,
 * hash and all. Each form's records fall into the order of their dates, so that the latest is in force.
 */
export async function refileForms({ db, sealer, now }: Work, fromId: string, intoId: string): Promise<void> {
  const rows = await db
    .selectFrom('formRecords')
    .select(['id', 'personId', 'position', 'summary'])
    .where('clientId', 'in', [fromId, intoId])
    .where('personId', 'in', [fromId, intoId])
    .orderBy('createdAt')
    .orderBy('id')
    .execute();
  // Past every place that is taken, so that no two records ever hold the same one.
  let position = Math.max(0, ...rows.map((row) => row.position));
  for (const { id, personId, ...row } of rows) {
    const summary = sealer.open(row.summary);
    if (personId === fromId) {
      summary.patient.id = intoId;
      summary.merged = { from: summary.merged?.from ?? fromId, at: now() };
    }
    await updateRows(
      db,
      'formRecords',
      { id },
      { clientId: intoId, personId: intoId, position: ++position, summary: sealer.seal(summary) },
    );
  }
  await updateRows(db, 'formRecords', { clientId: fromId }, { clientId: intoId });

  const completions = await db
    .selectFrom('completedForms')
    .selectAll()
    .where('bookingId', 'in', db.selectFrom('bookings').select('id').where('clientId', '=', fromId))
    .execute();
  for (const { bookingId, forms } of completions) {
    if (!forms) continue;
    const theirs = sealer
      .open(forms)
      .map((form) => (form.personId === fromId ? { ...form, personId: intoId } : form));
    await updateRows(db, 'completedForms', { bookingId }, { forms: sealer.seal(theirs) });
  }
}
