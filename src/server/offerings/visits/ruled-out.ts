import { OPEN_STATUSES } from '../../../domain/booking-status';
import type { Business } from '../../../domain/catalog/business-file';
import { readHistory, standingExclusions } from '../../clinic/forms/history';
import { formsNeededBy } from '../../clinic/forms/requirements';
import type { Work } from '../../platform/context/context';
import type { BookingRow } from '../../platform/db/booking-tables';
import { fromJson } from '../../platform/json';
import { attendeesOf } from './records';

/**
 * Whether a Not eligible result stops a visit that is booked, and will not lapse before it. The client sees what
 * follows from this, so an invited adult's results have no part in it.
 */
export async function awaitsClinician(work: Work, business: Business, booking: BookingRow): Promise<boolean> {
  const { lines } = fromJson(booking.visit);
  const isScreened = business.services.some(
    ({ key, forms }) => forms.length > 0 && lines.some(({ id }) => id === key),
  );
  if (!isScreened || booking.confirmedAt === null || !OPEN_STATUSES.includes(booking.status)) return false;

  const seats = await attendeesOf(work, booking.id);
  const history = await readHistory(work, business.code, [booking.clientId]);
  return seats
    .filter(({ guestEmail }) => !guestEmail)
    .flatMap((seat) => {
      const formIds = formsNeededBy(business, { seats, lines }, seat).map(({ formId }) => formId);
      return standingExclusions(history, seat.personId, formIds);
    })
    .some(({ lapsesAt }) => (lapsesAt ?? Infinity) > booking.startsAt);
}
