import type { WaitlistEntry } from '../../../contract/waitlist';
import type { Business } from '../../../domain/catalog/business-file';
import type { Work } from '../../platform/context/context';
import type { WaitlistRow } from '../../platform/db/waitlist-tables';
import { fromJson } from '../../platform/json';
import { holdOf, openOfferOf } from './entries';
import { planIfGiven, timesFor } from './times';

/** A time that is no longer held can be had for as long as nobody else has taken it. */
async function offerOf(work: Work, business: Business, entry: WaitlistRow): Promise<WaitlistEntry['offer']> {
  const offer = openOfferOf(entry);
  const plan = offer && planIfGiven(business, entry);
  if (!offer || !plan) return null;
  const { start } = offer;
  const free = await (await timesFor(work, plan, entry)).startsWithin({ start, end: start + 1 });
  return free.length > 0 ? { start, heldUntil: holdOf(entry, work.now())?.heldUntil ?? null } : null;
}

export async function viewOfEntry(
  work: Work,
  business: Business,
  entry: WaitlistRow,
): Promise<WaitlistEntry> {
  const offer = await offerOf(work, business, entry);
  const offered = openOfferOf(entry)?.start ?? 0;
  return {
    ...fromJson(entry.wish),
    id: entry.id,
    address: entry.address && work.sealer.open(entry.address),
    joinedAt: entry.createdAt,
    offer,
    missed: !offer && offered > work.now() ? offered : null,
    hasFreeTimes: fromJson(entry.knownStarts).length > 0,
  };
}
