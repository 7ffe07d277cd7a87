import type texts from '../../../locales/en/packages.json';
import { defineText } from '../../runtime/text';

export const usePackageText = defineText<typeof texts>(
  'packages',
  (language) => import(`../../../locales/${language}/packages.json`),
);
