import type texts from '../../../../locales/en/desk-clients.json';
import { defineText } from '../../../runtime/text';

export const useClientText = defineText<typeof texts>(
  'desk-clients',
  (language) => import(`../../../../locales/${language}/desk-clients.json`),
);
