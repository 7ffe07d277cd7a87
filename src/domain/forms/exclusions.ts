// An exclusion is a Not eligible result, which stops a treatment until it is lifted or lapses.
import { wallClock } from '../availability/wall-clock';
import { DAY, dayOf, HOUR } from '../time';
import type { Answers } from './answers';
import { builtInForm } from './library/built-in-forms';
import type { ResolvedForm, Rule } from './resolved-form';
import { type Cause, causesIn, type Screening } from './screening';

/** The built-in forms that screen for one treatment, whichever of them a service names. */
const treatments = [
  ['nadInformedConsent', 'dripbar/nadInformedConsent', 'nadIntakeForm'],
  ['informedConsentForNeurotoxin', 'neurotoxinInjectablesIntake', 'questionnaireForNeurotoxinInjections'],
  ['dermalFillerConsent', 'fillerMedicalHistory'],
  [
    'weightLossAssessment',
    'semaglutideInformedConsent',
    'informedconsentformforphytmedspa',
    'weightlossquestionnaireforphytmedspa',
    'semaglutidescreeningtool',
  ],
];

export const formsOfTreatment = (formId: string): string[] =>
  treatments.find((formIds) => formIds.includes(formId)) ?? [formId];

/** The built-in rules whose question names a span of time and takes a Yes, and so has no date to count from. */
const spans: Record<string, number> = { recentNsaids: 6 * HOUR, newScars: 184 * DAY };

/** The first day on which a rule about this date no longer holds, if it ever stops holding. */
function firstClearDay({ withinDays, below, atMost }: Rule['when'], date: string): number {
  const [year = 0, month = 1, day] = date.split('-').map(Number);
  const birthday = (age: number) => Date.UTC(year + age, month - 1, day) / DAY;
  return Math.min(
    withinDays === undefined ? Infinity : dayOf(date) + Math.floor(withinDays) + 1,
    below === undefined ? Infinity : birthday(Math.ceil(below)),
    atMost === undefined ? Infinity : birthday(Math.floor(atMost) + 1),
  );
}

interface Screened {
  form: ResolvedForm;
  answers: Answers;
  screening: Screening;
  createdAt: number;
  timeZone: string;
}

/** When the last of a record's reasons passes. Null if time alone does not end them all. */
export function lapseOf({ form, answers, screening, createdAt, timeZone }: Screened): number | null {
  function endOf({ rule, date }: Cause): number {
    if (!date) return createdAt + ((builtInForm(form.id) && spans[rule.id]) ?? Infinity);
    const day = firstClearDay(rule.when, date);
    return day === Infinity ? day : wallClock(timeZone).instantAt(day);
  }
  const end = Math.max(...causesIn(form, answers, screening).map(endOf));
  return Number.isFinite(end) ? end : null;
}
