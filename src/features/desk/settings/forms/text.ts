import type texts from '../../../../../locales/en/desk-forms.json';
import { defineText } from '../../../../runtime/text';

export const useText = defineText<typeof texts>(
  'desk-forms',
  (language) => import(`../../../../../locales/${language}/desk-forms.json`),
);
