import type texts from '../../../locales/en/virtual.json';
import { defineText } from '../../runtime/text';

export const useText = defineText<typeof texts>(
  'virtual',
  (language) => import(`../../../locales/${language}/virtual.json`),
);
