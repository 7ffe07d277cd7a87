import type texts from '../../../../../locales/en/desk-mail.json';
import { defineText } from '../../../../runtime/text';

export const useText = defineText<typeof texts>(
  'desk-mail',
  (language) => import(`../../../../../locales/${language}/desk-mail.json`),
);
