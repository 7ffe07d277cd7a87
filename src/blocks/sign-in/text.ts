import type texts from '../../../locales/en/sign-in.json';
import { defineText } from '../../runtime/text';

export const useText = defineText<typeof texts>(
  'sign-in',
  (language) => import(`../../../locales/${language}/sign-in.json`),
);
