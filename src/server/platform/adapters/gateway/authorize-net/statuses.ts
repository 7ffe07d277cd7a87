import type { TransactionState } from '../gateway';

/** All of the schema's `transactionStatusEnum`. */
const statuses: [TransactionState, string[]][] = [
  ['authorized', ['authorizedPendingCapture']],
  [
    'captured',
    [
      'capturedPendingSettlement',
      'refundPendingSettlement',
      'approvedReview',
      'pendingSettlement',
      'pendingFinalSettlement',
      'updatingSettlement',
    ],
  ],
  ['settled', ['settledSuccessfully', 'refundSettledSuccessfully', 'chargebackReversal']],
  ['chargedBack', ['chargeback', 'returnedItem']],
  ['voided', ['voided']],
  ['lapsed', ['expired']],
  [
    'held',
    [
      'FDSPendingReview',
      'FDSAuthorizedPendingReview',
      'underReview',
      'authorizedPendingRelease',
      'couldNotVoid',
    ],
  ],
  ['declined', ['declined', 'failedReview']],
  ['failed', ['generalError', 'communicationError', 'settlementError']],
];

/** A guess at a new status could charge twice or give a visit away, so it counts as undecided. */
export const stateFor = (status: string): TransactionState =>
  statuses.find(([, names]) => names.includes(status))?.[0] ?? 'held';
