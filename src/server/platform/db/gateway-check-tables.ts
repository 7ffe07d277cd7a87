import type { DifferenceKind } from '../../../contract/desk/gateway-differences';

/** Something that the gateway did after the backup was taken. The row goes once staff have resolved it. */
export interface DifferenceRow {
  id: string;
  businessId: string;
  kind: DifferenceKind;
  transactionId: string;
  /** The id that the lost attempt had, if it made a transaction of its own. */
  invoice: string | null;
  /** The transaction that was captured, voided or refunded. */
  actsOn: string | null;
  amount: number;
  madeAt: number;
  /** Null if it is nobody's who has a paused sale in this business. */
  clientId: string | null;
  /** Set if the books have the transaction that it acts on. */
  saleId: string | null;
}

/** What a hosted checkout reported, and was recorded for no booking. */
export interface UnmatchedPaymentRow {
  businessId: string;
  checkout: string;
  kind: 'charge' | 'refund';
  transactionId: string;
  orderId: string;
  amount: number;
  currency: string;
  reason: 'checkoutUnmatched' | 'checkoutTest' | 'checkoutCurrency';
  receivedAt: number;
}

/** What the gateway has reported about a sale's money, and staff have to deal with. */
export interface GatewayAlertRow {
  /** The gateway's id for the dispute or the transaction. */
  ref: string;
  businessId: string;
  saleId: string;
  kind: 'disputed' | 'disputeLost' | 'paidOutside' | 'refundedOutside';
  amount: number;
  raisedAt: number;
  answerBy: number | null;
}

export interface GatewayCheckTables {
  gatewayAlerts: GatewayAlertRow;
  /** The latest restore, for each business that takes cards. */
  restores: { businessId: string; takenAt: number; comparedAt: number | null };
  gatewayDifferences: DifferenceRow;
  unmatchedPayments: UnmatchedPaymentRow;
}
