import { isDeepStrictEqual } from 'node:util';
import type { submitForm } from '../../../contract/forms';
import { dateAt } from '../../../domain/availability/wall-clock';
import { detailsIn } from '../../../domain/forms/prefill';
import { MINUTE } from '../../../domain/time';
import type { RecordContent } from '../../db/form-tables';
import type { Handler } from '../../http/endpoint';
import { newId } from '../../ids';
import { countTry } from '../../rate-limits';
import { refuse } from '../../refusal';
import { inTransaction } from '../../transaction';
import { requireGoodStanding } from '../sign-in/clients';
import { dropDraft, writeDraft } from './drafts';
import { warnStaff } from './eligibility';
import { hashOf } from './hash';
import { judge } from './judge';
import { formOf } from './library';
import { patientOf, remember } from './patients';
import { addRecord, contentOf, latestRecord } from './records';

/** A double click, or a retry after the reply was lost. */
const repeats = (earlier: RecordContent, later: RecordContent) =>
  later.createdAt - earlier.createdAt < 10 * MINUTE &&
  hashOf(earlier.form) === hashOf(later.form) &&
  isDeepStrictEqual([earlier.answers, earlier.signing], [later.answers, later.signing]);

export const submit: Handler<typeof submitForm> = async (request, scope) => {
  const { business, client, headers, remoteAddress } = scope;
  requireGoodStanding(scope);
  const form = formOf(business, request.formId, request.language);
  if (hashOf(form) !== request.edition) refuse('form.changed');
  await countTry(scope, 'formsSubmitted', client.id);

  return inTransaction(scope, { client: client.id }, async (work) => {
    const createdAt = work.now();
    const patient = await patientOf(work, client, request.personId);
    const key = { businessId: business.code, personId: patient.id, formId: form.id };
    const latest = await latestRecord(work, key);
    const earlier = latest && contentOf(work, latest);
    const content: RecordContent = {
      id: newId(),
      business: { code: business.code, name: business.name },
      patient: { id: patient.id, name: patient.name },
      form,
      ...judge(form, patient, request, dateAt(createdAt, business.timeZone)),
      account: {
        id: client.id,
        email: client.email,
        address: remoteAddress,
        browser: headers.get('User-Agent')?.slice(0, 300) ?? '',
      },
      createdAt,
      timeZone: business.timeZone,
      replaces: earlier
        ? { id: earlier.id, outcome: earlier.screening.outcome, createdAt: earlier.createdAt }
        : null,
    };
    if (earlier && repeats(earlier, content)) return work.sealer.open(latest.summary);

    const summary = await addRecord(work, content, latest ? latest.position + 1 : 0);
    if (content.signing) {
      await remember(work, patient.id, detailsIn(form, content.answers));
      await dropDraft(work, key);
    } else {
      // One slip of the finger should not cost the other answers.
      await writeDraft(work, key, content.answers);
      await warnStaff({ ...scope, ...work }, key);
    }
    return summary;
  });
};
