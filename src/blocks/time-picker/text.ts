import type texts from '../../../locales/en/time-picker.json';
import { defineText } from '../../runtime/text';

export const useText = defineText<typeof texts>(
  'time-picker',
  (language) => import(`../../../locales/${language}/time-picker.json`),
);
