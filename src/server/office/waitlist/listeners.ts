import type { Business } from '../../../domain/catalog/business-file';
import { noteFreedTime } from '../../clinic/calendar/freed-times';
import type { Work } from '../../platform/context/context';
import type { Listeners } from '../../platform/context/events';
import type { BookingRow } from '../../platform/db/booking-tables';
import { fromJson, toJson } from '../../platform/json';
import { changeEntry, entriesOf, openOfferOf, removeEntry } from './entries';
import { fitsWish } from './times';

/** An entry ends when its client has that visit at a time that they asked for, or that was offered. */
async function endFulfilled(work: Work, business: Business, { booking }: { booking: BookingRow }) {
  const booked = fromJson(booking.visit).lines.map(({ id }) => id);
  const isAddOn = (id: string) => business.services.some(({ key, addOn }) => key === id && addOn);
  for (const entry of await entriesOf(work, business, booking.clientId)) {
    const wish = fromJson(entry.wish);
    const isThatVisit = wish.visit.lines.every(({ id }) => isAddOn(id) || booked.includes(id));
    const isThatTime = openOfferOf(entry)?.start === booking.startsAt || fitsWish(wish)(booking.startsAt);
    if (isThatVisit && isThatTime) await removeEntry(work, entry);
  }
}

/** Nobody is offered the time that they have just left. */
async function noteGivenUp(work: Work, business: Business, booking: BookingRow) {
  const { clientId, providerId, startsAt: start, endsAt: end } = booking;
  const givenUp = { start, end, providerId, heldUntil: null, isDeclined: true };
  for (const { id, offers } of await entriesOf(work, business, clientId))
    await changeEntry(work, id, { offers: toJson([...fromJson(offers), givenUp]) }).execute();
}

export const waitlist: Listeners = {
  'visit.confirmed': endFulfilled,
  async 'visit.moved'(work, business, { booking, before }) {
    await noteFreedTime(work);
    if (booking.startsAt === before.startsAt) return;
    await noteGivenUp(work, business, before);
    await endFulfilled(work, business, { booking });
  },
  'visit.calledOff': (work, business, { booking }) => noteGivenUp(work, business, booking),
  'visit.amended': noteFreedTime,
  'consultation.scheduled': noteFreedTime,
  'consultation.reassigned': noteFreedTime,
};
