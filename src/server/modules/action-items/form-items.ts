import type { ActionItem } from '../../../contract/desk/action-items';
import { may } from '../../../domain/permissions';
import type { BookingRow } from '../../db/tables';
import type { DeskScope } from '../../http/endpoint';
import { isClinicianOf, maySignAs } from '../charts/clinicians';
import { formsOfBookings } from '../charts/party-forms';
import { bookingsAtDesk } from '../desk/booking-views';
import { bookingOf, itemOf, LOOK_BACK } from './item';

const SHOWN: BookingRow['status'][] = ['requested', 'upcoming', 'inProgress', 'completed'];

/** Recent and coming bookings of the accounts that have a record which needs staff, as booker or as guest. */
function watchedBookings({ db, business, now }: DeskScope) {
  const accounts = db.selectFrom('watchedRecords').select('clientId').where('businessId', '=', business.code);
  const emails = db.selectFrom('clients').select('email').where('id', 'in', accounts);
  const seats = db.selectFrom('attendees').select('bookingId').where('guestEmail', 'in', emails);
  const recent = db
    .selectFrom('bookings')
    .select('id')
    .where('businessId', '=', business.code)
    .where('startsAt', '>', now() - LOOK_BACK)
    .where('status', 'in', SHOWN);
  return recent.where('clientId', 'in', accounts).unionAll(recent.where('id', 'in', seats));
}

/** Screening flags on visits to come, and parts to sign, on the bookings whose clinician this person is. */
export async function formItems(scope: DeskScope): Promise<ActionItem[]> {
  const { staff, business } = scope;
  if (!may(staff, 'records.read')) return [];
  let query = bookingsAtDesk(scope).selectAll().where('id', 'in', watchedBookings(scope)).orderBy('startsAt');
  if (!may(staff, 'records.countersign')) query = query.where('providerId', '=', staff.providerId ?? '');
  const bookings = await query.execute();
  const formsOf = await formsOfBookings(scope, business, bookings);

  const items = bookings.flatMap((booking) => {
    const forms = formsOf.get(booking.id) ?? [];
    if (!isClinicianOf(staff, booking, forms)) return [];
    return forms.flatMap(({ seat, status, record, partsToSign }) => {
      if (!record) return [];
      const details = {
        since: record.createdAt,
        name: seat.name,
        booking: bookingOf(booking),
        form: { recordId: record.id, title: record.title },
      };
      const isFlagged =
        booking.status !== 'completed' && (status === 'notEligible' || status === 'consultationAdvised');
      // Witnessing falls to whoever gives the visit.
      const theirs = partsToSign.filter((role) =>
        role === 'witness' ? staff.providerId === booking.providerId : maySignAs(staff, role),
      );
      return [
        ...(isFlagged ? [itemOf(status, `${record.id} ${booking.id}`, details)] : []),
        ...theirs.map((role) => itemOf(`${role}ToSign`, record.id, details)),
      ];
    });
  });
  // One record may serve several visits, and is signed once.
  return [...new Map(items.toReversed().map((item) => [item.id, item])).values()];
}
