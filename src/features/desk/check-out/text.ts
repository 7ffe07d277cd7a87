import type texts from '../../../../locales/en/desk-bill.json';
import { deskText } from '../desk-text';

export const useBillText = deskText<typeof texts>('bill');
