import type * as v from 'valibot';
import type { visitRequest } from '../../../contract/availability';
import type { Business, Provider, Service } from '../../../domain/catalog/business-file';
import { sum } from '../../../domain/pricing/cents';
import type { OrderLine } from '../../../domain/pricing/order';
import type { Interval } from '../../../domain/time';
import type { VisitKind } from '../../../domain/visit';
import { offeredProviders, offers, type Storefront } from '../../platform/catalog/widget-codes';
import type { VisitLine } from '../../platform/db/booking-tables';
import type { Locks } from '../../platform/db/database';
import type { CalendarEntryRow } from '../../platform/db/tables';
import { refuse, refuseField } from '../../platform/refusal';
import { callOutPlace, facilityPlace, type Place } from './place';
import { lackedBy } from './resources';

type VisitRequest = v.InferOutput<typeof visitRequest>;

/** `undo` is back to where the visit just was, though that be past or in time off. */
export type Leeway = 'workingHours' | 'anyTime' | 'undo';

/** A time that the waitlist is to hold for a client, and has not yet written in the calendar. */
export type DueHold = Pick<
  CalendarEntryRow,
  'providerId' | 'startsAt' | 'endsAt' | 'people' | 'facility' | 'zip' | 'parts'
> & { clientId: string };

/** A visit that the business could give, if someone is free. */
export interface VisitPlan<Line extends VisitLine = VisitLine> {
  business: Business;
  place: Place;
  lines: Line[];
  people: number;
  /** Those who may give it. */
  providers: Provider[];
  /** Set when it must start by some time sooner than the horizon. */
  latestStart?: number;
  /** When its own people cannot come. */
  closed?: Interval[];
  /** Set when staff may take a time that is not listed. */
  leeway?: Leeway | undefined;
  /** Set by the waitlist while it works these out. Left out, it is asked for them. */
  dueHolds?: DueHold[];
}

export type PricedPlan = VisitPlan<VisitLine & OrderLine>;

export const worksAt = (provider: Provider, place: Place): boolean =>
  Object.hasOwn(provider.hours, place.hoursKey) &&
  provider.licenses.some(({ state }) => state === place.state);

/** At least as many as have any one service, and no more than there are services to go round. */
export function partySize(lines: readonly VisitLine[], people: number): number {
  const quantities = lines.filter(({ addOn }) => !addOn).map(({ quantity }) => quantity);
  return Math.max(...quantities, Math.min(people, sum(quantities)));
}

/** Only what is set, since every booking stores it. */
export const priceTermsOf = ({
  priceFrom,
  unit,
  taxable,
}: Pick<Service, 'priceFrom' | 'unit' | 'taxable'>) => ({
  ...(priceFrom && { priceFrom }),
  ...(unit && { unit }),
  ...(taxable && { taxable }),
});

export const priceAt = (service: Service, kind: VisitKind) =>
  kind === 'mobile' ? service.callOutPrice : service.price;

export function lineOf(service: Service, kind: VisitKind, quantity: number): VisitLine & OrderLine {
  const { key: id, name, duration, buffer, extraPerPerson, addOn, coveredByInsurance, deposit } = service;
  const unitPrice = priceAt(service, kind) ?? refuse('service.notFound');
  const timing = { duration, buffer, extraPerPerson };
  return {
    id,
    name,
    quantity,
    unitPrice,
    coveredByInsurance,
    addOn,
    deposit,
    ...timing,
    ...priceTermsOf(service),
  };
}

function linesOf({ services }: Business, { kind, lines }: VisitRequest): PricedPlan['lines'] {
  if (new Set(lines.map(({ id }) => id)).size < lines.length) refuseField('visit.services', 'field.invalid');
  const found = lines.map(({ id, quantity }) =>
    lineOf(services.find(({ key }) => key === id) ?? refuse('service.notFound'), kind, quantity),
  );
  const main = services.filter(({ key, addOn }) => !addOn && lines.some(({ id }) => id === key));
  const hasService = (id: string) => main.some(({ addOns }) => addOns?.includes(id) ?? true);
  return found.some(({ id, addOn }) => addOn && !hasService(id)) ? refuse('service.addOnAlone') : found;
}

export function planVisit(storefront: Storefront, request: VisitRequest): PricedPlan {
  const { business } = storefront;
  if (business.status === 'inactive') refuse('business.inactive');
  const place =
    request.kind === 'mobile'
      ? callOutPlace(business, request.zip ?? refuseField('visit.zipcode', 'field.required'))
      : facilityPlace(business, request.facilityId ?? refuseField('visit.facilityId', 'field.required'));
  const lines = linesOf(business, request);

  const isEquipped = lackedBy({ business, place, lines }).length === 0;
  const able = offeredProviders(storefront).filter(
    (each) => isEquipped && worksAt(each, place) && lines.every(({ id }) => offers(each, id)),
  );
  const providers = request.providerId ? able.filter(({ key }) => key === request.providerId) : able;
  if (request.providerId && providers.length === 0) refuse('provider.notFound');
  return { business, place, lines, providers, people: partySize(lines, request.people) };
}

/** What must be held to put this visit in a calendar. */
export const locksFor = ({ place, providers }: VisitPlan): Locks => ({
  facility: place.facility?.capacity || place.facility?.resources.length ? place.id : null,
  providers: providers.map(({ key }) => key),
});
