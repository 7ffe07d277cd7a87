import type texts from '../../../../locales/en/desk-calendar.json';
import { defineText } from '../../../runtime/text';

export const useCalendarText = defineText<typeof texts>(
  'desk-calendar',
  (language) => import(`../../../../locales/${language}/desk-calendar.json`),
);
