import type texts from '../../../locales/en/bill.json';
import { defineText } from '../../runtime/text';

export const useText = defineText<typeof texts>(
  'bill',
  (language) => import(`../../../locales/${language}/bill.json`),
);
