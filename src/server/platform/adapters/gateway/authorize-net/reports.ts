import * as v from 'valibot';
import { DAY } from '../../../../../domain/time';
import type { PastTransaction, Transaction } from '../gateway';
import { NOT_FOUND, type Send, succeeded } from './api';
import { stateFor } from './statuses';

const PAGE_SIZE = 1000;
/** One request lists the batches of 31 days at most. */
const BATCH_SPAN = 30 * DAY;

const status = v.object({ transId: v.string(), transactionStatus: v.string() });
const row = v.object({ ...status.entries, invoiceNumber: v.optional(v.string()) });
type Row = v.InferOutput<typeof row>;

const cents = v.pipe(
  v.optional(v.union([v.number(), v.string()]), 0),
  v.transform((dollars) => Math.round(Math.abs(Number(dollars)) * 100)),
);

const details = v.object({
  ...status.entries,
  refTransId: v.optional(v.string()),
  submitTimeUTC: v.string(),
  transactionType: v.string(),
  authAmount: cents,
  settleAmount: cents,
  profile: v.optional(v.object({ customerProfileId: v.optional(v.string()) })),
});

const transactionOf = ({ transId, transactionStatus }: Row): Transaction => ({
  transactionId: transId,
  state: stateFor(transactionStatus),
});

const toSeconds = (instant: number) => new Date(instant).toISOString().replace(/\.\d+Z$/, 'Z');

export function reports(send: Send, now: () => number) {
  async function read(transId: string): Promise<Transaction | null> {
    const reply = await send('getTransactionDetails', { transId });
    if (reply.error?.code === NOT_FOUND) return null;
    return transactionOf(succeeded(reply).read(v.object({ transaction: status })).transaction);
  }

  async function* pagesOf(method: string, fields: object): AsyncGenerator<Row[]> {
    for (let page = 1; ; page += 1) {
      const reply = await send(method, {
        ...fields,
        sorting: { orderBy: 'submitTimeUTC', orderDescending: true },
        paging: { limit: PAGE_SIZE, offset: page },
      });
      if (reply.error?.code === NOT_FOUND) return;
      const { transactions } = succeeded(reply).read(
        v.object({ transactions: v.optional(v.array(row), []) }),
      );
      yield transactions;
      if (transactions.length < PAGE_SIZE) return;
    }
  }

  /** The customer's list if one is named, and then the merchant's own lists, which alone have refunds. */
  async function* pagesSince(since: number, customerProfileId?: string): AsyncGenerator<Row[]> {
    if (customerProfileId) yield* pagesOf('getTransactionListForCustomer', { customerProfileId });
    // Unsettled before settled, so that one which settles in between is still seen.
    yield* pagesOf('getUnsettledTransactionList', {});
    for (let from = since; from <= now(); from += BATCH_SPAN) {
      const reply = await send('getSettledBatchList', {
        firstSettlementDate: toSeconds(from),
        lastSettlementDate: toSeconds(Math.min(from + BATCH_SPAN, now() + 1000)),
      });
      const { batchList } = succeeded(reply).read(
        v.object({ batchList: v.optional(v.array(v.object({ batchId: v.string() })), []) }),
      );
      for (const { batchId } of batchList) yield* pagesOf('getTransactionList', { batchId });
    }
  }

  /** No method searches by invoice number, so the lists are read page by page. */
  async function find(wanted: { invoice: string; customerRef: string | undefined; since: number }) {
    for await (const page of pagesSince(wanted.since, wanted.customerRef)) {
      // The oldest is the attempt itself, should the gateway also list a repeat that it turned away.
      const found = page.findLast(({ invoiceNumber }) => invoiceNumber === wanted.invoice);
      if (found) return transactionOf(found);
    }
    return null;
  }

  async function describe({ transId, invoiceNumber = '' }: Row): Promise<PastTransaction> {
    const reply = succeeded(await send('getTransactionDetails', { transId }));
    const { transaction } = reply.read(v.object({ transaction: details }));
    const { state } = transactionOf(transaction);
    return {
      transactionId: transId,
      state,
      invoice: invoiceNumber,
      amount: state === 'captured' || state === 'settled' ? transaction.settleAmount : transaction.authAmount,
      madeAt: Date.parse(transaction.submitTimeUTC.replace(/Z?$/, 'Z')),
      customerRef: transaction.profile?.customerProfileId ?? null,
      refundOf: (transaction.transactionType === 'refundTransaction' && transaction.refTransId) || null,
    };
  }

  async function history(since: number): Promise<PastTransaction[]> {
    const found = new Map<string, PastTransaction>();
    for await (const page of pagesSince(since)) {
      for (const each of page) found.set(each.transId, await describe(each));
    }
    return [...found.values()];
  }

  return { read, find, history };
}
