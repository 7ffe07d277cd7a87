import type texts from '../../../../locales/en/desk-support.json';
import { deskText } from '../desk-text';

export const useText = deskText<typeof texts>('support');
