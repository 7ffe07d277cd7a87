import type { Address } from '../../../contract/shapes';
import type { Business } from '../../../domain/catalog/business-file';
import { formatTime } from '../../../domain/format-time';
import type { Language } from '../../../domain/language';
import type { Work } from '../context/context';
import type { BookingRow } from '../db/booking-tables';
import { fromJson } from '../json';

const addressLine = ({ line1, line2, city, state, zip }: Address): string =>
  [line1, line2, city, `${state} ${zip}`].filter(Boolean).join(', ');

export const contactLine = ({ address, phone }: Business): string =>
  [address && addressLine(address), phone].filter(Boolean).join('  ·  ');

export function placeOf({ sealer }: Work, booking: BookingRow): string {
  const address = addressLine(sealer.open(booking.confidential).address);
  const { facility } = fromJson(booking.visit);
  return facility ? `${facility.name}, ${address}` : address;
}

/** Tuesday, November 9, 2027, 10:00 AM EST. */
export const momentOf = (instant: number, timeZone: string, language: Language): string =>
  `${formatTime(instant, timeZone, language, 'fullDay')}, ${formatTime(instant, timeZone, language, 'zonedTime')}`;
