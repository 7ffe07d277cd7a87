import type texts from '../../../../locales/en/desk-calendar.json';
import { deskText } from '../desk-text';

export const useCalendarText = deskText<typeof texts>('calendar');
