import type { Answers } from '../../../domain/forms/answers';
import { DAY } from '../../../domain/time';
import type { Work } from '../../platform/context/context';
import { deleteRows, upsertRow } from '../rows/rows';
import type { FormKey } from './records';

/** Older answers about someone's health should be asked again, not resumed. */
const DRAFT_LIFE = 30 * DAY;

export async function readDraft({ db, now, sealer }: Work, key: FormKey) {
  const draft = await db
    .selectFrom('formDrafts')
    .select(['answers', 'savedAt'])
    .where((eb) => eb.and(key))
    .where('savedAt', '>', now() - DRAFT_LIFE)
    .executeTakeFirst();
  return draft && { answers: sealer.open(draft.answers), savedAt: draft.savedAt };
}

/** Screen the answers first: one that rules a treatment out belongs on a record too. */
export async function writeDraft({ db, now, sealer }: Work, key: FormKey, answers: Answers): Promise<number> {
  const draft = { answers: sealer.seal(answers), savedAt: now(), isScreened: 1 as const };
  await upsertRow(db, 'formDrafts', key, draft);
  return draft.savedAt;
}

export async function dropDraft({ db }: Work, key: FormKey): Promise<void> {
  await deleteRows(db, 'formDrafts', key);
}

export async function dropLapsedDrafts({ db, now }: Work): Promise<void> {
  await db
    .deleteFrom('formDrafts')
    .where('savedAt', '<=', now() - DRAFT_LIFE)
    .execute();
}
