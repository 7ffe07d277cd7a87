import type { RequestOf } from '../../../contract/call';
import type { submitForm } from '../../../contract/forms';
import type { Answers } from '../../../domain/forms/answers';
import {
  checkAnswers,
  cleanAnswers,
  type Fault,
  unsoundQuestions,
} from '../../../domain/forms/check-answers';
import { birthDateIn } from '../../../domain/forms/prefill';
import { questionsIn, type ResolvedForm } from '../../../domain/forms/resolved-form';
import { screen } from '../../../domain/forms/screening';
import { isBlankSignature } from '../../../domain/forms/signature';
import { whoMaySign } from '../../../domain/forms/signer';
import type { RecordContent } from '../../platform/db/form-tables';
import { Refusal, refuse } from '../../platform/refusal';
import type { Patient } from '../clients/patients';

type Request = RequestOf<typeof submitForm>;

function signingOf(request: Request, role: ReturnType<typeof whoMaySign>): RecordContent['signing'] {
  const { signer, signature, agreesToSignElectronically } = request;
  if (role === 'nobody') refuse('form.tooYoung');
  if (role !== signer.role) refuse(role === 'guardian' ? 'form.guardianNeeded' : 'form.adultSigns');
  if (!signature || isBlankSignature(signature)) refuse('form.unsigned');
  if (!agreesToSignElectronically) refuse('form.electronicConsent');
  return { signer, signature, agreesToSignElectronically };
}

export function refuseFaults(faults: Fault[]): void {
  const fields = faults.map(({ question, code }) => ({
    field: `answers.${question}`,
    message: `answer.${code}`,
  }));
  if (fields.length > 0) throw new Refusal('request.invalid', fields);
}

export type Verdict = Pick<RecordContent, 'answers' | 'screening' | 'signing'>;

/** Screens as much of a form as can be believed, finished or not. */
export function screenAnswers(
  form: ResolvedForm,
  patient: Patient,
  typed: Answers,
  today: string,
  lifted: string[],
) {
  const { answers: given, faults } = checkAnswers(form, typed, today);
  const unsound = unsoundQuestions(faults);
  const soundOf = () =>
    cleanAnswers(
      form,
      Object.fromEntries(Object.entries(given).filter(([id]) => !unsound.includes(id))),
      today,
    );

  const birthDate = birthDateIn(form, soundOf()) ?? patient.birthDate;
  const isOtherBirthDate = !!patient.birthDate && birthDate !== patient.birthDate;
  if (isOtherBirthDate)
    unsound.push(...questionsIn(form).flatMap(({ id, prefill }) => (prefill === 'birthDate' ? id : [])));

  const answers = soundOf();
  return { answers, faults, birthDate, isOtherBirthDate, screening: screen(form, answers, today, lifted) };
}

/** What may go on record of a submitted form, or a refusal that says why nothing can. */
export function judge(
  form: ResolvedForm,
  patient: Patient,
  request: Request,
  today: string,
  lifted: string[],
): Verdict {
  const { answers, faults, birthDate, isOtherBirthDate, screening } = screenAnswers(
    form,
    patient,
    request.answers,
    today,
    lifted,
  );
  if (screening.outcome === 'notEligible') return { answers, screening, signing: null };

  if (isOtherBirthDate) refuse('form.birthDate');
  refuseFaults(faults);
  // Only a business's own form can leave the birth date unasked.
  const role = birthDate ? whoMaySign(form, birthDate, today) : 'client';
  return { answers, screening, signing: signingOf(request, role) };
}
