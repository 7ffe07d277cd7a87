import type texts from '../../../../locales/en/desk-shop.json';
import { defineText } from '../../../runtime/text';

export const useDeskShopText = defineText<typeof texts>(
  'desk-shop',
  (language) => import(`../../../../locales/${language}/desk-shop.json`),
);
