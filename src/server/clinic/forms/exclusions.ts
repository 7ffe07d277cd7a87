import { lapseOf } from '../../../domain/forms/exclusions';
import { birthDateIn } from '../../../domain/forms/prefill';
import { type Cause, causesIn } from '../../../domain/forms/screening';
import type { Work } from '../../platform/context/context';
import type { PartContent } from '../../platform/db/desk-tables';
import type { FormRecordRow, Lift, RecordContent } from '../../platform/db/form-tables';
import type { Identity } from '../clients/identity';
import type { SignedPart } from './parts';
import { contentOf } from './records';

/**
 * A Not eligible result: a record's screening, or a physician's part of one. It is worked out from the records,
 * which never change, so nothing that is signed later can hide it.
 */
export interface Exclusion {
  /** The record's, or the part's. */
  id: string;
  recordId: string;
  formId: string;
  title: string;
  patient: Identity;
  at: number;
  reasons: string[];
  /** Each answer that rules the treatment out. None for a physician's finding. */
  causes: Cause[];
  physician: string | null;
  lapsesAt: number | null;
  lift: Lift | null;
  stands: boolean;
}

const notesOf = ({ answers: { physicianNotes } }: PartContent) =>
  typeof physicianNotes === 'string' ? physicianNotes : '';

/** The row says whose it is now, which after a merge is not whom the content names. */
function patientIn(
  row: FormRecordRow,
  { patient, form, answers }: RecordContent,
  people: Identity[],
): Identity {
  const { names = [], birthDates = [] } = people.find(({ id }) => id === row.personId) ?? {};
  const stated = birthDateIn(form, answers);
  return {
    id: row.personId,
    clientId: row.clientId,
    names: [patient.name, ...names],
    birthDates: stated ? [...birthDates, stated] : birthDates,
  };
}

interface Evidence {
  /** Every record of these people, and every physician's part of those. */
  records: Pick<FormRecordRow, 'id' | 'personId' | 'formId' | 'position' | 'summary'>[];
  parts: SignedPart[];
  people: Identity[];
}

/** The exclusions that these records hold, newest first, whether or not they still stand. */
export async function exclusionsIn(
  work: Work,
  recordIds: string[],
  { records, parts, people }: Evidence,
): Promise<Exclusion[]> {
  const { db, sealer } = work;
  const rows = await db.selectFrom('formRecords').selectAll().where('id', 'in', recordIds).execute();
  const lifts = await db.selectFrom('formLifts').selectAll().where('recordId', 'in', recordIds).execute();
  const reviewOf = (id: string) =>
    parts.find(({ content }) => content.record.id === id && content.role === 'physician')?.content;

  /** A physician who signed for a client's other record, before the two were merged, never saw the finding. */
  function couldSee(review: PartContent, ...pair: Evidence['records']): boolean {
    const [one, other] = pair.map(({ summary }) => sealer.open(summary).merged);
    return one?.from === other?.from || review.createdAt > Math.max(one?.at ?? 0, other?.at ?? 0);
  }

  /** A physician who signs a later record of the form as eligible lifts an earlier physician's finding. */
  function overruling(row: FormRecordRow): Lift | null {
    const { personId, formId, position } = row;
    const review = records
      .filter((each) => each.personId === personId && each.formId === formId && each.position > position)
      .map((later) => {
        const signed = reviewOf(later.id);
        return signed && couldSee(signed, row, later) ? signed : undefined;
      })
      .findLast((each) => each && each.answers.eligibility !== 'notEligible');
    if (!review) return null;
    const { id, name } = review.signer;
    return { reason: notesOf(review), by: { id, name }, at: review.createdAt };
  }

  function exclusionOf(row: FormRecordRow): Exclusion {
    const content = contentOf(work, row);
    const { form, answers, screening } = content;
    const review = reviewOf(row.id);
    const id = review?.id ?? row.id;
    const causes = causesIn(form, answers, screening);
    const sealed = lifts.find(({ exclusionId }) => exclusionId === id)?.content;
    const lift = sealed ? sealer.open(sealed) : review ? overruling(row) : null;
    const lapsesAt = lapseOf(content);
    return {
      id,
      lift,
      lapsesAt,
      recordId: row.id,
      formId: form.id,
      title: form.title,
      patient: patientIn(row, content, people),
      at: review?.createdAt ?? row.createdAt,
      reasons: review
        ? [notesOf(review)].filter(Boolean)
        : [...new Set(causes.map(({ rule }) => rule.reason))],
      causes,
      physician: review?.signer.name ?? null,
      stands: !lift && work.now() < (lapsesAt ?? Infinity),
    };
  }
  return rows.sort((a, b) => b.createdAt - a.createdAt || b.position - a.position).map(exclusionOf);
}

/** When the last of these lapses. Null if one of them needs a clinician. */
export function lastLapse(exclusions: Exclusion[]): number | null {
  const last = Math.max(...exclusions.map(({ lapsesAt }) => lapsesAt ?? Infinity));
  return Number.isFinite(last) ? last : null;
}
