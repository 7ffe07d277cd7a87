import * as v from 'valibot';
import type { Answers } from './answers';
import { bmiOf } from './body-size';
import { questionsIn, type ResolvedForm, type Rule, ruleOutcomes } from './resolved-form';
import { holds, visibleQuestions } from './visibility';

export const screening = v.object({
  outcome: v.picklist(['eligible', 'consultationAdvised', 'notEligible']),
  /** Every rule that applies, the gravest first. */
  findings: v.array(v.object({ id: v.string(), outcome: v.picklist(ruleOutcomes), reason: v.string() })),
});

export type Screening = v.InferOutput<typeof screening>;

/** A rule, with the date, figure or choice that tripped it. A Yes or a tick has nothing to add. */
function markOf({ id, when }: Rule, answers: Answers): string {
  const answer = answers[when.question];
  if (typeof answer !== 'object') return `${id} ${String(answer).trim()}`;
  return 'weightUnit' in answer ? `${id} ${bmiOf(answer)}` : id;
}

/**
 * An unanswered question trips no rule, so the result is final only once `checkAnswers` finds no fault.
 * An answer whose mark is among the `lifted` no longer rules the treatment out, but is still flagged.
 */
export function screen(
  form: Pick<ResolvedForm, 'sections' | 'rules'>,
  answers: Answers,
  today: string,
  lifted: readonly string[] = [],
): Screening {
  const shown = visibleQuestions(form, answers, today);
  const findings = form.rules
    .filter(({ when }) => holds(when, shown, answers, today))
    .map((rule) => {
      const isLifted = rule.outcome === 'notEligible' && lifted.includes(markOf(rule, answers));
      return { id: rule.id, outcome: isLifted ? 'consultationAdvised' : rule.outcome, reason: rule.reason };
    })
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
  /** Tells this answer from any other that trips the same rule. */
  mark: string;
  rule: Rule;
  date: string | undefined;
}

export function causesIn(
  form: Pick<ResolvedForm, 'sections' | 'rules'>,
  answers: Answers,
  { findings }: Screening,
): Cause[] {
  return form.rules
    .filter(
      ({ id, outcome }) =>
        outcome === 'notEligible' && findings.some((each) => each.id === id && each.outcome === outcome),
    )
    .map((rule) => {
      const answer = answers[rule.when.question];
      const isDate = questionsIn(form).some(({ id, kind }) => id === rule.when.question && kind === 'date');
      const date = isDate && typeof answer === 'string' ? answer.trim() : undefined;
      return { key: date ? `${rule.id} ${date}` : rule.id, mark: markOf(rule, answers), rule, date };
    });
}
