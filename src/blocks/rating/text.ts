import type texts from '../../../locales/en/rating.json';
import { defineText } from '../../runtime/text';

export const useText = defineText<typeof texts>(
  'rating',
  (language) => import(`../../../locales/${language}/rating.json`),
);
