import type { RequestOf } from '../../../contract/call';
import type { submitForm } from '../../../contract/forms';
import { checkAnswers, cleanAnswers, type Fault } from '../../../domain/forms/check-answers';
import { birthDateIn } from '../../../domain/forms/prefill';
import type { ResolvedForm } from '../../../domain/forms/resolved-form';
import { screen } from '../../../domain/forms/screening';
import { isBlankSignature } from '../../../domain/forms/signature';
import { whoMaySign } from '../../../domain/forms/signer';
import type { RecordContent } from '../../db/form-tables';
import { Refusal, refuse } from '../../refusal';
import type { Patient } from './patients';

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

/** What may go on record of a submitted form, or a refusal that says why nothing can. */
export function judge(
  form: ResolvedForm,
  patient: Patient,
  request: Request,
  today: string,
): Pick<RecordContent, 'answers' | 'screening' | 'signing'> {
  const { answers: given, faults } = checkAnswers(form, request.answers, today);
  // A Yes that still lacks its details rules someone out, but a date that cannot be true does not.
  const unsound = faults.filter(({ code }) => code !== 'detailsRequired' && code !== 'otherRequired');
  const sound = Object.entries(given).filter(([id]) => !unsound.some(({ question }) => question === id));
  const answers = cleanAnswers(form, Object.fromEntries(sound), today);

  const birthDate = birthDateIn(form, answers) ?? patient.birthDate;
  if (patient.birthDate && birthDate !== patient.birthDate) refuse('form.birthDate');

  const screening = screen(form, answers, today);
  if (screening.outcome === 'notEligible') return { answers, screening, signing: null };

  refuseFaults(faults);
  // Only a business's own form can leave the birth date unasked.
  const role = birthDate ? whoMaySign(form, birthDate, today) : 'client';
  return { answers, screening, signing: signingOf(request, role) };
}
