import type texts from '../../../locales/en/address.json';
import { defineText } from '../../runtime/text';

export const useText = defineText<typeof texts>(
  'address',
  (language) => import(`../../../locales/${language}/address.json`),
);
