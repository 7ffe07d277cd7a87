import type texts from '../../../../locales/en/desk-shop.json';
import { deskText } from '../desk-text';

export const useDeskShopText = deskText<typeof texts>('shop');
