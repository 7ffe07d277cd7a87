import type { TypedCard } from '../contract/sandbox-card';
import { brandOf, digitsOf, numberLength, passesLuhn, securityCodeLength } from './card-number';
import { readExpiry } from './expiry';
import type { Wording } from './wording';

export const fieldNames = ['number', 'expiry', 'securityCode', 'zip', 'street'] as const;
export type FieldName = (typeof fieldNames)[number];

/** What is in the boxes. There is no street where the form does not ask for one. */
export type Typed = Partial<Record<FieldName, string>>;

export interface Fault {
  /** Left out when no one field is to blame. */
  field?: FieldName;
  message: keyof Wording['faults'];
  /** The gateway's code, for the clinic to look up. */
  code?: string;
}

function numberFault(digits: string): Fault['message'] | undefined {
  if (!digits) return 'numberMissing';
  const brand = brandOf(digits);
  // It takes four digits to rule out every brand.
  if (!brand && digits.length >= 4) return 'brand';
  if (digits.length < numberLength(brand)) return 'numberShort';
  return digits.length === numberLength(brand) && passesLuhn(digits) ? undefined : 'numberWrong';
}

/** The card, or all that is wrong with it, in the order of the fields. */
export function readCard(typed: Typed, today: Date): TypedCard | Fault[] {
  const number = digitsOf(typed.number ?? '');
  const brand = brandOf(number);
  const expiry = readExpiry(typed.expiry ?? '');
  const securityCode = digitsOf(typed.securityCode ?? '');
  const zip = digitsOf(typed.zip ?? '');
  const street = typed.street?.trim();
  const thisMonth = `${today.getFullYear()}-${String(today.getMonth() + 1).padStart(2, '0')}`;

  const faults: Fault[] = [];
  const wrongNumber = numberFault(number);
  if (wrongNumber) faults.push({ field: 'number', message: wrongNumber });
  if (!expiry) faults.push({ field: 'expiry', message: 'expiry' });
  else if (expiry < thisMonth) faults.push({ field: 'expiry', message: 'expired' });
  if (securityCode.length !== securityCodeLength(brand)) {
    faults.push({
      field: 'securityCode',
      message: brand === 'AmericanExpress' ? 'codeOnFront' : 'codeOnBack',
    });
  }
  if (zip.length !== 5 && zip.length !== 9) faults.push({ field: 'zip', message: 'zip' });
  if (street === '') faults.push({ field: 'street', message: 'street' });

  if (faults.length > 0 || !brand || !expiry) return faults;
  return { number, brand, expiry, securityCode, zip: zip.slice(0, 5), ...(street && { street }) };
}
