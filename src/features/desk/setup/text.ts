import type texts from '../../../../locales/en/desk-setup.json';
import { defineText } from '../../../runtime/text';

export const useSetupText = defineText<typeof texts>(
  'desk-setup',
  (language) => import(`../../../../locales/${language}/desk-setup.json`),
);
