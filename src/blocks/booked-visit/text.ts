import type texts from '../../../locales/en/booked.json';
import { defineText } from '../../runtime/text';

export const useText = defineText<typeof texts>(
  'booked',
  (language) => import(`../../../locales/${language}/booked.json`),
);
