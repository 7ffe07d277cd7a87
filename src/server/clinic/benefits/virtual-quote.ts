import type { Business } from '../../../domain/catalog/business-file';
import type { Order } from '../../../domain/pricing/order';
import { price } from '../../../domain/pricing/price';
import type { Work } from '../../platform/context/context';
import type { Sources } from '../../platform/db/booking-tables';
import { refuse } from '../../platform/refusal';
import { applyCodes, readCodes, reportCodes } from './codes';
import { redeem, usesOf } from './redemptions';

/** A consultation's fee, or one order of a program. */
interface Item {
  /** A promo applies if it names any of these. */
  keys: string[];
  price: number;
  /** What has been paid toward the price already, given the promo that is used now. */
  credit?(promo: string | undefined): number;
  serviceFee?: number;
}

type Buyer = Work & { business: Business; client: { id: string } };

/** Prices it by a visit's stages, leaving out and reporting the codes that cannot be applied. It spends nothing. */
export async function quoteVirtual(buyer: Buyer, item: Item, typed: string[]) {
  const { business, client } = buyer;
  const basket = { business, lines: item.keys.map((id) => ({ id })), isVirtual: true };
  const codes = await readCodes(buyer, basket, client.id, typed);
  const order: Order = { lines: [{ id: '', name: '', quantity: 1, unitPrice: item.price }], people: 1 };
  const sources: Sources = {};
  applyCodes(codes, order, sources);

  const { bill, consumed } = price({
    ...order,
    promo: order.promo && { off: order.promo.off },
    consultationFee: item.credit?.(sources.promo),
    // Like travel, a service fee is added last and never discounted.
    travelFee: item.serviceFee,
  });
  const takenBy = (wanted: string) => bill.discounts.find(({ stage }) => stage === wanted)?.amount ?? 0;
  const { total, giftCard, due } = bill;
  return {
    bill: { discount: takenBy('promo'), credit: takenBy('consultationFee'), total, giftCard, due },
    codes: reportCodes(codes, consumed),
    consumed,
    sources,
  };
}

export type VirtualQuote = Awaited<ReturnType<typeof quoteVirtual>>;

/** Refuses a quote that is not in every respect what the client agreed to. */
export function requireAgreed({ codes, bill }: VirtualQuote, total: number, due = total): void {
  const problem = codes.find((code) => code.problem)?.problem;
  if (problem) refuse(problem);
  if (bill.total !== total || bill.due !== due) refuse('checkout.totalChanged');
}

/** Hold the locks of the client and of the codes. */
export const spendCodes = (buyer: Buyer, saleId: string, { consumed, sources }: VirtualQuote) =>
  redeem(
    buyer,
    { id: saleId, businessId: buyer.business.code, clientId: buyer.client.id },
    usesOf(consumed),
    sources,
  );
