import type { DeskBooking } from '../../../../contract/desk/booking-shapes';
import { may } from '../../../../domain/permissions';
import { dateOf } from '../../../../domain/time';
import type { DeskScope } from '../../../platform/api/endpoint';
import type { BookingRow } from '../../../platform/db/booking-tables';
import { dosesInTheWay } from './spacing';

/** What the desk shows of a booking's doses. A clinician's reason is for other clinicians. */
export async function dosesAtDesk(scope: DeskScope, booking: BookingRow): Promise<DeskBooking['doses']> {
  const { db, sealer, business, staff } = scope;
  const overrides = await db
    .selectFrom('doseOverrides')
    .innerJoin('staff', 'staff.id', 'doseOverrides.staffId')
    .select(['name', 'at', 'reason'])
    .distinct()
    .where('bookingId', '=', booking.id)
    .orderBy('at')
    .execute();
  const close = await dosesInTheWay(scope, business, booking);
  return {
    tooClose: close.map(({ name, service, day, days }) => ({
      name,
      service,
      date: dateOf(day),
      minDaysApart: days,
    })),
    overrides: overrides.map(({ reason, ...override }) => ({
      ...override,
      reason: may(staff, 'records.read') ? sealer.open(reason) : '',
    })),
  };
}
