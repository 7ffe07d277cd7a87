import { HOUR } from '../../../../../domain/time';
import type { DeclineReason, Gateway, Outcome, TransactionState } from '../gateway';
import type { Send } from './api';
import { reasonForTurningAway } from './reasons';
import type { reports } from './reports';
import { transact } from './transact';

/** The longest allowed. The API has no other defense against a request sent twice. */
const DUPLICATE_WINDOW = 8 * HOUR;
const transactionSettings = {
  setting: [{ settingName: 'duplicateWindow', settingValue: String(DUPLICATE_WINDOW / 1000) }],
};

const dollars = (cents: number) => (cents / 100).toFixed(2);
const declined = (reason: DeclineReason): Outcome => ({ outcome: 'declined', reason });

const holdsNothing: TransactionState[] = ['voided', 'lapsed', 'declined', 'failed'];

type Payments = Pick<Gateway, 'authorize' | 'charge' | 'capture' | 'void' | 'refund'>;

export function payments(
  send: Send,
  { read, find }: ReturnType<typeof reports>,
  now: () => number,
): Payments {
  const stateOf = async (transactionId: string) => (await read(transactionId))?.state ?? 'declined';

  /** Makes a new transaction. A repeat gets the outcome of the first. */
  async function create(
    request: object,
    invoice: string,
    onCard?: { customerRef: string; processingOptions: object },
  ): Promise<Outcome> {
    const answer = await transact(send, {
      ...request,
      order: { invoiceNumber: invoice },
      transactionSettings,
      processingOptions: onCard?.processingOptions,
    });
    if (answer.outcome !== 'repeat') return answer;

    const first = await (answer.transactionId
      ? read(answer.transactionId)
      : find({ invoice, customerRef: onCard?.customerRef, since: now() - DUPLICATE_WINDOW }));
    if (!first)
      throw new Error(`Authorize.Net calls invoice ${invoice} a duplicate, but does not list it yet.`);
    if (first.state === 'declined') return declined('declined');
    if (first.state === 'failed') return declined('unavailable');
    return { outcome: first.state === 'held' ? 'held' : 'approved', transactionId: first.transactionId };
  }

  const pay =
    (transactionType: string): Gateway['charge'] =>
    ({ invoice, amount, card: { customerRef, cardRef }, isClientPresent }) =>
      create(
        {
          transactionType,
          amount: dollars(amount),
          profile: { customerProfileId: customerRef, paymentProfile: { paymentProfileId: cardRef } },
        },
        invoice,
        {
          customerRef,
          // The check made when the card was stored is the first payment that these follow on from.
          processingOptions: isClientPresent ? { isStoredCredentials: true } : { isSubsequentAuth: true },
        },
      );

  /** Captures or voids. The codes for failing to are only partly documented, so the status decides. */
  async function change(transactionId: string, request: object, done: TransactionState[]): Promise<Outcome> {
    const answer = await transact(send, { ...request, refTransId: transactionId });
    if (answer.outcome === 'approved' || answer.outcome === 'held') return answer;
    if (answer.outcome === 'declined' && reasonForTurningAway(answer.code)) return answer;

    const state = await stateOf(transactionId);
    if (done.includes(state)) return { outcome: 'approved', transactionId };
    if (state === 'settled' || state === 'chargedBack') return declined('settled');
    if (holdsNothing.includes(state)) return declined('lapsed');
    if (answer.outcome === 'declined') return answer;
    throw new Error(`Authorize.Net calls a change to ${transactionId} a repeat, but does not show it yet.`);
  }

  return {
    authorize: pay('authOnlyTransaction'),
    charge: pay('authCaptureTransaction'),

    capture: ({ transactionId, amount }) =>
      change(transactionId, { transactionType: 'priorAuthCaptureTransaction', amount: dollars(amount) }, [
        'captured',
        'settled',
      ]),

    void: ({ transactionId }) =>
      change(transactionId, { transactionType: 'voidTransaction' }, ['voided', 'lapsed']),

    async refund({ invoice, transactionId, amount, lastFour }) {
      // One code stands for too early, too late and unknown, and a refused try would make the next a duplicate.
      const state = await stateOf(transactionId);
      if (holdsNothing.includes(state)) return declined('lapsed');
      if (state === 'chargedBack') return declined('refused');
      if (state !== 'settled') return declined('notSettled');
      return create(
        {
          transactionType: 'refundTransaction',
          amount: dollars(amount),
          payment: { creditCard: { cardNumber: lastFour, expirationDate: 'XXXX' } },
          refTransId: transactionId,
        },
        invoice,
      );
    },
  };
}
