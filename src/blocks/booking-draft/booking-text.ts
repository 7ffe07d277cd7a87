import type texts from '../../../locales/en/booking.json';
import { defineText } from '../../runtime/text';

export const useText = defineText<typeof texts>(
  'booking',
  (language) => import(`../../../locales/${language}/booking.json`),
);
