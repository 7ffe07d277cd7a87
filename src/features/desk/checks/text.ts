import type texts from '../../../../locales/en/desk-checks.json';
import { deskText } from '../desk-text';

export const useCheckText = deskText<typeof texts>('checks');
