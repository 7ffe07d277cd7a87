import type texts from '../../../../locales/en/desk-settings.json';
import type findings from '../../../../locales/en/findings.json';
import { defineText } from '../../../runtime/text';

export const useText = defineText<typeof texts>(
  'desk-settings',
  (language) => import(`../../../../locales/${language}/desk-settings.json`),
);

export const useFindingText = defineText<typeof findings>(
  'findings',
  (language) => import(`../../../../locales/${language}/findings.json`),
);
