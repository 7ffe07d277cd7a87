import type texts from '../../../../locales/en/desk-reports.json';
import { defineText } from '../../../runtime/text';

export const useText = defineText<typeof texts>(
  'desk-reports',
  (language) => import(`../../../../locales/${language}/desk-reports.json`),
);
