import type texts from '../../../../locales/en/desk-messages.json';
import { deskText } from '../desk-text';

export const useMessageText = deskText<typeof texts>('messages');
