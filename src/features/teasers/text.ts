import type texts from '../../../locales/en/teasers.json';
import { defineText } from '../../runtime/text';

export const useText = defineText<typeof texts>(
  'teasers',
  (language) => import(`../../../locales/${language}/teasers.json`),
);
