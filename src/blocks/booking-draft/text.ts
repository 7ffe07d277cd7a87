import type texts from '../../../locales/en/visit.json';
import { defineText } from '../../runtime/text';

export const useText = defineText<typeof texts>(
  'visit',
  (language) => import(`../../../locales/${language}/visit.json`),
);
