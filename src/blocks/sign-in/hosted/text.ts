import type texts from '../../../../locales/en/hosted-sign-in.json';
import { defineText } from '../../../runtime/text';

export const useText = defineText<typeof texts>(
  'hosted-sign-in',
  (language) => import(`../../../../locales/${language}/hosted-sign-in.json`),
);
