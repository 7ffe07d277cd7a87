import { wallClock } from '../../../domain/availability/wall-clock';
import type { Provider } from '../../../domain/catalog/business-file';
import type { Work } from '../../platform/context/context';
import { refuse } from '../../platform/refusal';
import { type Overlooking, readCalendarRecords } from './calendar-records';
import { licensedUntil, providerStarts } from './provider-starts';
import type { VisitPlan } from './visit-plan';

const ALL_WEEK = Array.from({ length: 7 }, () => [{ opens: 0, closes: 24 * 60 }]);

function roundTheClock(plan: VisitPlan): VisitPlan {
  const { business, place, providers } = plan;
  return {
    ...plan,
    business: { ...business, holidays: [] },
    place: { ...place, facility: place.facility && { ...place.facility, holidays: [] } },
    providers: providers.map((provider) => ({ ...provider, hours: { [place.hoursKey]: ALL_WEEK } })),
  };
}

/** Who could start then, by the rule that lists times, but at any minute and with no notice or horizon. */
export async function freeAt(
  work: Work,
  asked: VisitPlan,
  start: number,
  overlooking: Overlooking,
  hours: 'workingHours' | 'anyTime',
): Promise<Provider[]> {
  if (asked.providers.length === 0) return [];
  const { business } = asked;
  const byTheMinute = {
    ...asked,
    business: { ...business, scheduling: { ...business.scheduling, intervalMinutes: 1 } },
  };
  const plan = hours === 'anyTime' ? roundTheClock(byTheMinute) : byTheMinute;
  const window = { start, end: start + 1 };
  const records = await readCalendarRecords(work, plan, window, overlooking);
  if (hours === 'anyTime') records.datedHours.clear();
  const calendars = providerStarts(plan, wallClock(plan.place.timeZone), window, records);
  return asked.providers.filter((_, index) => calendars[index]?.starts.length);
}

/** Someone who is free within the plan's leeway, or a refusal that says what is in the way. Hold `locksFor(plan)`. */
export async function providerWithLeeway(
  work: Work,
  plan: VisitPlan,
  start: number,
  overlooking: Overlooking,
  preferredId?: string,
): Promise<Provider> {
  const { leeway, place, providers, latestStart = start } = plan;
  const clock = wallClock(place.timeZone);
  const pick = (free: Provider[]) => free.find(({ key }) => key === preferredId) ?? free[0];
  if (providers.length === 0) refuse('provider.notFound');
  if (start > latestStart) refuse('desk.pastApproval');
  if (leeway !== 'undo' && clock.dayAt(start) < clock.dayAt(work.now())) refuse('desk.timePassed');

  const working = pick(await freeAt(work, plan, start, overlooking, 'workingHours'));
  if (working) return working;
  const offDuty = pick(await freeAt(work, plan, start, overlooking, 'anyTime'));
  if (offDuty) return leeway === 'workingHours' ? refuse('desk.outsideHours') : offDuty;
  const present = { ...overlooking, absences: true };
  const away = pick(await freeAt(work, plan, start, present, 'anyTime'));
  if (away) return leeway === 'undo' ? away : refuse('desk.providerAway');

  const roomless = { ...plan, place: { ...place, facility: null } };
  if ((await freeAt(work, roomless, start, present, 'anyTime')).length > 0) refuse('desk.noRoom');
  const isLicensed = providers.some((each) => licensedUntil(each, place.state, clock) > start);
  return refuse(isLicensed ? 'time.taken' : 'desk.licenseLapsed');
}
