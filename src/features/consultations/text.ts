import type texts from '../../../locales/en/consultations.json';
import { defineText } from '../../runtime/text';

export const useText = defineText<typeof texts>(
  'consultations',
  (language) => import(`../../../locales/${language}/consultations.json`),
);
