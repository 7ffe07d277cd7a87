import type texts from '../../../../../locales/en/desk-api.json';
import { defineText } from '../../../../runtime/text';

export const useApiText = defineText<typeof texts>(
  'desk-api',
  (language) => import(`../../../../../locales/${language}/desk-api.json`),
);
