import type texts from '../../../locales/en/desk.json';
import { defineText } from '../../runtime/text';

export const useText = defineText<typeof texts>(
  'desk',
  (language) => import(`../../../locales/${language}/desk.json`),
);
