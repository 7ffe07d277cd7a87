import { createContext, use } from 'react';

/** What the parts in this folder need from the app around them. */
export interface Stage {
  words(key: 'back' | 'cancel' | 'close' | 'loading' | 'optional' | 'problem' | 'scrollToTop'): string;
  /** Where dialogs are put: inside the theme, but outside any form. They wait while there is none. */
  layer: HTMLElement | null;
  /** A screen has appeared. One with no name is a dead end, not a step. */
  onScreen(heading: HTMLElement, name?: string): void;
}

export const StageContext = createContext<Stage>({
  words: () => '',
  layer: null,
  onScreen() {},
});

export const useStage = () => use(StageContext);
