import { createShell } from './shell';
import type { ViewModule } from './view';

/** Each tag, and the app that it shows. */
const tags = {
  'wellness-booking': 'client',
  'wellness-appointments': 'client',
  'wellness-consultation': 'client',
  'wellness-rsvp': 'client',
  'wellness-form': 'client',
  'wellness-state-picker': 'picker',
} as const;

export type AppName = (typeof tags)[keyof typeof tags];

/** Defines the tags that are not defined yet, since a page may include the script twice. */
export function defineTags(
  defaultApi: string,
  loadApp: (app: AppName, element: HTMLElement) => Promise<ViewModule>,
): void {
  for (const [tag, app] of Object.entries(tags)) {
    if (customElements.get(tag)) continue;
    const Shell = createShell(defaultApi, (element) => loadApp(app, element));
    customElements.define(tag, Shell);
  }
}
