import * as v from 'valibot';
import type { Answers } from './answers';
import { questionsIn, type ResolvedForm, type Rule, ruleOutcomes } from './resolved-form';
import { holds, visibleQuestions } from './visibility';

export const screening = v.object({
  outcome: v.picklist(['eligible', 'consultationAdvised', 'notEligible']),
  /** Every rule that applies, the gravest first. */
  findings: v.array(v.object({ id: v.string(), outcome: v.picklist(ruleOutcomes), reason: v.string() })),
});

export type Screening = v.InferOutput<typeof screening>;

/** An unanswered question trips no rule, so the result is final only once `checkAnswers` finds no fault. */
export function screen(
  form: Pick<ResolvedForm, 'sections' | 'rules'>,
  answers: Answers,
  today: string,
): Screening {
  const shown = visibleQuestions(form, answers, today);
  const findings = form.rules
    .filter(({ when }) => holds(when, shown, answers, today))
    .map(({ id, outcome, reason }) => ({ id, outcome, reason }))
    .sort((a, b) => ruleOutcomes.indexOf(a.outcome) - ruleOutcomes.indexOf(b.outcome));

  const gravest = findings[0]?.outcome ?? 'advice';
  if (gravest === 'advice') return { outcome: 'eligible', findings };
  // A dose that is advised would read as an offer beside a refusal.
  const refused = gravest === 'notEligible';
  return { outcome: gravest, findings: findings.filter(({ outcome }) => !refused || outcome !== 'advice') };
}

/** An answer that rules the treatment out. The same rule on another date is another cause, as it ends later. */
export interface Cause {
  key: string;
  rule: Rule;
  date: string | undefined;
}

export function causesIn(
  form: Pick<ResolvedForm, 'sections' | 'rules'>,
  answers: Answers,
  { findings }: Screening,
): Cause[] {
  return form.rules
    .filter(({ id, outcome }) => outcome === 'notEligible' && findings.some((each) => each.id === id))
    .map((rule) => {
      const answer = answers[rule.when.question];
      const isDate = questionsIn(form).some(({ id, kind }) => id === rule.when.question && kind === 'date');
      const date = isDate && typeof answer === 'string' ? answer.trim() : undefined;
      return { key: date ? `${rule.id} ${date}` : rule.id, rule, date };
    });
}
