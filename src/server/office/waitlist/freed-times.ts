import { setImmediate } from 'node:timers/promises';
import type { Business } from '../../../domain/catalog/business-file';
import { DAY, type Interval, MINUTE } from '../../../domain/time';
import { visitMinutes } from '../../../domain/visit';
import { MOST_HOLDS } from '../../../domain/waitlist';
import { businessesWithWaitlists } from '../../clinic/calendar/freed-times';
import { locksFor, type VisitPlan } from '../../clinic/calendar/visit-plan';
import { standingAt } from '../../clinic/clients/client-lists';
import { obstacleToBooking } from '../../clinic/clients/clients';
import { type Context, inTransaction, type Work } from '../../platform/context/context';
import type { WaitlistRow } from '../../platform/db/waitlist-tables';
import { enqueue, type Payloads } from '../../platform/jobs/queue';
import { fromJson, toJson } from '../../platform/json';
import { changeEntry, entriesOf, holdOf, waitingAt } from './entries';
import { isDaytimeFor, makeOffer } from './offer';
import { planIfGiven, startsThatFit, timesToOffer } from './times';

// A time has come free for an entry if it fits now and did not at the last look. So no route by which a time is
// freed needs to say which.

const meets = (plan: VisitPlan, start: number, other: Interval) =>
  start < other.end && other.start < start + visitMinutes(plan.lines) * MINUTE;

/** Those of these free starts that the entry's client has not seen or heard of. */
export function newsAmong(free: number[], plan: VisitPlan, entry: WaitlistRow): number[] {
  const [known, offers] = [new Set(fromJson(entry.knownStarts)), fromJson(entry.offers)];
  return free.filter((start) => !known.has(start) && !offers.some((offer) => meets(plan, start, offer)));
}

/** Also forgets the known starts that have been taken, so that they are news if they come free again. */
async function freedStarts(work: Work, plan: VisitPlan, entry: WaitlistRow): Promise<number[]> {
  const known = new Set(fromJson(entry.knownStarts));
  const free = await startsThatFit(work, plan, entry);
  const stillFree = free.filter((start) => known.has(start));
  if (stillFree.length < known.size) {
    await changeEntry(work, entry.id, { knownStarts: toJson(stillFree) })
      .where('knownStarts', '=', entry.knownStarts)
      .execute();
  }
  return newsAmong(free, plan, entry);
}

export async function mayBeOffered(work: Work, business: Business, clientId: string): Promise<boolean> {
  if (obstacleToBooking(business, await standingAt(work, business.code, clientId))) return false;
  const hasHold = (await entriesOf(work, business, clientId)).some((entry) => holdOf(entry, work.now()));
  return !hasHold && isDaytimeFor(work, business, clientId);
}

/** How many people this time has been held for. A day is long enough to span the quiet hours between two. */
async function holdsOn(work: Work, plan: VisitPlan, start: number, providerId: string): Promise<number> {
  const entries = await waitingAt(work, plan.business).clearSelect().select('offers').execute();
  return entries
    .flatMap(({ offers }) => fromJson(offers))
    .filter((offer) => offer.providerId === providerId && meets(plan, start, offer))
    .filter(({ heldUntil }) => (heldUntil ?? 0) > work.now() - DAY).length;
}

export async function openingAt(work: Work, plan: VisitPlan, entry: WaitlistRow, start: number) {
  const [free] = await (await timesToOffer(work, plan, entry)).providersAt(start);
  if (!free) return undefined;
  return { start, providerId: free.key, isHeld: (await holdsOn(work, plan, start, free.key)) < MOST_HOLDS };
}

/** Offers the earliest of these starts that is still news. Hold the plan's locks and the client's. */
async function offerEarliest(work: Work, plan: VisitPlan, { id, clientId }: WaitlistRow, starts: number[]) {
  const entry = (await entriesOf(work, plan.business, clientId)).find((each) => each.id === id);
  if (!entry || !(await mayBeOffered(work, plan.business, clientId))) return;
  const start = (await freedStarts(work, plan, entry)).find((each) => starts.includes(each));
  const opening = start && (await openingAt(work, plan, entry, start));
  if (opening) await makeOffer(work, plan, entry, opening);
}

export async function offerFreedTimes(context: Context, { businessId }: Payloads['offerFreedTimes']) {
  await context.db
    .deleteFrom('waitlistEntries')
    .where('businessId', '=', businessId)
    .where('endsAt', '<=', context.now())
    .execute();
  const business = (await context.catalogs.current()).businesses.find(({ code }) => code === businessId);
  if (!business?.features.waitlist) return;

  // Looking takes no lock, and goes from the back. So a time that comes free meanwhile is never seen for somebody
  // and missed for those ahead of them.
  const found: [WaitlistRow, VisitPlan, number[]][] = [];
  for (const entry of (await waitingAt(context, business).execute()).reverse()) {
    const given = planIfGiven(business, entry);
    const plan = given && { ...given, dueHolds: [] };
    const starts = plan ? await freedStarts(context, plan, entry) : [];
    if (plan && starts.length > 0 && (await mayBeOffered(context, business, entry.clientId)))
      found.unshift([entry, plan, starts]);
    // SQLite answers without waiting, so a long list would otherwise keep requests out.
    await setImmediate();
  }
  for (const [entry, plan, starts] of found) {
    await inTransaction(context, { ...locksFor(plan), client: entry.clientId }, (work) =>
      offerEarliest(work, plan, entry, starts),
    );
  }
}

/** For times that come free unannounced: a lapsed reservation, an outside calendar, or the end of the night. */
export async function queueWaitlistLooks(context: Context): Promise<void> {
  for (const businessId of await businessesWithWaitlists(context)) {
    const job = { kind: 'offerFreedTimes', businessId, payload: { businessId } } as const;
    await enqueue(context, job, context.now(), `waitlist ${businessId}`);
  }
}
