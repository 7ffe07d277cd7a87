import type texts from '../../../locales/en/booking-later.json';
import { defineText } from '../../runtime/text';

/** The booking's texts that its first screen does not need. */
export const useText = defineText<typeof texts>(
  'booking-later',
  (language) => import(`../../../locales/${language}/booking-later.json`),
);
