import * as v from 'valibot';
import { defineCall } from '../call';
import { pageRequest, payout } from '../commission-shapes';
import { id, optionalText } from '../inputs';
import { cents } from '../shapes';

const deskPayout = v.object({
  ...payout.entries,
  payee: v.object({ kind: v.picklist(['affiliate', 'provider']), name: v.string(), email: v.string() }),
  /** What the payee has earned here and not been paid. */
  unpaid: cents,
});

export type DeskPayout = v.InferOutput<typeof deskPayout>;

/** This business's requests: those that wait, then the rest, each newest first. */
export const listPayouts = defineCall({
  name: 'DeskGetPayoutRequests',
  access: 'payouts.settle',
  input: pageRequest,
  output: v.object({ payouts: v.array(deskPayout), total: v.number(), pageSize: v.number() }),
});

/** Records the answer and mails it to the payee. It moves no money: pay them first. */
export const settlePayout = defineCall({
  name: 'DeskSettlePayout',
  access: 'payouts.settle',
  input: v.object({ id, status: v.picklist(['paid', 'declined']), note: optionalText(300) }),
});
