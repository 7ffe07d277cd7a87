import type texts from '../../../../locales/en/desk-programs.json';
import { deskText } from '../desk-text';

export const useText = deskText<typeof texts>('programs');
