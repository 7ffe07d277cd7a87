import type { Widget } from '../../contract/widget';
import type { Draft } from '../../runtime/store';
import type { Selection } from './selection';

export const stepNames = [
  'kind',
  'facility',
  'address',
  'services',
  'provider',
  'time',
  'note',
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
}

/** The steps of this booking, in order. One with nothing to decide is left out. */
export function stepsOf(widget: Widget, draft: Draft, selection: Selection, signedIn: boolean): Step[] {
  const { kind, facility, address, lines, providerId, asksWho, attendees, checksForms, visit } = selection;
  const places = lines.reduce((sum, { quantity }) => sum + quantity, 0);
  const steps: Record<StepName, [needed: boolean, done: unknown]> = {
    kind: [widget.kinds.length > 1 || widget.hasVirtual, kind && (draft.kind || !widget.hasVirtual)],
    facility: [kind !== 'mobile' && widget.facilities.length > 1, facility],
    address: [kind === 'mobile', address],
    services: [true, visit],
    provider: [!widget.provider && !draft.soleProvider, providerId !== undefined],
    time: [true, draft.start],
    note: [true, true],
    'sign-in': [!signedIn, false],
    people: [asksWho, attendees.length === places],
    consent: [checksForms, false],
    checkout: [true, false],
  };
  return stepNames.filter((name) => steps[name][0]).map((name) => ({ name, done: !!steps[name][1] }));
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
