import * as v from 'valibot';
import { bodySize, heightInCm, weightInKg } from '../domain/forms/body-size';
import { identityEntries, identityKinds } from './account-details';
import { defineCall, type OutputOf } from './call';
import { documentLimits } from './documents';
import { file } from './file';
import { calendarDate, language, optionalLine, optionalText, personName, phone, zip } from './inputs';
import { addressWireNames } from './shapes';
import { record } from './wire';

export const prefixes = ['Dr.', 'Mr.', 'Mrs.', 'Ms.', 'Miss'] as const;
export const genders = ['M', 'F', 'O'] as const;
export const HOME_COUNTRY = 'US';

const wireNames = { ...addressWireNames, birthDate: 'dateOfBirth', apartment: 'apartmentNumber' };

const text = v.string();

/** What has not been given is empty. */
export const profile = record(
  {
    prefix: v.picklist(['', ...prefixes]),
    firstName: text,
    middleName: text,
    lastName: text,
    suffix: text,
    email: text,
    phone: text,
    birthDate: text,
    gender: v.picklist(['', ...genders]),
    size: bodySize,
    line1: text,
    line2: text,
    apartment: text,
    landmark: text,
    city: text,
    state: text,
    zip: text,
    /** ISO 3166. */
    country: text,
    notes: text,
    /** The numbers that are on file. */
    identity: v.array(v.picklist(identityKinds)),
    /** A form on record rests on the birth date, so only the desk can correct it. */
    isBirthDateFixed: v.boolean(),
  },
  wireNames,
);

export type Profile = v.InferOutput<typeof profile>;

/** Returns the profile and the photo. */
export const getProfile = defineCall({
  name: 'GetUserProfile',
  method: 'GET',
  access: 'client',
  output: v.object({ profile, photo: v.nullable(file), hasPassword: v.boolean() }),
});

const orEmpty = <const Options extends readonly string[]>(options: Options) =>
  v.optional(v.picklist(['', ...options]), '');

const typedProfile = record(
  {
    prefix: orEmpty(prefixes),
    firstName: personName,
    middleName: optionalLine(50),
    lastName: personName,
    suffix: optionalLine(20),
    phone,
    /** Left out, it stays as it is. So do the identity numbers. Empty, it is erased. */
    birthDate: v.optional(v.union([v.literal(''), calendarDate('field.birthDate')], 'field.birthDate')),
    gender: orEmpty(genders),
    size: v.pipe(
      bodySize,
      v.check((size) => size.height === undefined || !!heightInCm(size), 'field.height'),
      v.check((size) => size.weight === undefined || !!weightInKg(size), 'field.weight'),
    ),
    line1: optionalLine(100),
    line2: optionalLine(100),
    apartment: optionalLine(20),
    landmark: optionalLine(100),
    city: optionalLine(60),
    state: optionalLine(60),
    zip: optionalLine(12),
    country: v.optional(v.pipe(v.string(), v.regex(/^[A-Z]{2}$/)), HOME_COUNTRY),
    notes: optionalText(1000),
    language,
    ...identityEntries,
  },
  wireNames,
);

/** What a postal code must be in a country. It may be left empty. */
export const postalCodeIn = (country: unknown) =>
  country === HOME_COUNTRY ? v.lazy((typed) => (typed ? zip : v.literal(''))) : typedProfile.entries.zip;

/** Replaces the profile. The email address has calls of its own. */
export const saveProfile = defineCall({
  name: 'UpdateUser',
  access: 'client',
  input: typedProfile,
});

/** Sets the photo from `multipart/form-data`, or with no file removes it. It is a JPEG or a PNG. */
export const savePhoto = defineCall({
  name: 'UploadProfileImage',
  access: 'client',
  multipart: true,
  largestBody: documentLimits['image/jpeg'] + 16 * 1024,
  input: v.object({ file: v.optional(v.file()) }),
});

/** Lists countries, and the states of the US. */
export const listRegions = defineCall({
  name: 'GetCountryStateDropDownList',
  method: 'GET',
  access: 'public',
  output: v.object({
    countries: v.array(v.string()),
    states: v.array(v.object({ abbreviation: v.string(), name: v.string() })),
  }),
});

export type Regions = OutputOf<typeof listRegions>;

/** The account, and the client's records with this business, as one JSON file. */
export const exportOwnData = defineCall({
  name: 'ExportUserData',
  access: 'client',
  output: file,
});
