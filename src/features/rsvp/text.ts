import type texts from '../../../locales/en/rsvp.json';
import { defineText } from '../../runtime/text';

export const useText = defineText<typeof texts>(
  'rsvp',
  (language) => import(`../../../locales/${language}/rsvp.json`),
);
