import * as v from 'valibot';
import { saleKinds } from '../../domain/balance';
import { defineCall, type OutputOf } from '../call';
import { id } from '../inputs';
import { localizedText } from '../shapes';
import { instant } from '../wire';

/** What the gateway did after a backup was taken. Each is a kind of action item, whose id is the difference's. */
export const differenceKinds = [
  'gatewayCharged',
  'gatewayHeld',
  'gatewayReleased',
  'gatewayRefunded',
  'gatewayReviewing',
] as const;

export type DifferenceKind = (typeof differenceKinds)[number];

export const isDifference = (kind: string): kind is DifferenceKind =>
  differenceKinds.some((each) => each === kind);

/** What a difference may belong to: the client's open purchases, and those that wait for such a payment. */
export const getDifference = defineCall({
  name: 'DeskGetGatewayDifference',
  access: 'payments.refund',
  input: v.object({ differenceId: id }),
  output: v.object({
    debts: v.array(
      v.object({
        id: v.string(),
        kind: v.picklist(saleKinds),
        /** A reference, or the name of a membership's plan. */
        name: localizedText,
        start: v.nullable(instant),
        /** Whether it now calls for such a payment. A visit does once it is completed or cancelled again. */
        fits: v.boolean(),
      }),
    ),
  }),
});

export type PossibleDebt = OutputOf<typeof getDifference>['debts'][number];

/**
 * Records the transaction for a debt that it fits or, given null, leaves it out of the books. A client's payments
 * go on once their last difference is resolved.
 */
export const resolveDifference = defineCall({
  name: 'DeskResolveGatewayDifference',
  access: 'payments.refund',
  input: v.object({ differenceId: id, saleId: v.nullable(id) }),
});
