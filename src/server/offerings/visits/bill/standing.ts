import type { DeskBill } from '../../../../contract/desk/visit-bill';
import { balanceOf } from '../../../../domain/balance';
import { lacksApproval } from '../../../clinic/payments/challenges';
import { insertRows } from '../../../clinic/rows/rows';
import { readLedger } from '../../../clinic/sales/ledger';
import type { Work } from '../../../platform/context/context';
import type { BookingRow } from '../../../platform/db/booking-tables';
import type { Tables } from '../../../platform/db/tables';
import { newId } from '../../../platform/ids';
import { digestOf } from '../../../platform/tokens';
import { dayHasCome } from '../desk-views';
import { leftToPay, priceOfVisit } from '../sale';

type BillState = DeskBill['state'];

/** Where a visit's bill stands, for those who take its payment. */
export async function standingOfBill(work: Work, booking: BookingRow) {
  const { status, pricing, providerId } = booking;
  const ledger = await readLedger(work, booking.id);
  const balance = balanceOf(priceOfVisit(booking), ledger);
  const left = leftToPay(booking, ledger);
  const payments = ledger.attempts.filter(({ kind }) => kind === 'charge' || kind === 'capture');
  const last = payments.at(-1);
  const isOnCard = status === 'completed' && left > 0 && booking.method === 'card' && !booking.needsCard;

  function stateOf(): BillState {
    const awaited = isOnCard ? ledger.attempts : payments;
    if (awaited.some(({ state }) => state === 'pending')) return 'paying';
    if (status === 'completed') return left > 0 ? 'owing' : 'paid';
    return (status === 'upcoming' || status === 'inProgress') && dayHasCome(booking, work.now())
      ? 'open'
      : 'locked';
  }
  const state = stateOf();
  const isDelayed = state === 'owing' && isOnCard;
  // A refund has settled what the bill comes to.
  const isRefunded = ledger.forgiven > 0 || balance.giftRefundedByStaff > 0;
  return {
    state,
    left,
    kept: balance.kept,
    attempts: ledger.attempts,
    version: digestOf(JSON.stringify([state, pricing, providerId, left, payments.length])).slice(0, 16),
    canAdjust: state === 'open' || (state === 'owing' && !isRefunded),
    isDelayed,
    awaitsApproval: state === 'owing' && booking.needsCard === 1 && lacksApproval(last),
    isDeclined: state === 'owing' && !isDelayed && last?.state === 'declined',
  };
}

export type BillStanding = Awaited<ReturnType<typeof standingOfBill>>;

export async function recordApproval(
  { db, sealer, now }: Work,
  { reason, ...approval }: Omit<Tables['billApprovals'], 'id' | 'at' | 'reason'> & { reason?: string },
): Promise<void> {
  await insertRows(db, 'billApprovals', {
    ...approval,
    id: newId(),
    at: now(),
    reason: reason ? sealer.seal(reason) : null,
  });
}
