import type texts from '../../../locales/en/prices.json';
import { defineText } from '../../runtime/text';

/** Estimates, deposits and cards on file. */
export const usePricesText = defineText<typeof texts>(
  'prices',
  (language) => import(`../../../locales/${language}/prices.json`),
);
