import { ledgerOf } from '../../../domain/payment-steps';
import { fromJson } from '../../db/json';
import type { AttemptRow, BookingRow } from '../../db/tables';
import { OPEN_STATUSES } from './records';

/** How a booking's money stands, as the desk needs to know it. */
export function balanceOf(booking: BookingRow, attempts: AttemptRow[]) {
  const { method, status, collectible, needsCard } = booking;
  const { paid, refunded } = ledgerOf(attempts);
  const kept = paid - refunded;
  const due = OPEN_STATUSES.includes(status) ? fromJson(booking.bill).due : collectible;
  const refundable = { card: Math.min(collectible, kept), atVisit: kept, hosted: 0, none: 0 };
  return {
    kept,
    /** What can be taken at the desk. A refund never turns into a debt. */
    owed: method === 'atVisit' || needsCard ? Math.max(0, due - paid) : 0,
    /** What has been paid beyond what is due. On a card, that is a refund which is on its way. */
    excess: Math.max(0, kept - due),
    refundable: refundable[method],
  };
}
