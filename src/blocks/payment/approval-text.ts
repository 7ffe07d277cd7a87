import type texts from '../../../locales/en/approval.json';
import { defineText } from '../../runtime/text';

export const useApprovalText = defineText<typeof texts>(
  'approval',
  (language) => import(`../../../locales/${language}/approval.json`),
);
