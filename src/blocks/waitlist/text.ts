import type texts from '../../../locales/en/waitlist.json';
import { defineText } from '../../runtime/text';

export const useText = defineText<typeof texts>(
  'waitlist',
  (language) => import(`../../../locales/${language}/waitlist.json`),
);
