import type { FormRecordSummary } from '../../../contract/form-records';
import type { Work } from '../../platform/context/context';
import type { PartContent } from '../../platform/db/desk-tables';
import { hashOf } from './hash';

export interface SignedPart {
  content: PartContent;
  hash: string;
}

/** The witness's and physician's parts of these records. Throws rather than show one that was altered. */
export async function signedParts({ db, sealer }: Work, recordIds: string[]): Promise<SignedPart[]> {
  if (recordIds.length === 0) return [];
  const rows = await db
    .selectFrom('formParts')
    .selectAll()
    .where('recordId', 'in', recordIds)
    .orderBy('role', 'desc')
    .execute();
  return rows.map(({ recordId, content: sealed, hash }) => {
    const content = sealer.open(sealed);
    if (content.record.id !== recordId || hashOf(content) !== hash) {
      throw new Error(`A part of the form record ${recordId} does not match its hash.`);
    }
    return { content, hash };
  });
}

/** A physician's finding of not eligible counts as the screening's would. */
export function outcomeOf({ screening }: FormRecordSummary, parts: SignedPart[]) {
  const isRuledOut = parts.some(
    ({ content }) => content.role === 'physician' && content.answers.eligibility === 'notEligible',
  );
  return isRuledOut ? 'notEligible' : screening.outcome;
}
