import type { TypedAddress } from '../../../contract/inputs';
import { bandFor, milesBetween } from '../../../domain/availability/travel';
import {
  type Business,
  CALL_OUTS,
  type Facility,
  type Provider,
} from '../../../domain/catalog/business-file';
import { isWithin, locateZip } from '../../platform/adapters/zips/zips';
import { refuse, refuseField } from '../../platform/refusal';

/** Where a visit is given. */
export interface Place {
  /** What a provider's hours there are listed under. */
  hoursKey: string;
  /** Unique in the organization. */
  id: string;
  facility: Facility | null;
  /** Empty for a consultation, which nobody travels to. */
  zip: string;
  state: string;
  timeZone: string;
  travelFee: number;
}

export function facilityPlace(business: Business, facilityId: string): Place {
  const facility = business.facilities.find(({ key }) => key === facilityId) ?? refuse('facility.notFound');
  return {
    hoursKey: facility.key,
    id: `${business.code}/${facility.key}`,
    facility,
    zip: facility.address.zip,
    state: facility.address.state,
    timeZone: facility.timeZone ?? business.timeZone,
    travelFee: 0,
  };
}

/** The state comes from the ZIP code, so that a client cannot choose whose license applies. */
export function callOutPlace(business: Business, typedZip: string): Place {
  const { baseZip, radiusMiles, zips, bands } = business.callOuts ?? refuse('business.noCallOuts');
  const area = locateZip(typedZip.slice(0, 5)) ?? refuse('area.zipNotFound');
  const base = locateZip(baseZip) ?? area;
  const inRadius = radiusMiles !== undefined && isWithin(radiusMiles, base, area);
  if (!inRadius && !zips.includes(area.zip)) refuse('area.notServed');
  // A guessed center may lie outside the radius that the address is taken to be in.
  const miles = Math.min(milesBetween(base, area), inRadius ? radiusMiles : Number.POSITIVE_INFINITY);
  return {
    hoursKey: CALL_OUTS,
    id: `${business.code}/${CALL_OUTS}`,
    facility: null,
    zip: area.zip,
    state: area.state,
    timeZone: business.timeZone,
    travelFee: bandFor(bands, miles)?.fee ?? 0,
  };
}

/** The address to keep with a visit there. That of a call-out must be in the ZIP code that was priced. */
export function addressAt(place: Place, typed: TypedAddress | undefined) {
  if (place.facility) return { address: place.facility.address, placeId: '' };
  const { placeId, ...address } = typed ?? refuseField('address', 'field.required');
  if (!address.zip.startsWith(place.zip)) refuseField('address.zipcode', 'field.zip');
  if (address.state !== place.state) refuseField('address.state', 'field.state');
  return { address, placeId };
}

/** Each place where a provider has hours. Call-outs are one and consultations another, with no name. */
export const workplacesOf = (business: Business, { hours }: Provider) =>
  Object.entries(hours).map(([hoursKey, weekly]) => {
    const facility = business.facilities.find(({ key }) => key === hoursKey);
    return {
      hoursKey,
      weekly,
      id: `${business.code}/${hoursKey}`,
      facilityId: facility?.key ?? null,
      name: facility?.name ?? null,
      timeZone: facility?.timeZone ?? business.timeZone,
    };
  });

export type Workplace = ReturnType<typeof workplacesOf>[number];
