import { DAY } from '../../src/domain/time';
import { hasExpired } from './authorize-net-double-profiles';
import { failure, success } from './authorize-net-double-schema';

const centsOf = (amount = '0') => Number(amount.replace('.', ''));

const answered = (responseCode, transId, code = responseCode) =>
  success({ transactionResponse: { responseCode, transId, messages: [{ code, description: 'Done.' }] } });

const refused = (errorCode, transId = '0', responseCode = '3') =>
  failure('E00027', undefined, {
    transactionResponse: { responseCode, transId, errors: [{ errorCode, errorText: 'Not done.' }] },
  });

const openingStatuses = {
  authOnlyTransaction: 'authorizedPendingCapture',
  authCaptureTransaction: 'capturedPendingSettlement',
  refundTransaction: 'refundPendingSettlement',
};

const settledStatuses = {
  capturedPendingSettlement: 'settledSuccessfully',
  refundPendingSettlement: 'refundSettledSuccessfully',
  voided: 'voided',
  declined: 'declined',
  generalError: 'generalError',
};

/** Payments and their rules. Amounts in the ledger are cents. */
export function doubleTransactions({ now, nextId, customers, quirks }) {
  const entries = [];
  const batches = [];

  function ledger() {
    for (const entry of entries) {
      if (entry.status === 'authorizedPendingCapture' && now() - entry.at >= 30 * DAY)
        entry.status = 'expired';
    }
    return entries;
  }

  const entryOf = (transId) => ledger().find((entry) => entry.transId === transId);

  /** Runs `decide` unless the same request came within its duplicate window. */
  function unlessDuplicate(request, lastFour, decide) {
    const setWindow = request.transactionSettings?.setting[0]?.settingValue;
    const seconds = Math.min(Number(setWindow ?? 120), 28_800);
    const { transactionType: type, amount, order, profile, refTransId } = request;
    const signature = JSON.stringify([type, amount, order?.invoiceNumber, lastFour, seconds]);
    const first = entries.find((entry) => entry.signature === signature && now() - entry.at < seconds * 1000);
    if (first) return refused('11', setWindow && quirks.duplicateNamesFirst ? first.transId : '0');
    if (centsOf(amount) === 0) return refused('5');

    return decide((status = openingStatuses[type]) => {
      const transId = nextId();
      const invoice = order?.invoiceNumber;
      const customer = profile?.customerProfileId;
      const details = { type, invoice, lastFour, customer, refTransId, signature, at: now() };
      entries.push({ transId, status, amount: centsOf(amount), authorized: centsOf(amount), ...details });
      return transId;
    });
  }

  function pay(request) {
    if (request.payment) return failure('E00090');
    if (request.billTo) return failure('E00093');
    const { customerProfileId, paymentProfile } = request.profile ?? {};
    const card = customers.get(customerProfileId)?.cards.get(paymentProfile.paymentProfileId);
    if (!card) return failure('E00040');
    if (quirks.testMode) return answered('1', '0');

    return unlessDuplicate(request, card.number.slice(-4), (enter) => {
      if (hasExpired(card, now())) return refused('8');
      if (quirks.reasonCode) {
        // A time-out at the processor is listed as a transaction. A fault in the request is not.
        const timedOut = ['19', '20'].includes(quirks.reasonCode);
        return refused(quirks.reasonCode, timedOut ? enter(quirks.statusAfterTimeOut) : '0');
      }
      if (quirks.holdForReview) return answered('4', enter('FDSAuthorizedPendingReview'), '253');
      if (card.number !== '4000000000000341') return answered('1', enter());
      const decline = refused('2', enter('declined'), '2');
      return quirks.declineAsOk ? success(decline) : decline;
    });
  }

  function capture({ refTransId, amount }) {
    const entry = entryOf(refTransId);
    if (entry?.status === 'voided') return answered('1', '0', '310');
    if (/^(captured|settled)/.test(entry?.status)) return answered('1', '0', '311');
    if (entry?.status !== 'authorizedPendingCapture') return refused('16');
    if (centsOf(amount) === 0) return refused('5');
    if (centsOf(amount) > entry.amount) return refused('47');
    Object.assign(entry, { status: 'capturedPendingSettlement', amount: centsOf(amount) });
    return answered('1', refTransId);
  }

  function cancel({ refTransId }) {
    const entry = entryOf(refTransId);
    if (entry?.status === 'voided') return answered('1', '0', '310');
    if (entry?.batchId) return refused('304');
    if (!entry?.status.includes('Pending')) return refused('16');
    entry.status = 'voided';
    return answered('1', refTransId);
  }

  function refund(request) {
    const lastFour = request.payment?.creditCard.cardNumber;
    return unlessDuplicate(request, lastFour, (enter) => {
      const paid = entryOf(request.refTransId);
      if (paid?.status !== 'settledSuccessfully' || paid.lastFour !== lastFour) return refused('54');
      if (now() - paid.settledAt > 120 * DAY) return refused('54');
      const refunded = entries
        .filter(({ refTransId, status }) => refTransId === paid.transId && status !== 'voided')
        .reduce((total, { amount }) => total + amount, 0);
      return refunded + centsOf(request.amount) > paid.amount ? refused('55') : answered('1', enter());
    });
  }

  const handlers = {
    authOnlyTransaction: pay,
    authCaptureTransaction: pay,
    priorAuthCaptureTransaction: capture,
    voidTransaction: cancel,
    refundTransaction: refund,
  };

  return {
    methods: {
      createTransactionRequest: ({ transactionRequest }) =>
        handlers[transactionRequest.transactionType](transactionRequest),
    },
    ledger,
    batches,
    settle() {
      const batch = { batchId: nextId(), settledAt: now() };
      batches.push(batch);
      for (const entry of entries.filter(({ batchId, status }) => !batchId && status in settledStatuses)) {
        Object.assign(entry, batch, { status: settledStatuses[entry.status] });
      }
    },
    review(transId, verdict: 'approve' | 'decline') {
      const entry = entryOf(transId);
      entry.status = verdict === 'approve' ? openingStatuses[entry.type] : 'failedReview';
    },
  };
}
