import type texts from '../../../locales/en/payment.json';
import { defineText } from '../../runtime/text';

export const useText = defineText<typeof texts>(
  'payment',
  (language) => import(`../../../locales/${language}/payment.json`),
);
