import type texts from '../../../locales/en/text-choice.json';
import { defineText } from '../../runtime/text';

export const useText = defineText<typeof texts>(
  'text-choice',
  (language) => import(`../../../locales/${language}/text-choice.json`),
);
