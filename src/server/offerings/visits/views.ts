import type { Billing, Booking, BookingSummary } from '../../../contract/bookings';
import { CHECKOUT_GATE_PATH } from '../../../contract/bookings';
import { balanceOf } from '../../../domain/balance';
import { OPEN_STATUSES } from '../../../domain/booking-status';
import { feeToCancel } from '../../../domain/cancellation';
import type { Business } from '../../../domain/catalog/business-file';
import { outcomeOfCancelling } from '../../clinic/benefits/returns';
import { cardUsed, giftSumsOf, readLedger } from '../../clinic/sales/ledger';
import type { Work } from '../../platform/context/context';
import type { AttendeeRow, BookingRow } from '../../platform/db/booking-tables';
import type { ClientRow } from '../../platform/db/tables';
import { fromJson } from '../../platform/json';
import { refuse } from '../../platform/refusal';
import { priceWithout } from './amend';
import { consultationOfVisit, feeToDropConsultations, isHeldUp } from './clearance';
import { attendeesOf, hasCardOnFile, isLateToCancel, isMovable, linesFor, termsOf } from './records';
import { awaitsClinician } from './ruled-out';
import { awaitsApproval, priceOfVisit } from './sale';

/** A declined booking answers with its decline. */
export function summaryOf(booking: BookingRow): BookingSummary {
  const { id, reference, status, startsAt, endsAt, providerId } = booking;
  if (status === 'declined') refuse(booking.declineCode ?? 'payment.declined');
  const { kind, timeZone, lines, facility, providerName, isAnyProvider } = fromJson(booking.visit);
  return {
    id,
    reference,
    status,
    kind,
    timeZone,
    lines,
    facility,
    start: startsAt,
    end: endsAt,
    provider: { id: providerId, name: providerName },
    isAnyProvider,
    isAttending: booking.isAttending === 1,
  };
}

/** What it would cost the client to cancel now, or null if they cannot. */
export function feeForClient(booking: BookingRow, now: number, isExcused: boolean): number | null {
  if (booking.status === 'pendingPayment' || booking.status === 'requested') return 0;
  if (booking.status !== 'upcoming' || now > booking.startsAt) return null;
  return isExcused ? 0 : feeToCancel(termsOf(booking), now);
}

export async function billingOf(
  work: Work & { business: Business },
  booking: BookingRow,
  byClient = true,
): Promise<Billing> {
  const { status, authorizeAt, hostedCheckout } = booking;
  const now = work.now();
  const price = priceOfVisit(booking);
  const ledger = await readLedger(work, booking.id);
  const needsClinician = await awaitsClinician(work, work.business, booking);
  const ifCancelled = OPEN_STATUSES.includes(status)
    ? await outcomeOfCancelling(
        work,
        work.business,
        booking,
        isLateToCancel(booking, now) && !needsClinician ? termsOf(booking).lateFee : null,
      )
    : undefined;
  return {
    ...balanceOf(price, ledger),
    ...(await giftSumsOf(work, booking.id, price)),
    forgiven: ledger.forgiven || undefined,
    bill: fromJson(booking.bill),
    method: booking.method,
    cardOnFile: hasCardOnFile(booking) || undefined,
    card: await cardUsed(work, { price, needsCard: booking.needsCard === 1 }, ledger.attempts),
    authorizeAt:
      OPEN_STATUSES.includes(status) && authorizeAt !== null && authorizeAt > now && !needsClinician
        ? authorizeAt
        : null,
    needsCard: booking.needsCard === 1,
    awaitsApproval: awaitsApproval(booking, ledger) ? { cardId: booking.cardId } : undefined,
    fee: booking.fee,
    checkoutUrl: status === 'pendingPayment' && hostedCheckout ? fromJson(hostedCheckout).url : null,
    ...(status === 'pendingPayment' && {
      checkoutGateUrl: `${work.publicUrl}${CHECKOUT_GATE_PATH}?order_id=${booking.id}`,
    }),
    needsClinician,
    cancellation: {
      ...termsOf(booking),
      ...(needsClinician && { feePercent: 0, lateFee: 0, usesBenefits: false }),
    },
    ifCancelled,
    consultationFee: (await feeToDropConsultations(work, booking, byClient && !needsClinician)) || undefined,
    freeHours: fromJson(booking.policy).freeHours,
    feeToCancel: (await isHeldUp(work, booking.id)) ? null : feeForClient(booking, now, needsClinician),
    canReschedule: isMovable(booking, now),
  };
}

/** A guest learns where and when to come, and nothing of what anyone else is having. */
export async function summariesFor(
  work: Work,
  viewer: ClientRow,
  bookings: BookingRow[],
): Promise<BookingSummary[]> {
  const asGuest = bookings.filter(({ clientId }) => clientId !== viewer.id).map(({ id }) => id);
  const seats =
    asGuest.length === 0
      ? []
      : await work.db
          .selectFrom('attendees')
          .selectAll()
          .where('bookingId', 'in', asGuest)
          .where('guestEmail', '=', viewer.email)
          .execute();
  return Promise.all(
    bookings.map(async (booking) => {
      const summary = summaryOf(booking);
      const seat = seats.find(({ bookingId }) => bookingId === booking.id);
      if (seat) return { ...summary, lines: linesFor(seat, summary.lines) };
      if (booking.status !== 'requested') return summary;
      return { ...summary, consultation: await consultationOfVisit(work, booking) };
    }),
  );
}

export async function viewOf(
  work: Work & { business: Business; client: ClientRow },
  booking: BookingRow,
): Promise<Booking> {
  const summary = summaryOf(booking);
  const { address, note } = work.sealer.open(booking.confidential);
  const everyone = await attendeesOf(work, booking.id);
  const describe = (attendee: AttendeeRow, without?: ReturnType<typeof priceWithout>) => ({
    id: attendee.personId,
    name: attendee.name,
    serviceIds: fromJson(attendee.serviceIds),
    totalWithout: without?.total ?? null,
    depositWithout: without?.deposit,
  });

  if (booking.clientId !== work.client.id) {
    const seat =
      everyone.find(({ guestEmail }) => guestEmail === work.client.email) ?? refuse('request.notFound');
    return {
      ...summary,
      address,
      lines: linesFor(seat, summary.lines),
      note: '',
      attendees: [describe(seat)],
      billing: null,
      consultation: null,
      programId: null,
    };
  }
  return {
    ...summary,
    address,
    note,
    attendees: everyone.map((each) => describe(each, priceWithout(booking, everyone, each, work.now()))),
    billing: await billingOf(work, booking),
    consultation: await consultationOfVisit(work, booking),
    programId: fromJson(booking.visit).programId ?? null,
  };
}
