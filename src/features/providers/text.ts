import type texts from '../../../locales/en/providers.json';
import { defineText } from '../../runtime/text';

export const useText = defineText<typeof texts>(
  'providers',
  (language) => import(`../../../locales/${language}/providers.json`),
);
