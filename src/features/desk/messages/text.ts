import type texts from '../../../../locales/en/desk-messages.json';
import { defineText } from '../../../runtime/text';

export const useMessageText = defineText<typeof texts>(
  'desk-messages',
  (language) => import(`../../../../locales/${language}/desk-messages.json`),
);
