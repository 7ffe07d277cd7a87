import type texts from '../../../../../locales/en/desk-staff.json';
import { defineText } from '../../../../runtime/text';

export const useStaffText = defineText<typeof texts>(
  'desk-staff',
  (language) => import(`../../../../../locales/${language}/desk-staff.json`),
);
