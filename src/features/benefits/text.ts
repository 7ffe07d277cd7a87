import type texts from '../../../locales/en/benefits.json';
import { defineText } from '../../runtime/text';

export const useText = defineText<typeof texts>(
  'benefits',
  (language) => import(`../../../locales/${language}/benefits.json`),
);
