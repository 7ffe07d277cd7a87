import { isDeepStrictEqual } from 'node:util';
import type { saveFormDraft, submitForm } from '../../../contract/forms';
import { dateAt } from '../../../domain/availability/wall-clock';
import type { Business } from '../../../domain/catalog/business-file';
import type { Answers } from '../../../domain/forms/answers';
import { cleanAnswers } from '../../../domain/forms/check-answers';
import { detailsIn } from '../../../domain/forms/prefill';
import type { ResolvedForm } from '../../../domain/forms/resolved-form';
import { causesIn } from '../../../domain/forms/screening';
import { MINUTE } from '../../../domain/time';
import type { ClientScope, Handler } from '../../platform/api/endpoint';
import { countTry } from '../../platform/api/rate-limits';
import type { Work } from '../../platform/context/context';
import { inTransaction } from '../../platform/context/context';
import { raise } from '../../platform/context/events';
import type { RecordContent } from '../../platform/db/form-tables';
import type { ClientRow } from '../../platform/db/tables';
import { newId } from '../../platform/ids';
import { refuse } from '../../platform/refusal';
import { requireGoodStanding } from '../clients/clients';
import { type Patient, patientOf, remember } from '../clients/patients';
import { dropDraft, dropLapsedDrafts, writeDraft } from './drafts';
import { hashOf } from './hash';
import { exclusionNotice, liftedAnswers, readHistory } from './history';
import { judge, screenAnswers, type Verdict } from './judge';
import { formOf } from './library';
import { addRecord, contentOf, latestRecord } from './records';

/** Who is filling in which form, for whom and from where. */
interface Filling {
  business: Business;
  client: ClientRow;
  patient: Patient;
  form: ResolvedForm;
  from: { address: string; browser: string };
}

async function fillingOf(scope: ClientScope, form: ResolvedForm, personId?: string): Promise<Filling> {
  const { business, client, remoteAddress, headers } = scope;
  const from = { address: remoteAddress, browser: headers.get('User-Agent')?.slice(0, 300) ?? '' };
  return { business, client, form, from, patient: await patientOf(scope, client, personId) };
}

const keyOf = ({ business, patient, form }: Filling) => ({
  businessId: business.code,
  personId: patient.id,
  formId: form.id,
});

const liftedFor = async (work: Work, { business, patient, form }: Filling) =>
  liftedAnswers(await readHistory(work, business.code, [patient.id]), patient.id, form.id, work.now());

/** Whether these answers rule the treatment out for a reason that does not stand on record already. */
async function bringsNewCause(work: Work, { business, patient, form }: Filling, verdict: Verdict) {
  const causes = causesIn(form, verdict.answers, verdict.screening);
  if (causes.length === 0) return false;
  const known = exclusionNotice(await readHistory(work, business.code, [patient.id]), patient.id, form.id);
  return causes.some(({ key }) => !known?.causes.includes(key));
}

/** Hold the client's lock. */
async function putOnRecord(work: Work, filling: Filling, verdict: Verdict) {
  const { business, client, patient, form, from } = filling;
  const latest = await latestRecord(work, keyOf(filling));
  const earlier = latest && contentOf(work, latest);
  const content: RecordContent = {
    id: newId(),
    business: { code: business.code, name: business.name },
    patient: { id: patient.id, name: patient.name },
    form,
    ...verdict,
    account: { id: client.id, email: client.email, ...from },
    createdAt: work.now(),
    timeZone: business.timeZone,
    replaces: earlier
      ? { id: earlier.id, outcome: earlier.screening.outcome, createdAt: earlier.createdAt }
      : null,
  };
  return addRecord(work, content, latest ? latest.position + 1 : 0);
}

/** Makes an unsigned record of answers that newly rule the treatment out, and says if it did. Hold the client's lock. */
export async function recordIfRuledOut(work: Work, filling: Filling, given: Answers): Promise<boolean> {
  const { business, patient, form } = filling;
  const today = dateAt(work.now(), business.timeZone);
  const { answers, screening } = screenAnswers(form, patient, given, today, await liftedFor(work, filling));
  const verdict = { answers, screening, signing: null };
  if (!(await bringsNewCause(work, filling, verdict))) return false;
  await putOnRecord(work, filling, verdict);
  return true;
}

/** An answer that rules a treatment out counts as soon as it arrives, whatever becomes of the form. */
function keepDraft(scope: ClientScope, form: ResolvedForm, personId: string | undefined, given: Answers) {
  const { business, client } = scope;
  return inTransaction(scope, { client: client.id }, async (work) => {
    const inside = { ...scope, ...work };
    const filling = await fillingOf(inside, form, personId);
    if (await recordIfRuledOut(work, filling, given)) {
      await countTry(work, 'formsSubmitted', client.id);
      await raise(inside, inside.business, 'patient.ruledOut', { ...keyOf(filling), client: inside.client });
    }
    return writeDraft(work, keyOf(filling), cleanAnswers(form, given, dateAt(work.now(), business.timeZone)));
  });
}

export const saveDraft: Handler<typeof saveFormDraft> = async (request, scope) => {
  const form = formOf(scope.business, request.formId, request.language ?? scope.client.language);
  await dropLapsedDrafts(scope);
  return { savedAt: await keepDraft(scope, form, request.personId, request.answers) };
};

/** A double click, or a retry after the reply was lost. */
const repeats = (earlier: RecordContent, form: ResolvedForm, { answers, signing }: Verdict, now: number) =>
  now - earlier.createdAt < 10 * MINUTE &&
  hashOf(earlier.form) === hashOf(form) &&
  isDeepStrictEqual([earlier.answers, earlier.signing], [answers, signing]);

export const submit: Handler<typeof submitForm> = async (request, scope) => {
  const { business, client } = scope;
  requireGoodStanding(scope);
  const form = formOf(business, request.formId, request.language);
  if (hashOf(form) !== request.edition) {
    await keepDraft(scope, form, request.personId, request.answers);
    refuse('form.changed');
  }
  await countTry(scope, 'formsSubmitted', client.id);

  return inTransaction(scope, { client: client.id }, async (work) => {
    const inside = { ...scope, ...work };
    const filling = await fillingOf(inside, form, request.personId);
    const key = keyOf(filling);
    const today = dateAt(work.now(), business.timeZone);
    const verdict = judge(form, filling.patient, request, today, await liftedFor(work, filling));
    const isNews = await bringsNewCause(work, filling, verdict);
    const latest = await latestRecord(work, key);
    if (latest && !isNews && repeats(contentOf(work, latest), form, verdict, work.now()))
      return work.sealer.open(latest.summary);

    const summary = await putOnRecord(work, filling, verdict);
    if (verdict.signing) {
      await remember(work, key.personId, detailsIn(form, verdict.answers));
      await dropDraft(work, key);
    } else {
      // One slip of the finger should not cost the other answers.
      await writeDraft(work, key, verdict.answers);
    }
    if (isNews) await raise(inside, inside.business, 'patient.ruledOut', { ...key, client: inside.client });
    return summary;
  });
};
