import type texts from '../../../../locales/en/desk-programs.json';
import { defineText } from '../../../runtime/text';

export const useText = defineText<typeof texts>(
  'desk-programs',
  (language) => import(`../../../../locales/${language}/desk-programs.json`),
);
