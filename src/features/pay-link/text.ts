import type texts from '../../../locales/en/pay-link.json';
import { defineText } from '../../runtime/text';

export const useText = defineText<typeof texts>(
  'pay-link',
  (language) => import(`../../../locales/${language}/pay-link.json`),
);
