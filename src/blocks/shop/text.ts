import type texts from '../../../locales/en/shop.json';
import { defineText } from '../../runtime/text';

export const useShopText = defineText<typeof texts>(
  'shop',
  (language) => import(`../../../locales/${language}/shop.json`),
);
