import type texts from '../../../locales/en/form-screens.json';
import { defineText } from '../../runtime/text';

export const useText = defineText<typeof texts>(
  'form-screens',
  (language) => import(`../../../locales/${language}/form-screens.json`),
);
