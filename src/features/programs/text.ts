import type texts from '../../../locales/en/programs.json';
import { defineText } from '../../runtime/text';

export const useText = defineText<typeof texts>(
  'programs',
  (language) => import(`../../../locales/${language}/programs.json`),
);
