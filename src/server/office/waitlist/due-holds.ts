import { stayOf } from '../../clinic/calendar/calendar-entries';
import { freeTimes } from '../../clinic/calendar/free-times';
import type { DueHold, VisitPlan } from '../../clinic/calendar/visit-plan';
import type { Work } from '../../platform/context/context';
import type { WaitlistRow } from '../../platform/db/waitlist-tables';
import { fromJson } from '../../platform/json';
import { mayBeOffered, newsAmong, openingAt } from './freed-times';
import { fitsWish, planIfGiven, startsThatFit } from './times';

/** Tells whether an entry may have news, from one reading of the calendar for all who wait for the same visit. */
function sieveFor(work: Work, entries: WaitlistRow[]) {
  const days = { start: work.now(), end: Math.max(...entries.map(({ endsAt }) => endsAt)) };
  const freeStarts = new Map<string, number[]>();
  return async (plan: VisitPlan, entry: WaitlistRow): Promise<boolean> => {
    const wish = fromJson(entry.wish);
    const visit = JSON.stringify([entry.businessId, wish.visit, wish.isOwnWidget]);
    const free = freeStarts.get(visit) ?? (await freeTimes(work, plan, {}).startsWithin(days));
    freeStarts.set(visit, free);
    return newsAmong(free, plan, entry).some(fitsWish(wish));
  };
}

/**
 * The holds that `offerFreedTimes` would make now. The calendar counts them as made, so a time is kept for the first
 * in line from the instant that it comes free, whatever freed it.
 */
export async function dueHolds(work: Work): Promise<DueHold[]> {
  const entries = await work.db
    .selectFrom('waitlistEntries')
    .selectAll()
    .where('endsAt', '>', work.now())
    .orderBy('createdAt')
    .orderBy('id')
    .execute();
  if (entries.length === 0) return [];

  const { businesses } = await work.catalogs.seenBy(work.db);
  const mayHaveNews = sieveFor(work, entries);
  const holds: DueHold[] = [];
  for (const business of businesses.filter(({ features }) => features.waitlist)) {
    const served = new Set<string>();
    for (const entry of entries.filter(({ businessId }) => businessId === business.code)) {
      const { clientId } = entry;
      const given = !served.has(clientId) && planIfGiven(business, entry);
      if (!given) continue;
      const plan = { ...given, dueHolds: holds };
      if (!(await mayHaveNews(plan, entry)) || !(await mayBeOffered(work, business, clientId))) continue;

      const [start] = newsAmong(await startsThatFit(work, plan, entry), plan, entry);
      const opening = start === undefined ? undefined : await openingAt(work, plan, entry, start);
      if (!opening?.isHeld) continue;
      holds.push({ ...stayOf(plan, opening.providerId, opening.start), clientId });
      served.add(clientId);
    }
  }
  return holds;
}
