import type { RequestOf } from '../../../../contract/call';
import type { correctClient } from '../../../../contract/desk/clients';
import { affiliateWithEmail } from '../../../../domain/catalog/commission';
import { may } from '../../../../domain/permissions';
import { clientAtDesk } from '../../../clinic/clients/client-lists';
import {
  contactEmailOf,
  findClient,
  fullName,
  placeholderEmail,
  requireRealEmail,
  tidyPhone,
  updateClient,
} from '../../../clinic/clients/clients';
import { keepFingerprints } from '../../../clinic/clients/fingerprints';
import { tellAccount } from '../../../clinic/sign-in/account-notices';
import { closeAccount, lockOut, moveAccount } from '../../../clinic/sign-in/address';
import { renameSeats } from '../../../offerings/visits/seat-names';
import type { DeskScope } from '../../../platform/api/endpoint';
import type { Work } from '../../../platform/context/context';
import type { ClientRow } from '../../../platform/db/tables';
import { newId } from '../../../platform/ids';
import { refuse } from '../../../platform/refusal';
import { holdingsOf } from './holdings';
import { auditEverywhere, requireReach } from './reach';

async function hasRecords(work: Work, clientId: string): Promise<boolean> {
  const { forms, treatmentNotes, documents, consultations, programs, cards } = await holdingsOf(
    work,
    clientId,
  );
  return forms + treatmentNotes + documents + consultations + programs + cards > 0;
}

/** Until somebody has signed in, or there is a medical record or a card, an address opens nothing that is theirs. */
async function isInUse(work: Work, { id }: ClientRow): Promise<boolean> {
  const account = await work.db
    .selectFrom('authUsers')
    .select('emailVerified')
    .where('id', '=', id)
    .executeTakeFirst();
  return Boolean(account?.emailVerified) || hasRecords(work, id);
}

/** Somebody who tried to sign in before the desk had their address has an empty account, which gives way. */
async function claimAddress(scope: DeskScope, email: string): Promise<void> {
  const holder = await scope.db
    .selectFrom('authUsers')
    .select(['id', 'email'])
    .where('email', '=', email)
    .executeTakeFirst();
  if (!holder) return;
  const isNamed = (await findClient(scope, holder.id))?.firstName;
  if (isNamed || affiliateWithEmail(scope.catalog, email) || (await hasRecords(scope, holder.id)))
    refuse('desk.emailTaken');
  await closeAccount(scope, holder);
}

/** Whoever has the new mailbox has the account and its medical record, and nobody else does. */
async function changeAddress(scope: DeskScope, client: ClientRow, own: string | null, shared: string | null) {
  await requireReach(scope, client);
  const isAdmin = may(scope.staff, 'clients.manage') && !scope.staff.isKey;
  if (!isAdmin && (await isInUse(scope, client))) refuse('desk.emailNeedsAdmin');
  if (affiliateWithEmail(scope.catalog, client.email)) refuse('account.affiliateEmail');
  if (own) await claimAddress(scope, own);

  await lockOut(scope, client);
  await tellAccount(scope, { ...client, email: contactEmailOf(client) }, 'changedAtDesk');
  await auditEverywhere(scope, 'changedClientEmail', { clientId: client.id });
  // A new placeholder each time, since the links in mail to a shared address are tied to it.
  return moveAccount(scope, client, own ?? placeholderEmail(newId()), shared);
}

/** `scope`'s transaction has locked the client. */
export async function correct(scope: DeskScope, request: RequestOf<typeof correctClient>): Promise<void> {
  const { clientId, firstName, email = '', sharesEmail, phone = '' } = request;
  requireRealEmail(email);
  let client: ClientRow = await clientAtDesk(scope, clientId);
  const { lastName = client.lastName } = request;
  const details = { firstName, lastName, phone: phone && phone !== client.phone ? tidyPhone(phone) : phone };

  const [own, shared] = sharesEmail ? [null, email || null] : [email || null, null];
  const isMoved = !request.keepsEmail && (email !== contactEmailOf(client) || shared !== client.sharedEmail);
  const isRenamed = fullName(details) !== fullName(client);
  const isCorrected = isRenamed || firstName !== client.firstName || details.phone !== client.phone;
  if (isMoved || isCorrected) await keepFingerprints(scope, client);
  if (isMoved) client = await changeAddress(scope, client, own, shared);

  if (!isCorrected) return;
  await updateClient(scope, client, details);
  if (isRenamed) await renameSeats(scope, clientId, client, fullName(details));
  await auditEverywhere(scope, 'correctedClient', { clientId });
}
