import * as v from 'valibot';
import { DAY } from '../../../../domain/time';
import type { Transaction, TransactionState } from '../gateway';
import { NOT_FOUND, type Send, succeeded } from './api';

const PAGE_SIZE = 1000;
/** How far back settled batches are searched. An unanswered attempt is normally looked up within minutes. */
const LOOK_BACK = 7 * DAY;

const states: Record<string, TransactionState> = {
  authorizedPendingCapture: 'authorized',
  capturedPendingSettlement: 'captured',
  refundPendingSettlement: 'captured',
  settledSuccessfully: 'settled',
  refundSettledSuccessfully: 'settled',
  voided: 'voided',
  expired: 'lapsed',
  FDSPendingReview: 'held',
  FDSAuthorizedPendingReview: 'held',
  declined: 'declined',
  failedReview: 'declined',
  generalError: 'declined',
  settlementError: 'declined',
  communicationError: 'declined',
};

const row = v.object({
  transId: v.string(),
  transactionStatus: v.string(),
  invoiceNumber: v.optional(v.string()),
});

function transactionOf({ transId, transactionStatus }: v.InferOutput<typeof row>): Transaction {
  const state = states[transactionStatus];
  // A guess could charge twice or give a visit away, so the attempt stays open instead.
  if (!state) throw new Error(`Authorize.Net transaction ${transId} has the status ${transactionStatus}.`);
  return { transactionId: transId, state };
}

const toSeconds = (instant: number) => new Date(instant).toISOString().replace(/\.\d+Z$/, 'Z');

export function reports(send: Send, now: () => number) {
  async function read(transId: string): Promise<Transaction | null> {
    const reply = await send('getTransactionDetails', { transId });
    if (reply.error?.code === NOT_FOUND) return null;
    return transactionOf(succeeded(reply).read(v.object({ transaction: row })).transaction);
  }

  /** No method searches by invoice number, so a list is read page by page. */
  async function search(invoice: string, method: string, fields: object): Promise<Transaction | null> {
    for (let page = 1; ; page += 1) {
      const reply = await send(method, {
        ...fields,
        sorting: { orderBy: 'submitTimeUTC', orderDescending: true },
        paging: { limit: PAGE_SIZE, offset: page },
      });
      if (reply.error?.code === NOT_FOUND) return null;
      const { transactions } = succeeded(reply).read(
        v.object({ transactions: v.optional(v.array(row), []) }),
      );
      // The oldest is the attempt itself, should the gateway also list a repeat that it turned away.
      const found = transactions.findLast(({ invoiceNumber }) => invoiceNumber === invoice);
      if (found) return transactionOf(found);
      if (transactions.length < PAGE_SIZE) return null;
    }
  }

  async function searchSettled(invoice: string): Promise<Transaction | null> {
    const reply = await send('getSettledBatchList', {
      firstSettlementDate: toSeconds(now() - LOOK_BACK),
      lastSettlementDate: toSeconds(now() + 1000),
    });
    const { batchList } = succeeded(reply).read(
      v.object({ batchList: v.optional(v.array(v.object({ batchId: v.string() })), []) }),
    );
    for (const { batchId } of batchList) {
      const found = await search(invoice, 'getTransactionList', { batchId });
      if (found) return found;
    }
    return null;
  }

  /** A refund names no customer, so it is in the merchant's own lists only. */
  async function find(invoice: string, customerProfileId?: string): Promise<Transaction | null> {
    const ofCustomer =
      customerProfileId && (await search(invoice, 'getTransactionListForCustomer', { customerProfileId }));
    // Unsettled before settled, so that one which settles in between is still seen.
    return (
      ofCustomer || ((await search(invoice, 'getUnsettledTransactionList', {})) ?? searchSettled(invoice))
    );
  }

  return { read, find };
}
