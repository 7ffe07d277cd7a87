import type texts from '../../../../locales/en/desk-consultations.json';
import { deskText } from '../desk-text';

export const useText = deskText<typeof texts>('consultations');
