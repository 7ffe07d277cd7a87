import type { GiftOrder } from '../../../contract/shop-shapes';
import type { Tender } from '../../../domain/balance';
import type { Business } from '../../../domain/catalog/business-file';
import { sum } from '../../../domain/pricing/cents';
import { fullName } from '../../clinic/clients/clients';
import { recordPayment } from '../../clinic/payments/attempts';
import { shopLock } from '../../clinic/payments/purchase-limits';
import { cardToCharge } from '../../clinic/payments/saved-cards';
import { findRow, insertRows } from '../../clinic/rows/rows';
import { addSale } from '../../clinic/sales/sale';
import { openSale } from '../../clinic/sales/settle';
import type { Context, Work } from '../../platform/context/context';
import { unusedReference } from '../../platform/context/references';
import type { PurchaseRow } from '../../platform/db/sale-tables';
import type { ClientRow } from '../../platform/db/tables';
import { newId } from '../../platform/ids';
import { toJson } from '../../platform/json';
import { refuse } from '../../platform/refusal';
import { sendingTime } from './gifts';
import { sharesOf } from './offers';
import { readPurchase, saleOfPurchase } from './records';

export type Item = Pick<PurchaseRow, 'kind' | 'price' | 'tax' | 'package' | 'gift' | 'sendAt'>;

export function packageItem(
  business: Business,
  onSale: Business['packages'],
  request: { packageId: string; expectedTotal: number },
): Item {
  const listed = onSale.find(({ key }) => key === request.packageId) ?? refuse('request.notFound');
  const { key, name, price, validDays } = listed;
  const services = sharesOf(business, listed).map(({ id, name, count, value, tax }) => ({
    id,
    name,
    count,
    value,
    tax,
  }));
  const tax = sum(services.map((share) => share.tax));
  if (price + tax !== request.expectedTotal) refuse('checkout.totalChanged');
  return {
    kind: 'package',
    price,
    tax,
    package: toJson({ key, name, validDays, services }),
    gift: null,
    sendAt: null,
  };
}

export function giftItem(work: Work, business: Business, buyer: ClientRow, order: GiftOrder): Item {
  const { value, to, from, email = '', message, sendOn } = order;
  return {
    kind: 'giftCard',
    price: value,
    tax: 0,
    package: null,
    gift: work.sealer.seal({ to, from: from || fullName(buyer), email, message }),
    sendAt: email ? sendingTime(work, business, sendOn) : null,
  };
}

interface Checkout extends Pick<PurchaseRow, 'clientId' | 'requestKey' | 'language' | 'staffId' | 'network'> {
  tender: Extract<Tender, 'card' | 'cash' | 'terminal'>;
  cardId?: string | undefined;
  /** Asked for only if this is no repeat, since the settings may have changed since the first request. */
  item(): Item;
  /** Refuses it, or notes it, before it is written down. */
  vet(work: Work, purchase: PurchaseRow): Promise<unknown>;
}

/** Sells something, once for a `requestKey`. A decline is refused, as often as it is asked. */
export async function buy(
  scope: Context & { business: Business },
  { tender, cardId, item, vet, ...buyer }: Checkout,
): Promise<PurchaseRow> {
  const { business } = scope;

  async function place(work: Work) {
    const purchase: PurchaseRow = {
      ...item(),
      ...buyer,
      id: newId(),
      businessId: business.code,
      reference: await unusedReference(work, 'purchases'),
      status: 'confirming',
      declineCode: null,
      cardId:
        tender === 'card'
          ? (await cardToCharge(work, scope.gatewayOf(business), buyer.clientId, cardId)).id
          : null,
      giftCardId: null,
      sentAt: null,
      createdAt: work.now(),
      paidAt: null,
    };
    await vet(work, purchase);
    await insertRows(work.db, 'purchases', purchase);
    await addSale(work, saleOfPurchase(business, purchase));
    if (tender !== 'card')
      await recordPayment(work, purchase.id, {
        kind: 'charge',
        amount: purchase.price + purchase.tax,
        tender,
      });
    return purchase;
  }

  const { id } = await openSale(
    scope,
    { client: buyer.clientId, codes: [shopLock(business)] },
    {
      earlier: ({ db }) => findRow(db, 'purchases', { requestKey: buyer.requestKey }),
      place,
      saleOf: (purchase) => saleOfPurchase(business, purchase),
    },
  );
  const purchase = await readPurchase(scope, id);
  return purchase.declineCode ? refuse(purchase.declineCode) : purchase;
}
