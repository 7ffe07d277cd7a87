import { OPEN_STATUSES } from '../../../domain/booking-status';
import { may } from '../../../domain/permissions';
import type { Exclusion } from '../../clinic/forms/exclusions';
import { bookingsAtDesk } from '../../offerings/visits/desk-views';
import { formsOfBookings } from '../../offerings/visits/party-forms';
import type { DeskScope } from '../../platform/api/endpoint';
import { fromJson } from '../../platform/json';

/** A doctor reviews every Not eligible result. So does a provider where there is no doctor, or nobody could. */
export async function reviewsEveryone({ db, staff, business }: DeskScope): Promise<boolean> {
  if (may(staff, 'records.countersign')) return true;
  if (!may(staff, 'records.read')) return false;
  const members = await db
    .selectFrom('staff')
    .select(['roles', 'businesses'])
    .where('passwordHash', 'is not', null)
    .execute();
  return !members.some(
    ({ roles, businesses }) =>
      may({ roles: fromJson(roles) }, 'records.countersign') &&
      (businesses === null || fromJson(businesses).includes(business.code)),
  );
}

/** Tells which results this clinician may review. Other providers have those that bear on their visits to come. */
export async function reviewerOf(scope: DeskScope): Promise<(exclusion: Exclusion) => boolean> {
  if (await reviewsEveryone(scope)) return () => true;
  const bookings = await bookingsAtDesk(scope)
    .selectAll()
    .where('providerId', '=', scope.staff.providerId ?? '')
    .where('status', 'in', OPEN_STATUSES)
    .execute();
  const forms = [...(await formsOfBookings(scope, scope.business, bookings)).values()].flat();
  const theirs = new Set(forms.flatMap(({ exclusions }) => exclusions.map(({ id }) => id)));
  return ({ id }) => theirs.has(id);
}
