import type texts from '../../../../locales/en/desk-waitlist.json';
import { deskText } from '../desk-text';

export const useText = deskText<typeof texts>('waitlist');
