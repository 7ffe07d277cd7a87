import { price } from '../../../domain/pricing/price';
import { MINUTE } from '../../../domain/time';
import { visitMinutes } from '../../../domain/visit';
import type { Business } from '../../catalog/business-file';
import type { Work } from '../../context';
import { fromJson, toJson } from '../../db/json';
import type { AttendeeRow, BookingRow } from '../../db/tables';
import { refuse } from '../../refusal';
import { partySize } from '../availability/visit-plan';
import { termsAsUsed, usesOf } from '../benefits/redemptions';
import { giveBackAllBut } from '../benefits/returns';
import { tellOfBooking } from '../notices/booking-notices';
import { announce } from '../notices/webhooks';
import { attendeesOf, isMovable, requireStatus, updateBooking } from './records';
import { partyTextOf, searchTextOf } from './search-texts';
import { timesOf } from './visit-times';

/** The booking as it would be without one person, or null if nobody with a service would be left. */
function without(booking: BookingRow, attendees: AttendeeRow[], leaver: AttendeeRow) {
  const theirs = fromJson(leaver.serviceIds);
  const fewer = <Line extends { id: string; quantity: number }>(lines: Line[]) =>
    lines
      .map((line) => ({ ...line, quantity: line.quantity - Number(theirs.includes(line.id)) }))
      .filter(({ quantity }) => quantity > 0);

  const visit = fromJson(booking.visit);
  const lines = fewer(visit.lines);
  if (attendees.length < 2 || lines.every(({ addOn }) => addOn)) return null;
  const people = partySize(lines, attendees.length - 1);
  const { order: before, sources } = fromJson(booking.pricing);
  const order = { ...before, lines: fewer(before.lines), people };
  return { visit: { ...visit, lines, people }, order, sources, ...price(order) };
}

/** Past the cutoff, shrinking a group would be a way around the fee. A hosted checkout's sum is fixed. */
const mayShrink = (booking: BookingRow, now: number) =>
  booking.method !== 'hosted' && isMovable(booking, now);

export function totalWithout(
  booking: BookingRow,
  attendees: AttendeeRow[],
  leaver: AttendeeRow,
  now: number,
): number | null {
  return mayShrink(booking, now) ? (without(booking, attendees, leaver)?.bill.total ?? null) : null;
}

export async function removeFromGroup(
  work: Work,
  business: Business,
  booking: BookingRow,
  { personId, expectedTotal }: { personId: string; expectedTotal: number },
): Promise<void> {
  const { id, startsAt, method } = booking;
  requireStatus(booking, 'upcoming');
  const attendees = await attendeesOf(work, id);
  const leaver = attendees.find((each) => each.personId === personId) ?? refuse('person.notInBooking');
  const { visit, order, sources, bill, consumed } =
    without(booking, attendees, leaver) ?? refuse('person.lastInBooking');
  if (!mayShrink(booking, work.now())) refuse(method === 'hosted' ? 'booking.locked' : 'booking.pastCutoff');
  if (bill.total !== expectedTotal) refuse('checkout.totalChanged');

  const changed = await updateBooking(work, id, {
    ...timesOf(visit, startsAt),
    visit: toJson(visit),
    searchText: searchTextOf(booking.reference, visit),
    partyText: partyTextOf(attendees.filter((each) => each !== leaver)),
    pricing: toJson({ order: termsAsUsed(order, consumed), sources }),
    bill: toJson(bill),
    sequence: booking.sequence + 1,
    // Losing the group discount can leave something to pay where there was nothing.
    method: method === 'none' && bill.due > 0 ? 'atVisit' : method,
  });
  await giveBackAllBut(work, business, booking, usesOf(consumed));

  await work.db
    .deleteFrom('attendees')
    .where('bookingId', '=', id)
    .where('personId', '=', personId)
    .execute();
  await work.db
    .updateTable('calendarEntries')
    .set({ people: visit.people, endsAt: startsAt + visitMinutes(visit.lines) * MINUTE })
    .where('bookingId', '=', id)
    .execute();
  await tellOfBooking(work, business, changed, 'changed', { leaver });
  await announce(work, business, changed, 'booking.changed');
}
