import type texts from '../../../../locales/en/desk-bill.json';
import { defineText } from '../../../runtime/text';

export const useBillText = defineText<typeof texts>(
  'desk-bill',
  (language) => import(`../../../../locales/${language}/desk-bill.json`),
);
