import { useLocation } from 'wouter';
import { paths } from '../../contract/paths';
import { useHost, useWidget, useWidgetState, useWidgetStore } from '../../runtime/context';
import { changeDraft, changeEntries, type Draft, type Entries, type WidgetStore } from '../../runtime/store';
import { selectionOf } from './selection';
import type { StepName } from './steps';

/** A time and a provider were found for one visit. They say nothing about another. */
const unscheduled: Partial<Draft> = { providerId: undefined, soleProvider: undefined, start: undefined };

/** Changes what is booked or where. */
export const changeVisit = (store: WidgetStore, change: Partial<Draft>) =>
  changeDraft(store, { ...unscheduled, ...change });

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
