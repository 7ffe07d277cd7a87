import type texts from '../../../locales/en/file-preview.json';
import { defineText } from '../../runtime/text';

export const useText = defineText<typeof texts>(
  'file-preview',
  (language) => import(`../../../locales/${language}/file-preview.json`),
);
