import type texts from '../../../locales/en/appointments.json';
import { defineText } from '../../runtime/text';

export const useText = defineText<typeof texts>(
  'appointments',
  (language) => import(`../../../locales/${language}/appointments.json`),
);
