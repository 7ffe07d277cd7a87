import type texts from '../../../locales/en/video.json';
import { defineText } from '../../runtime/text';

export const useText = defineText<typeof texts>(
  'video',
  (language) => import(`../../../locales/${language}/video.json`),
);
