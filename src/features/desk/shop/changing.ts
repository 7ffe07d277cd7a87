import { listGiftCards } from '../../../contract/desk/gift-cards';
import { priceForClient } from '../../../contract/desk/phone-booking';
import { getDeskPurchases } from '../../../contract/desk/shop';
import { outdating } from '../../../runtime/use-query';

export const changingPurchases = outdating({
  shown: [getDeskPurchases],
  elsewhere: [listGiftCards, priceForClient],
});
