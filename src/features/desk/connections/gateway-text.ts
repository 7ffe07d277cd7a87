import type texts from '../../../../locales/en/desk-stripe.json';
import { defineText } from '../../../runtime/text';

export const useGatewayText = defineText<typeof texts>(
  'desk-stripe',
  (language) => import(`../../../../locales/${language}/desk-stripe.json`),
);
