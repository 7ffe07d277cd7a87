import type { ReactNode } from 'react';
import type { Draft } from '../../runtime/draft';
import type { Selection } from './selection';

export const stepNames = [
  'kind',
  'facility',
  'address',
  'services',
  'time',
  'sign-in',
  'people',
  'consent',
  'checkout',
] as const;

export type StepName = (typeof stepNames)[number];

export interface Step {
  name: StepName;
  /** Nothing that it asks for is missing. */
  done: boolean;
}

/** What the flow gives each step's screen. */
export interface StepProps {
  readonly onBack: (() => void) | undefined;
  onNext(): void;
  /** The price so far, for a step that changes it. */
  readonly total?: ReactNode;
}

/** The steps of this booking, in order. One with nothing to decide is left out. */
export function stepsOf(draft: Draft, selection: Selection, signedIn: boolean): Step[] {
  const { kinds, offersVirtual, kind, facilities, facility, address } = selection;
  const { lines, asksWho, attendees, checksForms, visit } = selection;
  const places = lines.reduce((sum, { quantity }) => sum + quantity, 0);
  const steps: Record<StepName, [needed: boolean, done: unknown]> = {
    kind: [kinds.length > 1 || offersVirtual, kind && (draft.kind || !offersVirtual)],
    facility: [kind !== 'mobile' && facilities.length > 1, facility],
    address: [kind === 'mobile', address],
    services: [true, visit],
    time: [true, draft.start],
    'sign-in': [!signedIn, false],
    people: [asksWho, attendees.length === places],
    consent: [checksForms, false],
    checkout: [true, false],
  };
  return stepNames.filter((name) => steps[name][0]).map((name) => ({ name, done: !!steps[name][1] }));
}

/** Where a step leads. Once there is a time, nothing that has been answered is asked again. */
export function stepAfter(step: StepName): StepName {
  const place = stepNames.indexOf(step);
  return place < stepNames.indexOf('time') ? (stepNames[place + 1] ?? step) : 'checkout';
}

/**
 * The step to show when `wanted` is asked for: that one or, if it is left out, the next. It is never
 * beyond the first step with something missing, which is also where a booking resumes.
 */
export function stepToShow(steps: readonly Step[], wanted: string | undefined): StepName {
  const place = (name: string | undefined) => (stepNames as readonly unknown[]).indexOf(name);
  const reached = (step: Step) => place(wanted) >= 0 && place(step.name) >= place(wanted);
  return steps.find((step) => !step.done || reached(step))?.name ?? 'checkout';
}
