import type texts from '../../../locales/en/forms-to-sign.json';
import { defineText } from '../../runtime/text';

export const useText = defineText<typeof texts>(
  'forms-to-sign',
  (language) => import(`../../../locales/${language}/forms-to-sign.json`),
);
