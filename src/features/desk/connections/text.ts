import type texts from '../../../../locales/en/desk-connections.json';
import { defineText } from '../../../runtime/text';

export const useConnectionText = defineText<typeof texts>(
  'desk-connections',
  (language) => import(`../../../../locales/${language}/desk-connections.json`),
);
