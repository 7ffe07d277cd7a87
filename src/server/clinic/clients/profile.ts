import * as v from 'valibot';
import { identityKinds, MINIMUM_AGE } from '../../../contract/account-details';
import { genders, HOME_COUNTRY, type Profile } from '../../../contract/profile';
import { dateAt } from '../../../domain/availability/wall-clock';
import { bodySize } from '../../../domain/forms/body-size';
import { ageOn } from '../../../domain/forms/calendar-date';
import type { KnownDetails } from '../../../domain/forms/prefill';
import { stateNamed } from '../../../domain/us-states';
import type { ClientScope } from '../../platform/api/endpoint';
import type { Work } from '../../platform/context/context';
import type { IdentityNumbers, ProfileExtras } from '../../platform/db/account-tables';
import type { ClientRow } from '../../platform/db/tables';
import { refuseField } from '../../platform/refusal';
import { findRow, upsertRow } from '../rows/rows';
import { contactEmailOf } from './clients';
import { rememberedOf } from './patients';
import { isBirthDateFixed, requireBirthDate } from './people';

const text = v.fallback(v.string(), '');

/** A business's own form may ask for any of these in a shape of its own. */
const knownDetails = v.object({
  birthDate: text,
  gender: v.fallback(v.picklist(['', ...genders]), ''),
  bodySize: v.fallback(bodySize, { heightUnit: 'in', weightUnit: 'lb' }),
  addressLine1: text,
  addressLine2: text,
  city: text,
  state: text,
  zip: text,
});

const noExtras: Required<ProfileExtras> = {
  prefix: '',
  middleName: '',
  suffix: '',
  apartment: '',
  landmark: '',
  notes: '',
  country: HOME_COUNTRY,
};

export async function storedProfile({ db, sealer }: Work, clientId: string) {
  const row = await findRow(db, 'profiles', { clientId });
  return { extras: row ? sealer.open(row.extras) : {}, identity: row ? sealer.open(row.identity) : {} };
}

export async function profileOf(work: Work, client: ClientRow): Promise<Profile> {
  const { id, firstName, lastName, phone } = client;
  const { extras, identity } = await storedProfile(work, id);
  const {
    bodySize: size,
    addressLine1: line1,
    addressLine2: line2,
    ...known
  } = v.parse(knownDetails, await rememberedOf(work, id));
  return {
    ...noExtras,
    ...extras,
    ...known,
    // A form takes a state as it is typed.
    state: (extras.country ?? HOME_COUNTRY) === HOME_COUNTRY ? (stateNamed(known.state) ?? '') : known.state,
    ...{ firstName, lastName, email: contactEmailOf(client), phone, size, line1, line2 },
    identity: identityKinds.filter((kind) => identity[kind]),
    isBirthDateFixed: known.birthDate !== '' && (await isBirthDateFixed(work, id, id)),
  };
}

export async function photoOf({ db, sealer }: Work, clientId: string) {
  const row = await findRow(db, 'profilePhotos', { clientId });
  if (!row) return null;
  const { contentType, content } = row;
  const base64 = sealer.openBytes(Buffer.from(content)).toString('base64');
  return { fileName: contentType.replace('image/', 'photo.'), contentType, base64 };
}

/** Keeps whatever is left out. */
export async function storeProfile(
  work: Work,
  clientId: string,
  extras: ProfileExtras,
  { ssn, driversLicense }: IdentityNumbers,
): Promise<void> {
  const stored = await storedProfile(work, clientId);
  const row = {
    extras: work.sealer.seal({ ...stored.extras, ...extras }),
    identity: work.sealer.seal({
      ...stored.identity,
      ...(ssn && { ssn }),
      ...(driversLicense && { driversLicense }),
    }),
  };
  await upsertRow(work.db, 'profiles', { clientId }, row);
}

/** A birth date to remember, if it is new and may be taken. `scope`'s transaction has locked the client. */
export async function newBirthDate(scope: ClientScope, birthDate: string | undefined): Promise<KnownDetails> {
  if (birthDate === undefined) return {};
  const before = await profileOf(scope, scope.client);
  if (birthDate === before.birthDate) return {};
  if (before.isBirthDateFixed) refuseField('dateOfBirth', 'field.fixedBirthDate');
  if (birthDate === '') return { birthDate: undefined };
  requireBirthDate(scope, birthDate, 'dateOfBirth');
  if (ageOn(birthDate, dateAt(scope.now(), scope.business.timeZone)) < MINIMUM_AGE)
    refuseField('dateOfBirth', 'field.minimumAge');
  return { birthDate };
}

type StreetAddress = Pick<Profile, 'line1' | 'line2' | 'city' | 'state' | 'zip'>;

/** An address under the names by which forms find it. */
export const addressDetails = ({ line1, line2, city, state, zip }: StreetAddress): KnownDetails => ({
  addressLine1: line1,
  addressLine2: line2,
  city,
  state,
  zip,
});
