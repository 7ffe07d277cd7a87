import * as contract from '../../../contract/forms';
import { dateAt } from '../../../domain/availability/wall-clock';
import { cleanAnswers } from '../../../domain/forms/check-answers';
import { answersToReview, prefilledAnswers, stillOffered } from '../../../domain/forms/prefill';
import { MEDICAL_CONSENT } from '../../../domain/forms/standing';
import { type Scope, serving } from '../../platform/api/endpoint';
import { patientOf } from '../clients/patients';
import { readDraft } from './drafts';
import { hashOf } from './hash';
import { exclusionNotice, liftedAnswers, readHistory } from './history';
import { formOf } from './library';
import { contentOf, latestRecord } from './records';
import { saveDraft, submit } from './submit';

const todayOf = ({ now, business }: Scope) => dateAt(now(), business.timeZone);

export const formHandlers = serving(contract, {
  getForm({ formId, language }, scope) {
    const form = formOf(scope.business, formId, language);
    return { form, edition: hashOf(form), today: todayOf(scope) };
  },

  async startForm({ formId, personId }, scope) {
    const form = formOf(scope.business, formId);
    const { known, ...patient } = await patientOf(scope, scope.client, personId);
    const key = { businessId: scope.business.code, personId: patient.id, formId };
    const [draft, latest] = [await readDraft(scope, key), await latestRecord(scope, key)];
    const today = todayOf(scope);

    // A medical history is brought up to date. A treatment's questions are answered afresh each time.
    const history = latest && formId === MEDICAL_CONSENT ? contentOf(scope, latest).answers : {};
    const fresh = { ...answersToReview(form, history), ...prefilledAnswers(form, known, today) };
    const onRecord = await readHistory(scope, key.businessId, [patient.id]);
    return {
      patient,
      answers: cleanAnswers(form, stillOffered(form, draft?.answers ?? fresh), today),
      draftSavedAt: draft?.savedAt ?? null,
      exclusion: exclusionNotice(onRecord, patient.id, formId),
      lifted: liftedAnswers(onRecord, patient.id, formId, scope.now()),
      latest: latest ? scope.sealer.open(latest.summary) : null,
    };
  },

  saveFormDraft: saveDraft,

  submitForm: submit,
});
