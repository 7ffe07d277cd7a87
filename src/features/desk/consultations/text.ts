import type texts from '../../../../locales/en/desk-consultations.json';
import { defineText } from '../../../runtime/text';

export const useText = defineText<typeof texts>(
  'desk-consultations',
  (language) => import(`../../../../locales/${language}/desk-consultations.json`),
);
