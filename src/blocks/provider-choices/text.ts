import type texts from '../../../locales/en/provider-choices.json';
import { defineText } from '../../runtime/text';

export const useText = defineText<typeof texts>(
  'provider-choices',
  (language) => import(`../../../locales/${language}/provider-choices.json`),
);
