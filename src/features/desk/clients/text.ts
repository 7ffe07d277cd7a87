import type texts from '../../../../locales/en/desk-clients.json';
import { deskText } from '../desk-text';

export const useClientText = deskText<typeof texts>('clients');
