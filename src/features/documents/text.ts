import type texts from '../../../locales/en/documents.json';
import { defineText } from '../../runtime/text';

export const useText = defineText<typeof texts>(
  'documents',
  (language) => import(`../../../locales/${language}/documents.json`),
);
