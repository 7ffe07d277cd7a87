import type texts from '../../../../locales/en/desk-checks.json';
import { defineText } from '../../../runtime/text';

export const useCheckText = defineText<typeof texts>(
  'desk-checks',
  (language) => import(`../../../../locales/${language}/desk-checks.json`),
);
