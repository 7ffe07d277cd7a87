import type texts from '../../../../../locales/en/desk-history.json';
import { defineText } from '../../../../runtime/text';

export const useHistoryText = defineText<typeof texts>(
  'desk-history',
  (language) => import(`../../../../../locales/${language}/desk-history.json`),
);
