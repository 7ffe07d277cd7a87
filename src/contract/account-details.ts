import * as v from 'valibot';
import { asPlainLine } from '../domain/pasted-text';
import { defineCall } from './call';
import { calendarDate, id, typedAddress } from './inputs';
import { record } from './wire';

export const MINIMUM_AGE = 15;

const unspaced = v.pipe(
  v.string(),
  v.maxLength(60, 'field.tooLong'),
  v.transform((typed) => asPlainLine(typed).replace(/[ .-]/g, '').toUpperCase()),
  v.nonEmpty('field.required'),
);

export const identityKinds = ['ssn', 'driversLicense'] as const;

export type IdentityKind = (typeof identityKinds)[number];

/** Stored encrypted. No call sends either back. */
export const identityEntries = {
  // No number has been issued with a group of zeros.
  ssn: v.optional(v.pipe(unspaced, v.regex(/^(?!000)\d{3}(?!00)\d\d(?!0000)\d{4}$/, 'field.ssn'))),
  // Washington's older numbers hold asterisks.
  driversLicense: v.optional(v.pipe(unspaced, v.regex(/^[A-Z\d*]{4,20}$/, 'field.driversLicense'))),
};

/** What this business needs of the client before they book these services, and does not have yet. */
export const getAccountNeeds = defineCall({
  name: 'GetAccountNeeds',
  access: 'client',
  input: v.object({ serviceIds: v.optional(v.pipe(v.array(id), v.maxLength(50)), []) }),
  output: record(
    { birthDate: v.boolean(), address: v.boolean(), identity: v.boolean() },
    { birthDate: 'dateOfBirth' },
  ),
});

/** Stores a birth date, an address or an identity number: whichever are given. */
export const completeAccount = defineCall({
  name: 'UpdateUserDetails',
  access: 'client',
  input: record(
    {
      birthDate: v.optional(calendarDate('field.birthDate')),
      address: v.optional(typedAddress),
      ...identityEntries,
    },
    { birthDate: 'dateOfBirth' },
  ),
});
