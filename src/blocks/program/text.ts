import type texts from '../../../locales/en/program-facts.json';
import { defineText } from '../../runtime/text';

export const useText = defineText<typeof texts>(
  'program-facts',
  (language) => import(`../../../locales/${language}/program-facts.json`),
);
