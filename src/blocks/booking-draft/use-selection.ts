import { useLocation } from 'wouter';
import { paths } from '../../contract/paths';
import { useClientId, useHost, useWidget, useWidgetState, useWidgetStore } from '../../runtime/context';
import type { Draft, Entries } from '../../runtime/draft';
import { changeDraft, changeEntries, type WidgetStore } from '../../runtime/store';
import { selectionOf } from './selection';
import type { StepName } from './steps';
import { stepsOf, stepToShow } from './steps';

/** Changes what is booked or where. The time was found for the visit as it was, and so goes. */
export const changeVisit = (store: WidgetStore, change: Partial<Draft>) =>
  changeDraft(store, { start: undefined, ...change });

/** The booking in the making, and the ways to change it. */
export function useSelection() {
  const store = useWidgetStore();
  const { draft, entries } = useWidgetState((state) => state);
  return {
    ...selectionOf(useWidget(), draft, entries),
    draft,
    entries,
    choose: (change: Partial<Draft>) => changeDraft(store, change),
    changeVisit: (change: Partial<Draft>) => changeVisit(store, change),
    enter: (change: Entries) => changeEntries(store, change),
  };
}

export function useGoToStep() {
  const [, navigate] = useLocation();
  const { code } = useHost();
  return (step: StepName) => navigate(`${paths.business(code)}/${step}`);
}

/** The booking's steps, and the one to show when `wanted` is asked for. */
export function useSteps(wanted: string | undefined) {
  const selection = useSelection();
  const steps = stepsOf(selection.draft, selection, !!useClientId());
  const step = stepToShow(steps, wanted);
  return { steps, step, place: steps.findIndex(({ name }) => name === step) };
}
