import * as v from 'valibot';
import { saleKinds, tenders } from '../../domain/balance';
import { defineCall } from '../call';
import { account } from '../consultation-shapes';
import { file } from '../file';
import { amount, id } from '../inputs';
import { cents } from '../shapes';
import { instant } from '../wire';

// A sale has the id of its booking, consultation, program or membership.

export const deskPayment = v.object({
  id: v.string(),
  kind: v.picklist(['authorize', 'charge', 'capture', 'void', 'refund', 'disputeLost']),
  /** `waiting` is a refund that the gateway will send once the payment has settled. `lapsed` is a hold that ran out. */
  state: v.picklist(['pending', 'approved', 'declined', 'waiting', 'lapsed']),
  amount: cents,
  via: v.picklist(tenders),
  /** The card's, where the sale has several. */
  lastFour: v.optional(v.string()),
  at: instant,
});

export type DeskPayment = v.InferOutput<typeof deskPayment>;

export const refundLimitsShape = v.object({
  least: cents,
  /** What can go back to the card or, if it was paid at the desk, be handed back. */
  most: cents,
  mostByHand: cents,
  mostToGiftCard: cents,
  /** How `mostByHand` was paid. */
  tenders: v.array(v.object({ tender: v.picklist(tenders), amount: cents })),
  /** On its way back to the card already. */
  waiting: cents,
  /** The gateway has refused that for good. */
  isStuck: v.boolean(),
});

export type RefundLimits = v.InferOutput<typeof refundLimitsShape>;

export const refundRequest = v.object({
  amount,
  /** Records money that staff returned themselves, such as by check, and sends nothing to the card. */
  byHand: v.optional(v.boolean(), false),
  /** With `byHand`: the tender that it goes back to. Left out, the latest that is not a card is first. */
  tender: v.optional(v.picklist(tenders)),
  /** Puts it back on the gift card that paid. */
  toGiftCard: v.optional(v.boolean(), false),
  /** The most that they saw for that way of refunding. If it has changed since, `refund.changed`. */
  expectedKept: v.optional(amount),
  /** The `waiting` that they saw, since a card refund that waits leaves `mostByHand` as it was. */
  expectedWaiting: v.optional(amount),
});

export type RefundRequest = v.InferOutput<typeof refundRequest>;

const deskSale = v.object({
  id: v.string(),
  kind: v.picklist(saleKinds),
  account,
  payments: v.array(deskPayment),
  refund: refundLimitsShape,
  /** There is something to refund, and this member of staff may. */
  canRefund: v.boolean(),
});

export type DeskSale = v.InferOutput<typeof deskSale>;

/** Returns the payments of a visit, call, program or membership. */
export const getDeskSale = defineCall({
  name: 'DeskGetSale',
  method: 'GET',
  access: 'schedule.read',
  input: v.object({ id }),
  output: deskSale,
});

/** Downloads the PDF receipt of a visit, call, program, membership or purchase. */
export const getDeskReceipt = defineCall({
  name: 'DeskGetReceipt',
  method: 'GET',
  access: 'schedule.read',
  input: v.object({ id }),
  output: file,
});

/** Refunds all or part of a visit, call, program or membership. */
export const refundSale = defineCall({
  name: 'DeskRefundSale',
  access: 'payments.refund',
  idempotent: true,
  input: v.object({ saleId: id, ...refundRequest.entries }),
  output: deskSale,
});
