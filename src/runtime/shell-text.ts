import type texts from '../../locales/en/shell.json';
import { defineText } from './text';

/** The frame's wording, and the words that every feature shares. */
export const useShellText = defineText<typeof texts>(
  'shell',
  (language) => import(`../../locales/${language}/shell.json`),
);
