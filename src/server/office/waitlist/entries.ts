import type { Business } from '../../../domain/catalog/business-file';
import { noteFreedTime } from '../../clinic/calendar/freed-times';
import { deleteRows } from '../../clinic/rows/rows';
import type { Work } from '../../platform/context/context';
import type { WaitlistOffer, WaitlistRow } from '../../platform/db/waitlist-tables';
import { fromJson } from '../../platform/json';

// Hold the client's lock to change an entry.

/** First in line first. */
export const waitingAt = ({ db, now }: Work, { code }: Business) =>
  db
    .selectFrom('waitlistEntries')
    .selectAll()
    .where('businessId', '=', code)
    .where('endsAt', '>', now())
    .orderBy('createdAt')
    .orderBy('id');

export const entriesOf = (work: Work, business: Business, clientId: string) =>
  waitingAt(work, business).where('clientId', '=', clientId).execute();

export const findEntry = (work: Work, business: Business, id: string) =>
  waitingAt(work, business).where('id', '=', id).executeTakeFirst();

export const changeEntry = ({ db }: Work, id: string, changes: Partial<WaitlistRow>) =>
  db.updateTable('waitlistEntries').set(changes).where('id', '=', id);

/** The time that was last offered, unless the client has turned it down. */
export const openOfferOf = ({ offers }: WaitlistRow): WaitlistOffer | undefined =>
  fromJson(offers).findLast(({ isDeclined }) => !isDeclined);

/** The time that is being held for it. */
export function holdOf(entry: WaitlistRow, now: number) {
  const offer = openOfferOf(entry);
  return offer?.heldUntil && offer.heldUntil > now ? { ...offer, heldUntil: offer.heldUntil } : undefined;
}

/** The database drops its hold with it. */
export async function removeEntry(work: Work, entry: WaitlistRow): Promise<void> {
  await deleteRows(work.db, 'waitlistEntries', { id: entry.id });
  if (holdOf(entry, work.now())) await noteFreedTime(work);
}
