import { wallClock } from '../../../domain/availability/wall-clock';
import type { Business } from '../../../domain/catalog/business-file';
import { dayOf } from '../../../domain/time';
import { HOLD_MINUTES, wantedTimes } from '../../../domain/waitlist';
import { planVisit, type VisitPlan } from '../../clinic/calendar/visit-plan';
import { clientWithId } from '../../clinic/clients/clients';
import { spacedTimes } from '../../offerings/visits/doses/spaced-times';
import type { Work } from '../../platform/context/context';
import type { WaitlistRow, WaitlistWish } from '../../platform/db/waitlist-tables';
import { fromJson } from '../../platform/json';
import { Refusal } from '../../platform/refusal';

type Waiting = Pick<WaitlistRow, 'clientId' | 'wish'>;

export function planOfEntry(business: Business, { wish }: Waiting): VisitPlan {
  const { visit, isOwnWidget } = fromJson(wish);
  const own = business.providers.find(({ key }) => isOwnWidget && key === visit.providerId);
  return planVisit({ business, provider: own ?? null }, visit);
}

/** Undefined while the business does not give the visit, as when its service is gone. */
export function planIfGiven(business: Business, entry: Waiting): VisitPlan | undefined {
  try {
    return planOfEntry(business, entry);
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}

/** The times that the entry's client could book. */
export const timesFor = async (work: Work, plan: VisitPlan, { clientId }: Waiting) =>
  spacedTimes({ ...work, client: await clientWithId(work, clientId) }, plan);

/** Those that they could still book in the last minute of a hold. */
export function timesToOffer(work: Work, plan: VisitPlan, entry: Waiting) {
  const { business } = plan;
  const noticeMinutes = business.scheduling.noticeMinutes + HOLD_MINUTES;
  const scheduling = { ...business.scheduling, noticeMinutes };
  return timesFor(work, { ...plan, business: { ...business, scheduling } }, entry);
}

export function fitsWish(wish: WaitlistWish): (instant: number) => boolean {
  const wanted = wantedTimes(wish, wallClock(wish.timeZone));
  return (instant) => wanted.some(({ start, end }) => start <= instant && instant < end);
}

/** The free starts, in order, on the days and at the parts of the day that the entry names. */
export async function startsThatFit(work: Work, plan: VisitPlan, entry: Waiting): Promise<number[]> {
  const wish = fromJson(entry.wish);
  const clock = wallClock(wish.timeZone);
  const days = {
    start: clock.instantAt(dayOf(wish.firstDate)),
    end: clock.instantAt(dayOf(wish.lastDate) + 1),
  };
  return (await (await timesToOffer(work, plan, entry)).startsWithin(days)).filter(fitsWish(wish));
}
