import type texts from '../../../locales/en/series.json';
import { defineText } from '../../runtime/text';

export const useText = defineText<typeof texts>(
  'series',
  (language) => import(`../../../locales/${language}/series.json`),
);
