import type { Widget } from '../src/contract/widget';
import { createShell } from './shell';
import type { ViewModule } from './view';

/** Each tag, and the app that it shows. */
const tags = {
  'wellness-booking': 'client',
  'wellness-appointments': 'client',
  'wellness-consultation': 'client',
  'wellness-shop': 'client',
  'wellness-rsvp': 'client',
  'wellness-form': 'client',
  'wellness-state-picker': 'picker',
  'wellness-services': 'teasers',
  'wellness-next-available': 'teasers',
} as const;

export type AppName = (typeof tags)[keyof typeof tags];

/** An app, or one of the layers that an attribute puts around it or in its place. */
export type ViewName = AppName | 'hash' | 'popup' | 'frame';

export interface ViewSource {
  defaultApi: string;
  load(name: ViewName, element: HTMLElement): Promise<ViewModule>;
  /** Whether there is a newer version than the element's. If so, `load` gives that one from now on. */
  isOutdated?(element: HTMLElement): Promise<boolean>;
  /** The markup that this call would bring, if it came with the script. */
  carried?(url: string): Widget['markup'];
}

/** Defines the tags that are not defined yet, since a page may include the script twice. */
export function defineTags(source: ViewSource): void {
  for (const [tag, app] of Object.entries(tags)) {
    if (!customElements.get(tag)) customElements.define(tag, createShell(app, source));
  }
}
