import type texts from '../../../../locales/en/desk-reports.json';
import { deskText } from '../desk-text';

export const useText = deskText<typeof texts>('reports');
