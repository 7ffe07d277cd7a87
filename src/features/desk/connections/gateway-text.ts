import type texts from '../../../../locales/en/desk-stripe.json';
import { deskText } from '../desk-text';

export const useGatewayText = deskText<typeof texts>('stripe');
