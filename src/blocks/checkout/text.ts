import type texts from '../../../locales/en/checkout.json';
import { defineText } from '../../runtime/text';

export const useText = defineText<typeof texts>(
  'checkout',
  (language) => import(`../../../locales/${language}/checkout.json`),
);
