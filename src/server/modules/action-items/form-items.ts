import type { ActionItem } from '../../../contract/desk/action-items';
import { may } from '../../../domain/permissions';
import type { DeskScope } from '../../http/endpoint';
import { isClinicianOf, maySignAs } from '../charts/clinicians';
import { formsOfBookings } from '../charts/party-forms';
import { bookingsAtDesk } from '../desk/booking-views';
import { bookingOf, itemOf, LOOK_BACK } from './item';

/** Screening flags on visits to come, and parts to sign, on the bookings whose clinician this person is. */
export async function formItems(scope: DeskScope): Promise<ActionItem[]> {
  const { staff, business } = scope;
  if (!may(staff, 'records.read')) return [];
  let query = bookingsAtDesk(scope)
    .selectAll()
    .where('status', 'in', ['requested', 'upcoming', 'inProgress', 'completed'])
    .where('startsAt', '>', scope.now() - LOOK_BACK)
    .orderBy('startsAt');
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
