import type texts from '../../../../locales/en/desk-waitlist.json';
import { defineText } from '../../../runtime/text';

export const useText = defineText<typeof texts>(
  'desk-waitlist',
  (language) => import(`../../../../locales/${language}/desk-waitlist.json`),
);
