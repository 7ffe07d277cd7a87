import type { Business } from '../../../domain/catalog/business-file';
import { depositOn } from '../../../domain/pricing/deposit';
import type { Order } from '../../../domain/pricing/order';
import { price } from '../../../domain/pricing/price';
import { termsAsUsed } from '../../clinic/benefits/redemptions';
import { respend } from '../../clinic/benefits/respend';
import { busyTimesOf } from '../../clinic/calendar/busy-people';
import { refit } from '../../clinic/calendar/calendar-entries';
import { takenResources } from '../../clinic/calendar/calendar-records';
import { facilityPlace } from '../../clinic/calendar/place';
import { partySize } from '../../clinic/calendar/visit-plan';
import { updateRows } from '../../clinic/rows/rows';
import type { Work } from '../../platform/context/context';
import type { Events } from '../../platform/context/events';
import { raise } from '../../platform/context/events';
import type { AttendeeRow, BookedVisit, BookingRow, Sources } from '../../platform/db/booking-tables';
import type { Locks } from '../../platform/db/database';
import { fromJson, toJson } from '../../platform/json';
import { refuse } from '../../platform/refusal';
import {
  agreedOn,
  attendeesOf,
  isMovable,
  policyWith,
  requireStatus,
  timesOf,
  updateBooking,
} from './records';
import { partyTextOf, searchTextOf } from './search-texts';

/** A visit as it should become. */
export interface Amendment {
  attendees: AttendeeRow[];
  visit: BookedVisit;
  order: Order;
  sources: Sources;
}

export const unamended = ({ visit, pricing }: BookingRow, attendees: AttendeeRow[]): Amendment => ({
  attendees,
  visit: fromJson(visit),
  ...fromJson(pricing),
});

export const withTerms = (amendment: Amendment, terms: Partial<Order>, sources: Sources = {}): Amendment => ({
  ...amendment,
  order: { ...amendment.order, ...terms },
  sources: { ...amendment.sources, ...sources },
});

/** With these people, and so many of each line, at the prices that it was booked at. Null if no service is left. */
export function recounted(
  { visit, order, sources }: Amendment,
  attendees: AttendeeRow[],
  quantityOf: (id: string, before: number) => number,
): Amendment | null {
  const recount = <Line extends { id: string; quantity: number }>(lines: Line[]) =>
    lines
      .map((line) => {
        const quantity = quantityOf(line.id, line.quantity);
        // Units were counted for everybody together.
        return quantity === line.quantity ? line : { ...line, quantity, units: undefined };
      })
      .filter(({ quantity }) => quantity > 0);
  const lines = recount(visit.lines);
  if (attendees.length === 0 || lines.every(({ addOn }) => addOn)) return null;
  const people = partySize(lines, attendees.length);
  const toClear = visit.toClear?.filter((id) => lines.some((line) => line.id === id));
  return {
    attendees,
    sources,
    visit: { ...visit, lines, people, toClear },
    order: { ...order, lines: recount(order.lines), people },
  };
}

/** A treatment that was given is billed whether or not there is room for it, so the visit ends where the room does. */
async function newEnd(work: Work, booking: BookingRow, { visit, attendees }: Amendment): Promise<number> {
  const people = attendees.map(({ personId }) => personId);
  const elsewhere = await busyTimesOf(work, booking.clientId, people, { bookingId: booking.id });
  const latest = Math.min(...elsewhere.map(({ start }) => start).filter((start) => start >= booking.endsAt));
  return Math.min(timesOf(visit, booking.startsAt).endsAt, latest, await refit(work, booking, visit, latest));
}

async function reseat({ db }: Work, bookingId: string, attendees: AttendeeRow[]): Promise<AttendeeRow[]> {
  for (const { personId, serviceIds } of attendees)
    await updateRows(db, 'attendees', { bookingId, personId }, { serviceIds });
  const staying = attendees.map(({ personId }) => personId);
  return db
    .deleteFrom('attendees')
    .where('bookingId', '=', bookingId)
    .where('personId', 'not in', staying)
    .returningAll()
    .execute();
}

/**
 * The one way to change what a visit holds. Its bill, benefits, people and time in the calendar all follow. Hold the
 * locks of its provider and of any code that it may spend more of.
 */
export async function amend(
  work: Work,
  business: Business,
  before: BookingRow,
  amendment: Amendment,
  atDesk?: Events['visit.amended']['atDesk'],
): Promise<BookingRow> {
  const { id, method, status } = before;
  const { attendees, visit, order, sources } = amendment;
  const { bill, consumed } = price(order);
  const isGiven = status === 'completed';
  const booking = await updateBooking(work, id, {
    ...(toJson(visit.lines) !== toJson(fromJson(before.visit).lines) && {
      endsAt: await newEnd(work, before, amendment),
      sequence: before.sequence + 1,
    }),
    ...(!atDesk && { sequence: before.sequence + 1 }),
    visit: toJson(visit),
    searchText: searchTextOf(before.reference, visit),
    partyText: partyTextOf(attendees),
    pricing: toJson({ order: termsAsUsed(order, consumed), sources }),
    bill: toJson(bill),
    // There can now be something to pay where there was nothing.
    method: method === 'none' && bill.due > 0 ? 'atVisit' : method,
    ...(atDesk && { agreed: toJson(agreedOn(before)) }),
    // The desk has taken over from a card that did not pay.
    ...(isGiven && { collectible: bill.due, method: 'atVisit', needsCard: 0 }),
  });
  await respend(work, business, booking, consumed, sources);
  const leavers = await reseat(work, id, attendees);
  await raise(work, business, 'visit.amended', { booking, leavers, atDesk });
  return booking;
}

/**
 * Refuses new lines for which a room or device is taken. Dropping a line can do that too, by bringing the next one
 * forward. Once a visit has begun, its bill only says what was given. Hold `locksToAmend`.
 */
export async function requireResources(
  work: Work,
  business: Business,
  booking: BookingRow,
  { visit }: Amendment,
) {
  const { id: bookingId, clientId, status, startsAt } = booking;
  const facility = business.facilities.find(({ key }) => key === visit.facility?.id);
  if (!facility || status === 'inProgress' || status === 'completed' || startsAt <= work.now()) return;
  const place = facilityPlace(business, facility.key);
  const takenFor = ({ lines }: BookedVisit) =>
    takenResources(work, { business, place, lines }, startsAt, { bookingId, clientId });
  const already = await takenFor(fromJson(booking.visit));
  if ((await takenFor(visit)).some((key) => !already.includes(key))) refuse('booking.resourceTaken');
}

export function locksToAmend({ businessId, providerId, visit }: BookingRow): Locks {
  const { facility } = fromJson(visit);
  return { facility: facility && `${businessId}/${facility.id}`, providers: [providerId] };
}

const without = (booking: BookingRow, attendees: AttendeeRow[], leaver: AttendeeRow) =>
  recounted(
    unamended(booking, attendees),
    attendees.filter((each) => each !== leaver),
    (id, before) => before - Number(fromJson(leaver.serviceIds).includes(id)),
  );

/** Past the cutoff, shrinking a group would be a way around the fee. A hosted checkout's sum is fixed. */
const mayShrink = (booking: BookingRow, now: number) =>
  booking.method !== 'hosted' && isMovable(booking, now);

/** A smaller group never pays a larger deposit. What was paid beyond its own goes back to the card. */
const depositOf = (booking: BookingRow, { order }: Amendment) =>
  Math.min(fromJson(booking.policy).deposit ?? 0, depositOn(order, price(order).bill));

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
    total: price(smaller.order).bill.total,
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
  if (price(smaller.order).bill.total !== expectedTotal) refuse('checkout.totalChanged');
  await requireResources(work, business, booking, smaller);
  await updateBooking(work, booking.id, { policy: policyWith(booking, depositOf(booking, smaller)) });
  await amend(work, business, booking, smaller);
}
