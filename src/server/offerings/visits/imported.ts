import { policyThatApplies } from '../../../domain/cancellation';
import type { Business, Facility, Provider, Service } from '../../../domain/catalog/business-file';
import { price } from '../../../domain/pricing/price';
import { taxPercentAt } from '../../../domain/pricing/tax';
import { type Interval, MINUTE } from '../../../domain/time';
import { occupy, stayOf } from '../../clinic/calendar/calendar-entries';
import { facilityPlace } from '../../clinic/calendar/place';
import type { PricedPlan } from '../../clinic/calendar/visit-plan';
import { priceTermsOf } from '../../clinic/calendar/visit-plan';
import type { Seat } from '../../clinic/clients/attendees';
import { addSale } from '../../clinic/sales/sale';
import type { Work } from '../../platform/context/context';
import { raise } from '../../platform/context/events';
import { unusedReference } from '../../platform/context/references';
import type { BookedVisit, BookingRow } from '../../platform/db/booking-tables';
import type { ClientRow } from '../../platform/db/tables';
import { newId } from '../../platform/ids';
import { toJson } from '../../platform/json';
import { clearanceOf, lapseRequestAt } from './outcomes';
import { addBooking, timesOf, UNTOUCHED } from './records';
import { saleOfVisit } from './sale';
import { partyTextOf, searchTextOf } from './search-texts';

const KEY_PREFIX = 'imported ';

/** A visit that another system has promised, at a time, length and price that need not be on our menu. */
export interface PromisedVisit extends Interval {
  /** The same each time that it is imported. */
  key: string;
  service: Service;
  provider: Provider;
  facility: Facility;
  unitPrice: number;
  /** The other system gave the whole visit's price, so no units or final price are awaited. */
  isPriceFinal: boolean;
}

/** The client, or a dependent of theirs. */
export interface Visitor {
  client: Pick<ClientRow, 'id' | 'language'>;
  personId: string;
  name: string;
}

export const seatOf = ({ personId, name }: Visitor, { service }: PromisedVisit): Seat => ({
  personId,
  name,
  position: 0,
  guestEmail: null,
  serviceIds: toJson([service.key]),
});

export function planOfPromised(business: Business, promised: PromisedVisit): PricedPlan {
  const { service, provider, facility, unitPrice, start, end } = promised;
  const { key: id, name, buffer, extraPerPerson, coveredByInsurance } = service;
  const terms = priceTermsOf(
    promised.isPriceFinal ? { ...service, priceFrom: false, unit: undefined } : service,
  );
  const timing = { duration: (end - start) / MINUTE, buffer, extraPerPerson };
  return {
    business,
    place: facilityPlace(business, facility.key),
    lines: [{ id, name, quantity: 1, unitPrice, coveredByInsurance, addOn: false, ...timing, ...terms }],
    people: 1,
    providers: [provider],
  };
}

/** The booking that it would be: a request, if a doctor has yet to allow it. This writes nothing. */
export async function draftOf(
  work: Work,
  business: Business,
  promised: PromisedVisit,
  visitor: Visitor,
): Promise<BookingRow> {
  const { service, provider, facility, start, key } = promised;
  const { lines, people, place } = planOfPromised(business, promised);
  const visit: BookedVisit = {
    kind: 'facility',
    lines,
    people,
    providerName: provider.name,
    facility: { id: facility.key, name: facility.name },
    currency: business.currency,
    zip: place.zip,
    timeZone: place.timeZone,
    toClear: service.consultation ? [service.key] : [],
    isImported: true,
  };
  const order = { lines, people, taxPercent: taxPercentAt(business, facility) };
  const { bill } = price(order);
  const policy = policyThatApplies({ facility: facility.cancellation, business: business.cancellation });
  const reference = await unusedReference(work, 'bookings');
  const booking: BookingRow = {
    ...UNTOUCHED,
    ...timesOf(visit, start),
    id: newId(),
    reference,
    idempotencyKey: KEY_PREFIX + key,
    language: visitor.client.language,
    businessId: business.code,
    clientId: visitor.client.id,
    providerId: provider.key,
    status: 'requested',
    searchText: searchTextOf(reference, visit),
    partyText: partyTextOf([visitor]),
    visit: toJson(visit),
    confidential: work.sealer.seal({ address: facility.address, placeId: '', note: '' }),
    pricing: toJson({ order, sources: {} }),
    bill: toJson(bill),
    // The client has never agreed to this business's fee, or paid its deposit.
    policy: toJson({ ...policy, feePercent: 0 }),
    method: bill.due === 0 ? 'none' : 'atVisit',
    cardId: null,
    authorizeAt: null,
    hostedCheckout: null,
    affiliateId: null,
    confirmedAt: work.now(),
    createdAt: work.now(),
  };
  return { ...booking, ...(await clearanceOf(work, booking, visitor.personId)) };
}

/** Hold the provider's lock and the client's, and have found the time free. */
export async function addPromised(
  work: Work,
  business: Business,
  promised: PromisedVisit,
  visitor: Visitor,
): Promise<BookingRow> {
  const booking = await draftOf(work, business, promised, visitor);
  await addBooking(work, booking, [seatOf(visitor, promised)]);
  await addSale(work, saleOfVisit(business, booking));
  const stay = stayOf(planOfPromised(business, promised), booking.providerId, booking.startsAt);
  await occupy(work, { bookingId: booking.id }, stay);
  if (booking.status === 'requested') await lapseRequestAt(work, booking, booking.endsAt);
  await raise(work, business, 'visit.imported', { booking });
  return booking;
}

/** The keys of the visits that have been imported, whatever has become of them since. */
export async function importedKeys(
  { db }: Work,
  business: Business,
  localDate?: string,
): Promise<Set<string>> {
  const rows = await db
    .selectFrom('bookings')
    .select('idempotencyKey')
    .where((eb) => eb.and({ businessId: business.code, ...(localDate && { localDate }) }))
    .where('idempotencyKey', 'like', `${KEY_PREFIX}%`)
    .execute();
  return new Set(rows.map(({ idempotencyKey }) => idempotencyKey.slice(KEY_PREFIX.length)));
}
