import type { BookingAction, DeskBooking, ListedBooking } from '../../../contract/desk/booking-shapes';
import { dateAt } from '../../../domain/availability/wall-clock';
import { isRefundStuck } from '../../../domain/payment-steps';
import { may, type Permission } from '../../../domain/permissions';
import { fromJson } from '../../db/json';
import type { AttemptRow, BookingRow, ClientRow } from '../../db/tables';
import type { DeskScope } from '../../http/endpoint';
import { refuse } from '../../refusal';
import { outcomeOfCancelling } from '../benefits/returns';
import { balanceOf } from '../bookings/balance';
import { attendeesOf, isLateToCancel, OPEN_STATUSES } from '../bookings/records';
import { leastRefund } from '../bookings/staff-changes';
import { billingOf, summaryOf } from '../bookings/views';
import { isClinicianOf } from '../charts/clinicians';
import { formsOfBooking, formsOfBookings, isDone, isRuledOut } from '../charts/party-forms';
import { consultationOfVisit } from '../consultations/clearance';
import { everyDoctor } from '../consultations/doctors';
import { dosesAtDesk } from '../doses/desk-view';
import { titleOf } from '../forms/library';
import { attemptsFor, attemptsOfEach } from '../payments/attempts';
import { clientWithId, fullName } from '../sign-in/clients';

/** This business's bookings, and no other's. */
export const bookingsAtDesk = ({ db, business }: DeskScope) =>
  db
    .selectFrom('bookings')
    .where('bookings.businessId', '=', business.code)
    .where('bookings.status', '!=', 'declined');

export const bookingAtDesk = async (scope: DeskScope, id: string): Promise<BookingRow> =>
  (await bookingsAtDesk(scope).selectAll().where('id', '=', id).executeTakeFirst()) ??
  refuse('request.notFound');

export const contactOf = (client: ClientRow) => ({
  id: client.id,
  name: fullName(client),
  email: client.email,
  phone: client.phone,
});

/** A visit cannot be given before its day. */
export const dayHasCome = (booking: BookingRow, now: number): boolean =>
  booking.localDate <= dateAt(now, fromJson(booking.visit).timeZone);

export const canCallDoctor = ({ business, video }: DeskScope, booking: BookingRow, now: number): boolean =>
  video.connects &&
  everyDoctor(business).length > 0 &&
  ['requested', 'upcoming', 'inProgress'].includes(booking.status) &&
  dayHasCome(booking, now);

function entryOf(booking: BookingRow, client: ClientRow, attempts: AttemptRow[]) {
  return {
    ...summaryOf(booking),
    client: contactOf(client),
    people: fromJson(booking.visit).people,
    total: fromJson(booking.bill).total,
    owed: balanceOf(booking, attempts).owed,
    needsCard: booking.needsCard === 1,
  };
}

export async function listed(scope: DeskScope, bookings: BookingRow[]): Promise<ListedBooking[]> {
  if (bookings.length === 0) return [];
  const clients = await scope.db
    .selectFrom('clients')
    .selectAll()
    .where(
      'id',
      'in',
      bookings.map(({ clientId }) => clientId),
    )
    .execute();
  const seats = await scope.db
    .selectFrom('attendees')
    .select(['bookingId', 'name'])
    .where(
      'bookingId',
      'in',
      bookings.map(({ id }) => id),
    )
    .orderBy('position')
    .execute();
  const attemptsOf = await attemptsOfEach(scope, bookings);
  const open = bookings.filter(({ status }) => OPEN_STATUSES.includes(status));
  const forms = await formsOfBookings(scope, scope.business, open);
  return bookings.flatMap((booking) =>
    clients
      .filter(({ id }) => id === booking.clientId)
      .map((client) => ({
        ...entryOf(booking, client, attemptsOf(booking)),
        formsWaiting: forms.get(booking.id)?.filter((form) => !isDone(form)).length ?? 0,
        patients: seats.filter(({ bookingId }) => bookingId === booking.id).map(({ name }) => name),
        needsClinician: forms.get(booking.id)?.some(isRuledOut) ?? false,
      })),
  );
}

export async function detailOf(scope: DeskScope, booking: BookingRow): Promise<DeskBooking> {
  const { business, staff, sealer } = scope;
  const { id, status, method } = booking;
  const now = scope.now();
  const attempts = await attemptsFor(scope, id);
  const forms = await formsOfBooking(scope, business, booking);
  const { owed, excess, refundable, kept } = balanceOf(booking, attempts);
  const billing = await billingOf(scope, booking);
  const { lateFee } = billing.cancellation;
  const isToGive = status === 'upcoming' || status === 'inProgress';
  const needsClinician = isToGive && forms.some(isRuledOut);
  const doses = await dosesAtDesk(scope, booking);
  const canBeGiven = isToGive && !needsClinician && doses.tooClose.length === 0 && dayHasCome(booking, now);

  const actions: [BookingAction, Permission, boolean][] = [
    ['start', 'visits.run', canBeGiven && status === 'upcoming'],
    ['complete', 'visits.run', canBeGiven],
    ['noShow', 'visits.run', status === 'upcoming' && now >= booking.startsAt],
    ['move', 'bookings.change', status === 'upcoming' && business.status !== 'inactive'],
    ['cancel', 'bookings.change', isToGive || status === 'pendingPayment' || status === 'requested'],
    ['markPaid', 'visits.run', owed > 0],
    ['refund', 'payments.refund', refundable > 0 || excess > 0 || (method === 'hosted' && kept > 0)],
    ['callDoctor', 'visits.run', canCallDoctor(scope, booking, now)],
  ];

  return {
    ...entryOf(booking, await clientWithId(scope, booking.clientId), attempts),
    ...sealer.open(booking.confidential),
    createdAt: booking.createdAt,
    attendees: (await attendeesOf(scope, id)).map(({ personId, name, serviceIds }) => ({
      id: personId,
      name,
      serviceIds: fromJson(serviceIds),
      forms: forms
        .filter(({ seat }) => seat.personId === personId)
        .map((form) => ({ formId: form.formId, title: titleOf(business, form.formId), done: isDone(form) })),
    })),
    billing,
    payments: attempts.map((each) => ({
      ...each,
      at: each.createdAt,
      via: each.cardId ? 'card' : each.transactionId ? 'hosted' : 'desk',
    })),
    actions: actions
      .filter(([, permission, isOpen]) => isOpen && may(staff, permission))
      .map(([action]) => action),
    cancellationFee: isToGive && isLateToCancel(booking, now) ? lateFee : 0,
    ifWaived: isToGive ? await outcomeOfCancelling(scope, business, booking, null) : undefined,
    noShowFee: lateFee,
    refund: {
      least: leastRefund(business, refundable || kept),
      most: refundable,
      mostByHand: kept,
      isStuck: method === 'card' && isRefundStuck(excess, attempts),
      waiting: method === 'card' ? excess : 0,
    },
    needsClinician,
    doses,
    isClinician: isClinicianOf(staff, booking, forms),
    consultation: await consultationOfVisit(scope, booking),
  };
}
