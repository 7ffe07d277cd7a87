import type { ClientStatus } from '../../../../contract/desk/client-records';
import type { Business } from '../../../../domain/catalog/business-file';
import { joinBalances } from '../../../clinic/benefits/join-balances';
import { rememberMailboxes, statusAt } from '../../../clinic/clients/client-lists';
import { fullName, updateClient } from '../../../clinic/clients/clients';
import { keepFingerprints } from '../../../clinic/clients/fingerprints';
import { remember, rememberedOf } from '../../../clinic/clients/patients';
import { peopleOf } from '../../../clinic/clients/people';
import { storedProfile, storeProfile } from '../../../clinic/clients/profile';
import { refileForms } from '../../../clinic/forms/refile';
import { insertIfNew, listRows, updateRows } from '../../../clinic/rows/rows';
import { closeAccount, moveAccount, moveGuest } from '../../../clinic/sign-in/address';
import { renameSeats } from '../../../offerings/visits/seat-names';
import type { Work } from '../../../platform/context/context';
import type { ClientRow } from '../../../platform/db/tables';
import { isPlaceholder } from '../../../platform/mailbox';
import { mergeRows } from './client-tables';

const LOOSEST_FIRST: ClientStatus[] = ['active', 'test', 'inactive'];

export const stricterOf = (one: ClientStatus, other: ClientStatus): ClientStatus =>
  LOOSEST_FIRST.indexOf(other) > LOOSEST_FIRST.indexOf(one) ? other : one;

/** The kept record's own details win, and the duplicate's fill the gaps. */
export function joined(kept: ClientRow, duplicate: ClientRow): ClientRow {
  const takesEmail = isPlaceholder(kept.email) && !isPlaceholder(duplicate.email);
  const email = takesEmail ? duplicate.email : kept.email;
  const sharedEmail = isPlaceholder(email) ? (kept.sharedEmail ?? duplicate.sharedEmail) : null;
  const { firstName, lastName } = kept.firstName ? kept : duplicate;
  return { ...kept, firstName, lastName, email, sharedEmail, phone: kept.phone || duplicate.phone };
}

const given = <Values extends object>(values: Values) =>
  Object.fromEntries(Object.entries(values).filter(([, value]) => value)) as Values;

async function joinProfiles(work: Work, fromId: string, intoId: string): Promise<void> {
  const [theirs, ours] = [await storedProfile(work, fromId), await storedProfile(work, intoId)];
  await storeProfile(
    work,
    intoId,
    { ...theirs.extras, ...given(ours.extras) },
    { ...theirs.identity, ...ours.identity },
  );
  const known = given(await rememberedOf(work, intoId));
  // Half of one address and half of another is nobody's.
  const address = known.addressLine1 ? { addressLine2: '' } : {};
  await remember(work, intoId, { ...(await rememberedOf(work, fromId)), ...address, ...known });
}

async function joinLists(work: Work, fromId: string, intoId: string): Promise<void> {
  const { db } = work;
  const entries = await listRows(db, 'businessClients', { clientId: fromId });
  for (const { businessId, status, mailbox } of entries) {
    await updateRows(
      db,
      'businessClients',
      { businessId, clientId: intoId },
      { status: stricterOf(status, (await statusAt(work, businessId, intoId)) ?? status) },
    );
    if (mailbox) await insertIfNew(db, 'knownMailboxes', { clientId: intoId, mailbox });
  }
}

/** A key is unique only within an account. */
async function partRequestKeys({ db }: Work, fromId: string, intoId: string): Promise<void> {
  for (const table of ['bookings', 'consultations', 'memberships'] as const) {
    await db
      .updateTable(table)
      .set((eb) => ({ idempotencyKey: eb.ref('id') }))
      .where('clientId', '=', fromId)
      .where(
        'idempotencyKey',
        'in',
        db.selectFrom(table).select('idempotencyKey').where('clientId', '=', intoId),
      )
      .execute();
  }
}

/** Nobody is their own guest, and no guest is listed twice. Those who go stay on record, as any who are removed do. */
async function dropRepeatedGuests(work: Work, client: ClientRow): Promise<void> {
  const seen = new Set([client.email]);
  for (const { id, removedAt, email } of await peopleOf(work, client)) {
    if (!email || removedAt) continue;
    if (seen.has(email)) await updateRows(work.db, 'people', { id }, { removedAt: work.now() });
    seen.add(email);
  }
}

/** `work` has locked both clients. `businesses` are all that know either. */
export async function mergeInto(work: Work, businesses: Business[], kept: ClientRow, duplicate: ClientRow) {
  const { db } = work;
  const [fromId, intoId] = [duplicate.id, kept.id];
  const { firstName, lastName, email, sharedEmail, phone } = joined(kept, duplicate);

  for (const each of [kept, duplicate]) await keepFingerprints(work, each);
  await closeAccount(work, duplicate);
  await db
    .updateTable('clients')
    .set({ mergedInto: intoId })
    .where((eb) => eb('id', '=', fromId).or('mergedInto', '=', fromId))
    .execute();
  await moveGuest(work, duplicate.email, email);
  await rememberMailboxes(work, intoId, [duplicate.email]);
  const moved = await moveAccount(work, kept, email, sharedEmail);
  const client = await updateClient(work, moved, { firstName, lastName, phone });

  await joinProfiles(work, fromId, intoId);
  await joinLists(work, fromId, intoId);
  for (const business of businesses) await joinBalances(work, business, fromId, intoId);
  await refileForms(work, fromId, intoId);
  await partRequestKeys(work, fromId, intoId);
  await updateRows(db, 'consultations', { clientId: fromId, personId: fromId }, { personId: intoId });
  await mergeRows(work, fromId, intoId);

  await dropRepeatedGuests(work, client);
  await renameSeats(work, intoId, client, fullName(client));
}
