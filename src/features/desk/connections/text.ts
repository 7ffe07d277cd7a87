import type texts from '../../../../locales/en/desk-connections.json';
import { deskText } from '../desk-text';

export const useConnectionText = deskText<typeof texts>('connections');
