import type { ClientStatus } from '../../../contract/desk/client-records';
import type { ErrorCode } from '../../../contract/error-codes';
import type { Business } from '../../../domain/catalog/business-file';
import type { ClientScope } from '../../platform/api/endpoint';
import type { Context } from '../../platform/context/context';
import type { ClientRow } from '../../platform/db/tables';
import { spokenCode } from '../../platform/ids';
import { isPlaceholder, NO_EMAIL } from '../../platform/mailbox';
import { onDemand } from '../../platform/on-demand';
import { refuse, refuseField } from '../../platform/refusal';
import { clientSearchText } from '../../platform/search-text';
import { findRow, insertIfNew, readRow, updateRow } from '../rows/rows';
import { endConsentsToOtherNumbers } from './text-consents';

export const findClient = ({ db }: Pick<Context, 'db'>, id: string) => findRow(db, 'clients', { id });

/** The client whom one of our own records names. */
export const clientWithId = ({ db }: Pick<Context, 'db'>, id: string): Promise<ClientRow> =>
  readRow(db, 'clients', { id });

export async function addClient(
  { db }: Pick<Context, 'db'>,
  client: Pick<ClientRow, 'id' | 'email'> & Partial<ClientRow>,
) {
  const blank = { firstName: '', lastName: '', phone: '', language: 'en' } as const;
  await insertIfNew(db, 'clients', {
    ...blank,
    referralCode: `REF-${spokenCode(8)}`,
    ...client,
    searchText: clientSearchText({ ...blank, ...client }),
  });
}

export async function updateClient(
  work: Pick<Context, 'db' | 'now'>,
  client: ClientRow,
  changes: Partial<ClientRow>,
): Promise<ClientRow> {
  const searchText = clientSearchText({ ...client, ...changes });
  if (changes.phone !== undefined) await endConsentsToOtherNumbers(work, { ...client, ...changes });
  return updateRow(work.db, 'clients', { id: client.id }, { ...changes, searchText });
}

/** A phone number as it should be shown, or a refusal. */
export function tidyPhone(typed: string): string {
  const number = onDemand('libphonenumber-js').parsePhoneNumberFromString(typed.normalize('NFKC'), 'US');
  if (!number?.isPossible()) refuseField('phone', 'field.phone');
  return number.countryCallingCode === '1' ? number.formatNational() : number.formatInternational();
}

export const fullName = (person: { firstName: string; lastName: string }) =>
  `${person.firstName} ${person.lastName}`;

/** A business in test mode deals only with test accounts, and they only with it. */
export function obstacleToBooking(business: Business, status: ClientStatus = 'active'): ErrorCode | null {
  if (business.status === 'inactive') return 'business.inactive';
  if (status === 'inactive') return 'account.inactive';
  if (business.status === 'test') return status === 'test' ? null : 'business.testMode';
  return status === 'test' ? 'account.testMode' : null;
}

export function requireGoodStanding({ business, client }: Pick<ClientScope, 'business' | 'client'>): void {
  const obstacle = obstacleToBooking(business, client.status);
  if (obstacle) refuse(obstacle);
  if (!client.firstName) refuse('account.incomplete');
}

/** For a client who has no address, or shares one. Nobody can sign in with it, and nothing is sent to it. */
export const placeholderEmail = (clientId: string): string => clientId + NO_EMAIL;

export function requireRealEmail(email: string): void {
  if (isPlaceholder(email)) refuseField('email', 'field.email');
}

/** Where mail for a client goes, and what staff see. It is empty if they have no address. */
export const contactEmailOf = ({ email, sharedEmail }: Pick<ClientRow, 'email' | 'sharedEmail'>): string =>
  isPlaceholder(email) ? (sharedEmail ?? '') : email;

/** The address that names a client's account. */
export const emailOf = async (work: Pick<Context, 'db'>, clientId: string): Promise<string> =>
  (await clientWithId(work, clientId)).email;

export const contactOf = (client: ClientRow) => ({
  id: client.id,
  name: fullName(client),
  email: contactEmailOf(client),
  phone: client.phone,
});

/** Whether the record was merged into another, or erased. */
export async function isGone(work: Pick<Context, 'db'>, clientId: string): Promise<boolean> {
  const client = await findClient(work, clientId);
  return Boolean(client?.mergedInto ?? client?.erasedAt);
}
