import type { Business } from '../../../../domain/catalog/business-file';
import { may } from '../../../../domain/permissions';
import { about, audit } from '../../../clinic/audit/audit';
import { emailOf } from '../../../clinic/clients/clients';
import { insertIfNew } from '../../../clinic/rows/rows';
import type { DeskScope } from '../../../platform/api/endpoint';
import type { Work } from '../../../platform/context/context';
import type { BookingRow } from '../../../platform/db/booking-tables';
import { fromJson } from '../../../platform/json';
import { refuse } from '../../../platform/refusal';
import { attendeesOf } from '../records';
import { type Dose, dosesOf, householdOf, isSpaced } from './doses';

/** Another dose that is too near, in this booking or another. Its `days` is the longer of the two spacings. */
type CloseDose = Dose & { daysApart: number };

/** A clinician's leave for doses to be closer than usual. */
export interface DoseOverride {
  desk: DeskScope;
  reason: string;
}

export function overrideBy(desk: DeskScope, reason: string): DoseOverride | undefined {
  if (!reason) return undefined;
  return may(desk.staff, 'records.read') ? { desk, reason } : refuse('desk.forbidden');
}

/** Those that no clinician has allowed. `guests` are the people whose own accounts are looked at too. */
async function closeDoses(work: Work, business: Business, booking: BookingRow, guests: string[]) {
  const { id, clientId } = booking;
  const household = await householdOf(work, business, clientId);
  const doses = await dosesOf(work, business, household, [await emailOf(work, clientId), ...guests]);
  const close = doses
    .filter(({ bookingId }) => bookingId === id)
    .flatMap(({ patient, treatment, name, day, days }, index, own) =>
      doses
        .filter((other) => other !== own[index] && other.patient === patient && other.treatment === treatment)
        .map(
          (other): CloseDose => ({
            ...other,
            name,
            days: Math.max(days, other.days),
            daysApart: Math.abs(day - other.day),
          }),
        ),
    )
    .filter(({ daysApart, days }) => daysApart < days);
  if (close.length === 0) return [];

  const pair = [id, ...close.map(({ bookingId }) => bookingId)];
  const overrides = await work.db
    .selectFrom('doseOverrides')
    .selectAll()
    .where('bookingId', 'in', pair)
    .where((eb) => eb('bookingId', '=', id).or('otherId', '=', id))
    .execute();
  const isAllowed = ({ bookingId, daysApart }: CloseDose) =>
    overrides.some(
      (each) =>
        (each.bookingId === id ? each.otherId : each.bookingId) === bookingId && each.daysApart <= daysApart,
    );
  return close.filter((dose) => !isAllowed(dose));
}

export async function allowDoses(
  work: Work,
  booking: BookingRow,
  doses: CloseDose[],
  { desk, reason }: DoseOverride,
) {
  if (doses.length === 0) return;
  const leave = {
    bookingId: booking.id,
    staffId: desk.staff.id,
    reason: work.sealer.seal(reason),
    at: work.now(),
  };
  await insertIfNew(
    work.db,
    'doseOverrides',
    doses.map(({ bookingId, daysApart }) => ({ ...leave, otherId: bookingId, daysApart })),
  );
}

/** Refuses a booking, as just written down, that is too near an earlier or later dose. Hold the client's lock. */
export async function requireDoseSpacing(
  work: Work,
  business: Business,
  booking: BookingRow,
  override?: DoseOverride,
  guests: string[] = [],
) {
  if (!isSpaced(business, fromJson(booking.visit).lines)) return;
  const close = await closeDoses(work, business, booking, guests);
  if (close.length === 0) return;
  if (!override)
    refuse(close.some(({ bookingId }) => bookingId === booking.id) ? 'dose.twice' : 'dose.tooClose');
  await allowDoses(work, booking, close, override);
  await audit({ ...override.desk, ...work }, 'allowedDose', about(booking));
}

/**
 * The doses already given that stop a visit from being started. Refusing at checkout would tell whoever books of a
 * guest's own treatments, so those are caught here.
 */
export async function dosesInTheWay(
  work: Work,
  business: Business,
  booking: BookingRow,
): Promise<CloseDose[]> {
  if (booking.status !== 'upcoming' || !isSpaced(business, fromJson(booking.visit).lines)) return [];
  const guests = (await attendeesOf(work, booking.id)).flatMap(({ guestEmail }) => guestEmail ?? []);
  return (await closeDoses(work, business, booking, guests)).filter(({ isGiven }) => isGiven);
}
