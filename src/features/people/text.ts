import type texts from '../../../locales/en/people.json';
import { defineText } from '../../runtime/text';

export const useText = defineText<typeof texts>(
  'people',
  (language) => import(`../../../locales/${language}/people.json`),
);
