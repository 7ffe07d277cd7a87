import type texts from '../../../locales/en/client-tasks.json';
import { defineText } from '../../runtime/text';

export const useText = defineText<typeof texts>(
  'client-tasks',
  (language) => import(`../../../locales/${language}/client-tasks.json`),
);
