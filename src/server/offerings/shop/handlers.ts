import * as contract from '../../../contract/shop';
import { dateAt } from '../../../domain/availability/wall-clock';
import type { Language } from '../../../domain/language';
import { requireGoodStanding } from '../../clinic/clients/clients';
import { networkDigest, requireProvenEmail } from '../../clinic/payments/purchase-limits';
import { receiptFile } from '../../clinic/sales/receipt';
import { type ClientScope, serving } from '../../platform/api/endpoint';
import { refuse, refuseField } from '../../platform/refusal';
import { digestOf } from '../../platform/tokens';
import { buy, giftItem, type Item, packageItem } from './buy';
import { resendGiftCard } from './gifts';
import { requireWithinLimits } from './limits';
import { giftCardOfferOf, listedPackages, packageOfferOf } from './offers';
import { findPurchase, readPurchase } from './records';
import { purchasesOf, purchaseView } from './views';

async function buyOnline(
  scope: ClientScope & { idempotencyKey: string },
  { cardId, language }: { cardId: string; language: Language },
  item: () => Item,
) {
  const { business, client, idempotencyKey } = scope;
  requireGoodStanding(scope);
  await requireProvenEmail(scope);
  const purchase = await buy(scope, {
    clientId: client.id,
    requestKey: digestOf([client.id, business.code, idempotencyKey].join('\n')),
    staffId: null,
    network: networkDigest(scope),
    tender: 'card',
    cardId,
    language,
    item,
    vet: (work, wanted) => requireWithinLimits(work, scope, wanted),
  });
  return purchaseView(scope, purchase);
}

export const shopHandlers = serving(contract, {
  getShop: (_, { business, gatewayOf, now }) => ({
    takesCards: gatewayOf(business) !== null,
    packages: listedPackages(business).map((listed) => packageOfferOf(business, listed)),
    giftCards: giftCardOfferOf(business),
    today: dateAt(now(), business.timeZone),
  }),

  buyPackage: (request, scope) =>
    buyOnline(scope, request, () => packageItem(scope.business, listedPackages(scope.business), request)),

  buyGiftCard: (request, scope) =>
    buyOnline(scope, request, () => {
      const { least, most } = giftCardOfferOf(scope.business) ?? refuse('business.featureOff');
      if (request.value < least || request.value > most) refuseField('value', 'field.giftAmount');
      return giftItem(scope, scope.business, scope.client, request);
    }),

  listPurchases: (_, scope) => purchasesOf(scope, scope.client.id),

  async getPurchase({ id }, scope) {
    await findPurchase(scope, id);
    return purchaseView(scope, await readPurchase(scope, id));
  },

  getPurchaseReceipt: async ({ id }, scope) => receiptFile(scope, await findPurchase(scope, id)),

  async resendGift({ id, ...delivery }, scope) {
    await resendGiftCard(scope, await findPurchase(scope, id), delivery);
    return purchaseView(scope, await readPurchase(scope, id));
  },
});
