import type { BookingAction, DeskBooking, ListedBooking } from '../../../contract/desk/booking-shapes';
import { dateAt } from '../../../domain/availability/wall-clock';
import type { Ledger } from '../../../domain/balance';
import { balanceOf } from '../../../domain/balance';
import { OPEN_STATUSES } from '../../../domain/booking-status';
import { may, type Permission } from '../../../domain/permissions';
import { outcomeOfCancelling } from '../../clinic/benefits/returns';
import { clientWithId, contactOf, isGone } from '../../clinic/clients/clients';
import { notesOnVisits } from '../../clinic/clients/notes';
import { titleOf } from '../../clinic/forms/library';
import { canRefund, paymentsOf, refundLimits } from '../../clinic/sales/desk-money';
import { ledgersOf, statementOf } from '../../clinic/sales/ledger';
import type { DeskScope } from '../../platform/api/endpoint';
import type { BookingRow } from '../../platform/db/booking-tables';
import type { ClientRow } from '../../platform/db/tables';
import { fromJson } from '../../platform/json';
import { isPlaceholder } from '../../platform/mailbox';
import { refuse } from '../../platform/refusal';
import { everyDoctor } from '../consultations/doctors';
import { consultationOfVisit } from './clearance';
import { dosesAtDesk } from './doses/desk-view';
import { canWaiveFee } from './no-shows';
import { formsOfBooking, formsOfBookings, isClinicianOf, isDone, isRuledOut } from './party-forms';
import { attendeesOf, isLateToCancel } from './records';
import { awaitsApproval, priceOfVisit, saleOfVisit } from './sale';
import { billingOf, summaryOf } from './views';

/** This business's bookings, and no other's. */
export const bookingsAtDesk = ({ db, business }: DeskScope) =>
  db
    .selectFrom('bookings')
    .where('bookings.businessId', '=', business.code)
    .where('bookings.status', '!=', 'declined');

export const bookingAtDesk = async (scope: DeskScope, id: string): Promise<BookingRow> =>
  (await bookingsAtDesk(scope).selectAll().where('id', '=', id).executeTakeFirst()) ??
  refuse('request.notFound');

/** A visit cannot be given before its day. */
export const dayHasCome = (booking: BookingRow, now: number): boolean =>
  booking.localDate <= dateAt(now, fromJson(booking.visit).timeZone);

export const canCallDoctor = ({ business, video }: DeskScope, booking: BookingRow, now: number): boolean =>
  video.connects &&
  everyDoctor(business).length > 0 &&
  ['requested', 'upcoming', 'inProgress'].includes(booking.status) &&
  dayHasCome(booking, now);

function entryOf(booking: BookingRow, client: ClientRow, ledger: Ledger) {
  return {
    ...summaryOf(booking),
    client: contactOf(client),
    people: fromJson(booking.visit).people,
    total: fromJson(booking.bill).total,
    owed: balanceOf(priceOfVisit(booking), ledger).owed,
    needsCard: booking.needsCard === 1,
    awaitsApproval: awaitsApproval(booking, ledger),
    hasArrived: booking.arrivedAt !== null,
    isOnTheWay: booking.setOffAt !== null,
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
  const ledgerFor = await ledgersOf(scope, bookings);
  const notesFor = await notesOnVisits(scope, scope.business.code, bookings);
  const open = bookings.filter(({ status }) => OPEN_STATUSES.includes(status));
  const forms = await formsOfBookings(scope, scope.business, open);
  return bookings.flatMap((booking) =>
    clients
      .filter(({ id }) => id === booking.clientId)
      .map((client) => ({
        ...entryOf(booking, client, ledgerFor(booking)),
        clientNotes: notesFor(booking),
        formsWaiting: forms.get(booking.id)?.filter((form) => !isDone(form)).length ?? 0,
        patients: seats.filter(({ bookingId }) => bookingId === booking.id).map(({ name }) => name),
        needsClinician: forms.get(booking.id)?.some(isRuledOut) ?? false,
      })),
  );
}

export async function detailOf(scope: DeskScope, booking: BookingRow): Promise<DeskBooking> {
  const { business, staff, sealer } = scope;
  const { id, status } = booking;
  const now = scope.now();
  const sale = saleOfVisit(business, booking);
  const statement = await statementOf(scope, sale);
  const limits = await refundLimits(scope, sale, statement);
  const forms = await formsOfBooking(scope, business, booking);
  const billing = await billingOf(scope, booking, false);
  const { lateFee } = billing.cancellation;
  const isToGive = status === 'upcoming' || status === 'inProgress';
  const needsClinician = isToGive && forms.some(isRuledOut);
  const doses = await dosesAtDesk(scope, booking);
  const canBeGiven = isToGive && !needsClinician && doses.tooClose.length === 0 && dayHasCome(booking, now);
  const canComeBack = status === 'incomplete' && !(await isGone(scope, booking.clientId));
  const client = await clientWithId(scope, booking.clientId);
  const isWaivable = await canWaiveFee(scope, business, booking);

  const actions: [BookingAction, Permission, boolean][] = [
    ['start', 'visits.run', canBeGiven && status === 'upcoming'],
    ['complete', 'visits.run', canBeGiven],
    ['noShow', 'visits.run', status === 'upcoming' && now >= booking.startsAt && !booking.arrivedAt],
    ['undoNoShow', 'visits.run', canComeBack && business.status !== 'inactive'],
    ['waiveFee', 'bookings.change', isWaivable],
    ['move', 'bookings.change', status === 'upcoming' && business.status !== 'inactive'],
    ['cancel', 'bookings.change', isToGive || status === 'pendingPayment' || status === 'requested'],
    ['markPaid', 'visits.run', statement.balance.owed > 0],
    ['refund', 'payments.refund', canRefund(limits)],
    ['callDoctor', 'visits.run', canCallDoctor(scope, booking, now)],
  ];

  return {
    ...entryOf(booking, client, statement),
    ...sealer.open(booking.confidential),
    clientNotes: (await notesOnVisits(scope, business.code, [booking]))(booking),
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
    payments: await paymentsOf(scope, statement),
    actions: actions
      .filter(([, permission, isOpen]) => isOpen && may(staff, permission))
      .map(([action]) => action),
    cancellationFee: isToGive && isLateToCancel(booking, now) ? lateFee : 0,
    ifWaived: isToGive || isWaivable ? await outcomeOfCancelling(scope, business, booking, null) : undefined,
    noShowFee: lateFee,
    programId: fromJson(booking.visit).programId,
    refund: limits,
    needsClinician,
    cannotSign: isToGive && isPlaceholder(client.email) && !forms.every(isDone),
    doses,
    isClinician: isClinicianOf(staff, booking, forms),
    consultation: await consultationOfVisit(scope, booking),
  };
}
