import type { Work } from '../../context';
import type { RecordSummary } from '../../db/form-tables';
import { outcomeOf, type SignedPart, signedParts } from './parts';
import type { FormKey } from './records';

/**
 * The latest of one person's records of one form, which are given newest first, and where it leaves them.
 * A physician's finding of not eligible outlasts a new signing, until a physician signs a later record.
 */
export function inForce(records: RecordSummary[], parts: SignedPart[]) {
  const [latest] = records;
  if (!latest) return undefined;
  const partOf = (id: string, role: string) =>
    parts.find(({ content }) => content.record.id === id && content.role === role);

  const { staffRoles = [] } = latest;
  // Nobody could lift it from a record that has no part for a physician.
  const [review] = staffRoles.includes('physician')
    ? records.flatMap(({ id }) => partOf(id, 'physician') ?? [])
    : [];
  const outcome = outcomeOf(latest, review ? [review] : []);
  const finding = outcome === 'notEligible' ? review?.content : undefined;
  return {
    ...latest,
    outcome,
    ruling: finding ? { recordId: finding.record.id, by: finding.signer.name, at: finding.createdAt } : null,
    partsToSign: staffRoles.filter((role) => !partOf(latest.id, role)),
  };
}

export type RecordInForce = NonNullable<ReturnType<typeof inForce>>;

/** With `upTo`, as if the record at that position were the latest. */
export async function readInForce(work: Work, key: FormKey, upTo?: number) {
  const { businessId, personId, formId } = key;
  let query = work.db
    .selectFrom('formRecords')
    .select('summary')
    .where((eb) => eb.and({ businessId, personId, formId }))
    .orderBy('position', 'desc');
  if (upTo !== undefined) query = query.where('position', '<=', upTo);
  const records = (await query.execute()).map(({ summary }) => work.sealer.open(summary));
  const recordIds = records.map(({ id }) => id);
  return inForce(records, await signedParts(work, recordIds));
}
