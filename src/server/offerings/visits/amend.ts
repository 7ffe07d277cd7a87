import type { Business } from '../../../domain/catalog/business-file';
import type { Bill } from '../../../domain/pricing/bill';
import { depositOn } from '../../../domain/pricing/deposit';
import type { Order } from '../../../domain/pricing/order';
import { price } from '../../../domain/pricing/price';
import { termsAsUsed, usesOf } from '../../clinic/benefits/redemptions';
import { giveBackAllBut } from '../../clinic/benefits/returns';
import { shrink } from '../../clinic/calendar/calendar-entries';
import { partySize } from '../../clinic/calendar/visit-plan';
import type { Work } from '../../platform/context/context';
import { raise } from '../../platform/context/events';
import type { AttendeeRow, BookingRow } from '../../platform/db/tables';
import { fromJson, toJson } from '../../platform/json';
import { refuse } from '../../platform/refusal';
import { attendeesOf, isMovable, policyWith, requireStatus, timesOf, updateBooking } from './records';
import { partyTextOf, searchTextOf } from './search-texts';

/** A visit as it should become: who still comes, and how many of each of its services are left. */
interface Amendment {
  attendees: AttendeeRow[];
  quantityOf(serviceId: string, before: number): number;
}

/** The visit and its bill after an amendment, at the prices that it was booked at. Null if no service is left. */
function amended(booking: BookingRow, { attendees, quantityOf }: Amendment) {
  const recount = <Line extends { id: string; quantity: number }>(lines: Line[]) =>
    lines
      .map((line) => ({ ...line, quantity: quantityOf(line.id, line.quantity) }))
      .filter(({ quantity }) => quantity > 0);
  const visit = fromJson(booking.visit);
  const lines = recount(visit.lines);
  if (attendees.length === 0 || lines.every(({ addOn }) => addOn)) return null;

  const people = partySize(lines, attendees.length);
  const { order: before, sources } = fromJson(booking.pricing);
  const order = { ...before, lines: recount(before.lines), people };
  return { attendees, visit: { ...visit, lines, people }, order, sources, ...price(order) };
}

/** The one way to change what a visit holds. Its bill, benefits, people and time in the calendar all follow. */
async function amend(
  work: Work,
  business: Business,
  before: BookingRow,
  { attendees, visit, order, sources, bill, consumed }: NonNullable<ReturnType<typeof amended>>,
): Promise<void> {
  const { id, startsAt, method } = before;
  const booking = await updateBooking(work, id, {
    ...timesOf(visit, startsAt),
    visit: toJson(visit),
    searchText: searchTextOf(before.reference, visit),
    partyText: partyTextOf(attendees),
    pricing: toJson({ order: termsAsUsed(order, consumed), sources }),
    bill: toJson(bill),
    sequence: before.sequence + 1,
    // Losing the group discount can leave something to pay where there was nothing.
    method: method === 'none' && bill.due > 0 ? 'atVisit' : method,
  });
  await giveBackAllBut(work, business, before, usesOf(consumed));
  const staying = attendees.map(({ personId }) => personId);
  const leavers = await work.db
    .deleteFrom('attendees')
    .where('bookingId', '=', id)
    .where('personId', 'not in', staying)
    .returningAll()
    .execute();
  await shrink(work, booking, visit);
  await raise(work, business, 'visit.amended', { booking, leavers });
}

const without = (booking: BookingRow, attendees: AttendeeRow[], leaver: AttendeeRow) =>
  amended(booking, {
    attendees: attendees.filter((each) => each !== leaver),
    quantityOf: (id, before) => before - Number(fromJson(leaver.serviceIds).includes(id)),
  });

/** Past the cutoff, shrinking a group would be a way around the fee. A hosted checkout's sum is fixed. */
const mayShrink = (booking: BookingRow, now: number) =>
  booking.method !== 'hosted' && isMovable(booking, now);

/** A smaller group never pays a larger deposit. What was paid beyond its own goes back to the card. */
const depositOf = (booking: BookingRow, { order, bill }: { order: Order; bill: Bill }) =>
  Math.min(fromJson(booking.policy).deposit ?? 0, depositOn(order, bill));

/** The total and any deposit if one person left, or nothing if they cannot. */
export function priceWithout(
  booking: BookingRow,
  attendees: AttendeeRow[],
  leaver: AttendeeRow,
  now: number,
) {
  const smaller = mayShrink(booking, now) && without(booking, attendees, leaver);
  if (!smaller) return undefined;
  return {
    total: smaller.bill.total,
    deposit: fromJson(booking.policy).deposit && depositOf(booking, smaller),
  };
}

export async function removeFromGroup(
  work: Work,
  business: Business,
  booking: BookingRow,
  { personId, expectedTotal }: { personId: string; expectedTotal: number },
): Promise<void> {
  requireStatus(booking, 'upcoming');
  const attendees = await attendeesOf(work, booking.id);
  const leaver = attendees.find((each) => each.personId === personId) ?? refuse('person.notInBooking');
  const smaller = without(booking, attendees, leaver) ?? refuse('person.lastInBooking');
  if (!mayShrink(booking, work.now()))
    refuse(booking.method === 'hosted' ? 'booking.locked' : 'booking.pastCutoff');
  if (smaller.bill.total !== expectedTotal) refuse('checkout.totalChanged');
  await updateBooking(work, booking.id, { policy: policyWith(booking, depositOf(booking, smaller)) });
  await amend(work, business, booking, smaller);
}
