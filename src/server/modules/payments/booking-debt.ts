import { type Goal, nextPaymentStep, openHolds } from '../../../domain/payment-steps';
import { HOUR } from '../../../domain/time';
import type { Business } from '../../catalog/business-file';
import type { Context } from '../../context';
import { fromJson } from '../../db/json';
import type { BookingRow } from '../../db/tables';
import { confirm, decline } from '../bookings/outcomes';
import { OPEN_STATUSES, readBooking, updateBooking } from '../bookings/records';
import { awaitsClinician } from '../bookings/ruled-out';
import { noteTrouble } from '../bookings/trouble';
import { declineCodeOf } from '../cards/saved-cards';
import { accrueOnVisit } from '../commission/accrual';
import { tellOfCardTrouble } from '../notices/booking-notices';
import { attemptsFor } from './attempts';
import { type Debt, settle } from './settle';

function goalOf(booking: BookingRow, now: number): Goal {
  const { due } = fromJson(booking.bill);
  const holdIsDue = OPEN_STATUSES.includes(booking.status) && due > 0 && now >= (booking.authorizeAt ?? now);
  return {
    collect: booking.collectible,
    hold: holdIsDue
      ? { amount: due, until: booking.startsAt, cardId: booking.cardId, isPast: now > booking.endsAt }
      : null,
    cardIsGood: !booking.needsCard,
  };
}

export function bookingDebt(business: Business, { id, clientId }: BookingRow): Debt {
  return {
    id,
    clientId,
    business,
    job: { kind: 'settleBooking', businessId: business.code, payload: { bookingId: id } },

    async nextStep(work, attempts) {
      const booking = await readBooking(work, id);
      const step =
        booking.method === 'card' ? nextPaymentStep(goalOf(booking, work.now()), attempts, work.now()) : null;
      // A result that is lifted wakes no booking, so the hold looks again each hour.
      if (step?.kind === 'authorize' && (await awaitsClinician(work, business, booking)))
        return { step: { kind: 'wait', until: work.now() + HOUR }, cardId: booking.cardId };
      return { step, cardId: booking.cardId };
    },

    async reckon(work, attempts) {
      const booking = await readBooking(work, id);
      await accrueOnVisit(work, business, booking, attempts);
      await noteTrouble(work, booking, attempts);
    },

    async onAnswer(work, { kind, state, reason }) {
      const booking = await readBooking(work, id);
      if (booking.status === 'confirming') {
        await (state === 'approved'
          ? confirm(work, business, booking)
          : decline(work, business, booking, declineCodeOf(reason)));
        return;
      }
      const stillWanted =
        kind === 'charge' || (kind === 'authorize' && OPEN_STATUSES.includes(booking.status));
      if (!stillWanted || state !== 'declined' || reason === 'unavailable') return;
      // The client was changing cards, and the old one still has its hold.
      const [held] = openHolds(await attemptsFor(work, id));
      if (held) await updateBooking(work, id, { cardId: held.cardId });
      else await tellOfCardTrouble(work, business, await updateBooking(work, id, { needsCard: 1 }));
    },
  };
}

export async function settleBooking(context: Context, { bookingId }: { bookingId: string }): Promise<void> {
  const booking = await readBooking(context, bookingId);
  await settle(context, bookingDebt(await context.catalogs.business(booking.businessId), booking));
}
