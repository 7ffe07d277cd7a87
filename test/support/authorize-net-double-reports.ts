import { DAY } from '../../src/domain/time';
import { failure, success } from './authorize-net-double-schema';

function list(entries, { sorting, paging = { limit: 1000, offset: 1 } }) {
  const sorted = String(sorting?.orderDescending) === 'true' ? entries.toReversed() : entries;
  const transactions = sorted
    .slice((paging.offset - 1) * paging.limit, paging.offset * paging.limit)
    .map(({ transId, status, invoice }) => ({ transId, transactionStatus: status, invoiceNumber: invoice }));
  return transactions.length > 0 ? success({ transactions }) : success({}, 'I00004');
}

/** The methods that look transactions up. */
export function doubleReports({ ledger, batches, customers }) {
  return {
    getTransactionDetailsRequest({ transId }) {
      const entry = ledger().find((each) => each.transId === transId);
      if (!entry) return failure('E00040');
      const transaction = {
        transId,
        refTransId: entry.refTransId,
        submitTimeUTC: new Date(entry.at).toISOString(),
        transactionType: entry.type,
        transactionStatus: entry.status,
        order: entry.invoice && { invoiceNumber: entry.invoice },
        authAmount: entry.authorized / 100,
        settleAmount: entry.amount / 100,
        profile: entry.customer && { customerProfileId: entry.customer },
      };
      return success({ transaction });
    },

    getTransactionListForCustomerRequest(request) {
      if (!customers.has(request.customerProfileId)) return failure('E00040');
      return list(
        ledger().filter(({ customer }) => customer === request.customerProfileId),
        request,
      );
    },

    getUnsettledTransactionListRequest: (request) =>
      list(
        ledger().filter(({ batchId }) => !batchId),
        request,
      ),

    getTransactionListRequest: (request) =>
      list(
        ledger().filter(({ batchId }) => batchId === request.batchId),
        request,
      ),

    getSettledBatchListRequest({ firstSettlementDate, lastSettlementDate }) {
      const [first, last] = [Date.parse(firstSettlementDate), Date.parse(lastSettlementDate)];
      if (last - first > 31 * DAY) return failure('E00013');
      const batchList = batches
        .filter(({ settledAt }) => settledAt >= first && settledAt <= last)
        .map(({ batchId }) => ({ batchId }));
      return batchList.length > 0 ? success({ batchList }) : success({}, 'I00004');
    },
  };
}
