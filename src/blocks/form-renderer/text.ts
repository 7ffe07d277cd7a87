import type texts from '../../../locales/en/form-renderer.json';
import { defineText } from '../../runtime/text';

export const useText = defineText<typeof texts>(
  'form-renderer',
  (language) => import(`../../../locales/${language}/form-renderer.json`),
);
