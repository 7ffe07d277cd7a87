import type { Source } from '../contract/sources';
import type { EventDetails } from './public-types';

/** Fires an event at the host page. False means that a listener cancelled it. */
export function emit<Name extends keyof EventDetails>(
  element: HTMLElement,
  name: Name,
  detail: EventDetails[Name],
): boolean {
  const cancelable = name === 'wellness-state-selected' || name === 'wellness-selected';
  return element.dispatchEvent(new CustomEvent(name, { detail, bubbles: true, composed: true, cancelable }));
}

/** The page that the client sees. For an isolated element, that is not the one that the app runs in. */
export interface Page {
  address(): URL;
  /** Changes the address without leaving, and without adding to the history. */
  rewrite(url: string | URL): void;
  leave(url: string | URL, how?: 'assign' | 'replace'): void;
  /** Where the visitor came from, for a page whose document is out of reach. Nothing until it has said. */
  source?(): Source | undefined;
  /** Fires `wellness-state-selected`. False means that a listener cancelled it. */
  selectState(detail: EventDetails['wellness-state-selected']): Promise<boolean>;
}

export const pageAround = (element: HTMLElement): Page => ({
  address: () => new URL(location.href),
  rewrite: (url) => history.replaceState(history.state, '', url),
  leave: (url, how = 'assign') => location[how](url),
  selectState: async (detail) => emit(element, 'wellness-state-selected', detail),
});
