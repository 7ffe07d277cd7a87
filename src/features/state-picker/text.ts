import type texts from '../../../locales/en/state-picker.json';
import { defineText } from '../../runtime/text';

export const useText = defineText<typeof texts>(
  'state-picker',
  (language) => import(`../../../locales/${language}/state-picker.json`),
);
