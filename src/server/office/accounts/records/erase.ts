import type { Erasure } from '../../../../contract/desk/client-removal';
import type { Business } from '../../../../domain/catalog/business-file';
import type { Actor } from '../../../clinic/audit/audit';
import { rememberMailboxes } from '../../../clinic/clients/client-lists';
import { updateClient } from '../../../clinic/clients/clients';
import { keepFingerprints } from '../../../clinic/clients/fingerprints';
import { rememberedOf } from '../../../clinic/clients/patients';
import { peopleOf } from '../../../clinic/clients/people';
import { readHistory } from '../../../clinic/forms/history';
import { retireCard } from '../../../clinic/payments/saved-cards';
import { deleteRows, insertRows, readRow, updateRows } from '../../../clinic/rows/rows';
import { closeAccount, moveGuest } from '../../../clinic/sign-in/address';
import { trimMemberships } from '../../../offerings/memberships/sale';
import { trimPurchases } from '../../../offerings/shop/records';
import { renameSeats } from '../../../offerings/visits/seat-names';
import type { Context, Work } from '../../../platform/context/context';
import { purgeSearchIndex } from '../../../platform/db/search-index';
import type { ClientRow } from '../../../platform/db/tables';
import type { Payloads } from '../../../platform/jobs/queue';
import { fromJson, toJson } from '../../../platform/json';
import { refuse } from '../../../platform/refusal';
import { idsOfHousehold, signedNotesOf } from '../../charts/treatment-notes/records';
import { dropRows } from './client-tables';
import { holdingsOf, visitsOf } from './holdings';
import { obstaclesToErasing } from './obstacles';
import { auditEverywhere } from './reach';

/** Stands where a name was, in any language. */
const NO_NAME = '—';

/** Those on the account who have a medical record. It is filed under the client, who is then one of them. */
async function patientsOf(work: Work, client: ClientRow): Promise<Set<string>> {
  const { id, email } = client;
  const inTable = (table: 'formRecords' | 'consultations') =>
    work.db.selectFrom(table).select('personId').where('clientId', '=', id);
  const treated = await visitsOf(work, client).where('status', '=', 'completed').execute();
  const rows = [
    ...(await inTable('formRecords').union(inTable('consultations')).execute()),
    ...(await signedNotesOf(work, await idsOfHousehold(work, id))
      .select('personId')
      .execute()),
    ...treated.filter(({ guestEmail }) => !guestEmail || guestEmail === email),
  ];
  const { programs, documents } = await holdingsOf(work, id);
  return new Set(rows.length + programs + documents > 0 ? [id, ...rows.map(({ personId }) => personId)] : []);
}

export async function planErasure(work: Work, businesses: Business[], client: ClientRow): Promise<Erasure> {
  return {
    holdings: await holdingsOf(work, client.id),
    keepsName: (await patientsOf(work, client)).size > 0,
    keepsMailbox: await hasExclusion(work, businesses, client.id),
    obstacles: await obstaclesToErasing(work, businesses, client),
  };
}

async function hasExclusion(work: Work, businesses: Business[], clientId: string): Promise<boolean> {
  for (const { code } of businesses) {
    const { exclusions } = await readHistory(work, code, [clientId]);
    if (exclusions.some(({ stands, patient }) => stands && patient.clientId === clientId)) return true;
  }
  return false;
}

async function erasePeople(work: Work, client: ClientRow, patients: Set<string>): Promise<void> {
  const { db, sealer } = work;
  for (const { id, relation } of await peopleOf(work, client)) {
    const { birthDate } = await rememberedOf(work, id);
    await deleteRows(db, 'patientDetails', { personId: id });
    if (patients.has(id)) {
      if (birthDate)
        await insertRows(db, 'patientDetails', { personId: id, details: sealer.seal({ birthDate }) });
      continue;
    }
    await deleteRows(db, 'people', { id });
    // A guest's seat is the guest's own record.
    if (relation !== 'invited')
      await renameSeats(work, client.id, relation === 'self' ? client : { id }, NO_NAME);
  }
  await updateRows(
    db,
    'people',
    { email: client.email },
    { firstName: NO_NAME, lastName: '', removedAt: work.now() },
  );
}

/** The books need no street or campaign, and a note is part of the medical record only if the visit was given. */
async function trimVisits({ db, sealer }: Work, clientId: string): Promise<void> {
  const own = db.selectFrom('bookings').where('clientId', '=', clientId);
  await db
    .updateTable('billApprovals')
    .set({ reason: null })
    .where('bookingId', 'in', own.select('id'))
    .execute();
  await db
    .updateTable('bookings')
    .set({ cameFrom: toJson({}) })
    .where('clientId', '=', clientId)
    .where('cameFrom', 'is not', null)
    .execute();
  await db.deleteFrom('reviews').where('bookingId', 'in', own.select('id')).execute();
  for (const { id, status, visit, confidential } of await own
    .select(['id', 'status', 'visit', 'confidential'])
    .execute()) {
    const { address, note } = sealer.open(confidential);
    const trimmed = {
      address: fromJson(visit).facility ? address : { ...address, line1: '', line2: '' },
      placeId: '',
      note: status === 'completed' ? note : '',
    };
    await updateRows(db, 'bookings', { id }, { confidential: sealer.seal(trimmed) });
  }
}

/** What knows the client only by address: unsent mail, requests sent while signed out, and those who share it. */
async function forgetAddress(work: Work, businesses: Business[], email: string): Promise<void> {
  const { db, sealer } = work;
  const codes = ['', ...businesses.map(({ code }) => code)];
  const mails = db.selectFrom('jobs').select(['id', 'payload']).where('kind', '=', 'sendMail');
  for (const { id, payload } of await mails.execute()) {
    if ((sealer.open(payload) as Payloads['sendMail']).mail.to === email)
      await deleteRows(db, 'jobs', { id });
  }
  const requests = db.selectFrom('supportRequests').select(['id', 'message']).where('clientId', 'is', null);
  for (const { id, message } of await requests.where('businessId', 'in', codes).execute()) {
    if (sealer.open(message).email === email) await deleteRows(db, 'supportRequests', { id });
  }
  const listed = db.selectFrom('businessClients').select('clientId').where('businessId', 'in', codes);
  const sharers = db
    .selectFrom('clients')
    .selectAll()
    .where('sharedEmail', '=', email)
    .where('id', 'in', listed);
  for (const sharer of await sharers.execute()) {
    await keepFingerprints(work, sharer);
    await updateClient(work, sharer, { sharedEmail: null });
  }
}

/** A card's brand and last four digits stay, since the payments name them. */
async function retireCards(context: Context, businesses: Business[], clientId: string): Promise<void> {
  const cards = context.db
    .selectFrom('cards')
    .selectAll()
    .where((eb) => eb.and({ clientId, removedAt: null }));
  for (const card of await cards.execute()) {
    const holder =
      businesses.find((each) => context.gatewayOf(each)?.account === card.account) ?? businesses[0];
    if (holder) await retireCard(context, holder.code, card);
  }
}

/** Erases a client, whole or not at all, and says what was kept. `actor`'s transaction has locked the client. */
export async function erase(actor: Context & Omit<Actor, 'business'>, businesses: Business[], id: string) {
  const { db } = actor;
  const client = await readRow(db, 'clients', { id });
  const plan = await planErasure(actor, businesses, client);
  if (client.erasedAt) return plan;
  if (plan.obstacles.length > 0) refuse('desk.clientHeldUp');

  await keepFingerprints(actor, client);
  const personIds = (await peopleOf(actor, client)).map((person) => person.id);
  await db
    .deleteFrom('treatmentDrafts')
    .where('personId', 'in', await idsOfHousehold(actor, id))
    .execute();
  await erasePeople(actor, client, await patientsOf(actor, client));
  await trimVisits(actor, id);
  await trimPurchases(actor, id);
  await trimMemberships(actor, id);
  await retireCards(actor, businesses, id);
  await forgetAddress(actor, businesses, client.email);
  await moveGuest(actor, client.email, await closeAccount(actor, client));
  await dropRows(actor, personIds);

  const notes = db.deleteFrom('clientNotes').where('clientId', '=', id);
  await (plan.keepsName ? notes.where('kind', '=', 'note') : notes).execute();
  await updateRows(
    db,
    'businessClients',
    { clientId: id },
    { status: 'active', mailbox: null, network: null },
  );
  if (plan.keepsMailbox) await rememberMailboxes(actor, id, [client.email]);
  else await deleteRows(db, 'knownMailboxes', { clientId: id });
  await db
    .updateTable('clients')
    .set({ erasedAt: actor.now(), ...(!plan.keepsName && { firstName: NO_NAME, lastName: '' }) })
    .where((eb) => eb('id', '=', id).or('mergedInto', '=', id))
    .execute();
  await purgeSearchIndex(actor);
  await auditEverywhere(actor, 'erasedClient', { clientId: id });
  return plan;
}
