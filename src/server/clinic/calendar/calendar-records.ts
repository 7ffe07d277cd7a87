import { sql } from 'kysely';
import type { Shift } from '../../../domain/availability/hours';
import { type Holders, usesOfParts } from '../../../domain/availability/resources';
import { DAY, dateOf, dayOf, type Interval, MINUTE } from '../../../domain/time';
import { visitMinutes } from '../../../domain/visit';
import type { Work } from '../../platform/context/context';
import type { CalendarEntryRow } from '../../platform/db/tables';
import { fromJson } from '../../platform/json';
import { dueHoldsFor } from './freed-times';
import { barredStarts, needsOf, type VisitAtPlace } from './resources';
import type { VisitPlan } from './visit-plan';

/** What does not count as busy: what is reserved or held for a client, and what is being moved. */
export interface Overlooking {
  clientId?: string | undefined;
  bookingId?: string | undefined;
  consultationId?: string | undefined;
  /** Time off, and the events of outside calendars. */
  absences?: boolean;
}

/** All the times that one provider spends in one place, with parties of one size. */
export interface Stops extends Pick<CalendarEntryRow, 'providerId' | 'facility' | 'zip' | 'people'> {
  times: Interval[];
}

export interface CalendarRecords {
  stops: Stops[];
  holders: Holders[];
  /** By provider, then by day. */
  datedHours: Map<string, Map<number, Shift[]>>;
}

function intervalsIn(list: string): Interval[] {
  const pairs: [number, number][] = JSON.parse(`[${list}]`);
  return pairs.map(([start, end]) => ({ start, end }));
}

function entriesThatCount({ db, now }: Work, overlooking: Overlooking) {
  let query = db
    .selectFrom('calendarEntries')
    .where((eb) => eb('expiresAt', 'is', null).or('expiresAt', '>', now()));
  if (overlooking.clientId) {
    const theirs = db.selectFrom('waitlistEntries').select('id').where('clientId', '=', overlooking.clientId);
    query = query.where((eb) => eb('waitlistId', 'is', null).or('waitlistId', 'not in', theirs));
  }
  if (overlooking.absences) query = query.where('kind', 'not in', ['timeOff', 'outside']);
  for (const column of ['clientId', 'bookingId', 'consultationId'] as const) {
    const id = overlooking[column];
    if (id !== undefined) query = query.where(column, 'is distinct from', id);
  }
  return query;
}

async function stopsNear(work: Work, plan: VisitPlan, window: Interval, overlooking: Overlooking) {
  const { business, place, providers, lines } = plan;
  const longestTravel =
    Math.max(0, ...(business.callOuts?.bands ?? []).map(({ minutes }) => minutes)) * MINUTE;
  const providerIds = providers.map(({ key }) => key);
  const alike = ['providerId', 'facility', 'zip', 'people'] as const;
  const query = entriesThatCount(work, overlooking)
    .select(alike)
    // A row for each entry would cost the driver several times what the search costs the database.
    .select(sql<string>`string_agg('[' || starts_at || ',' || ends_at || ']', ',')`.as('times'))
    .where('endsAt', '>', window.start - longestTravel)
    .where('startsAt', '<', window.end + visitMinutes(lines) * MINUTE + longestTravel)
    .where((eb) =>
      eb.or([
        eb('providerId', 'in', providerIds),
        ...(place.facility?.capacity ? [eb('facility', '=', place.id)] : []),
      ]),
    )
    .groupBy(alike);
  return (await query.execute()).map((row): Stops => ({ ...row, times: intervalsIn(row.times) }));
}

function holdersOf(plan: VisitAtPlace, parts: CalendarEntryRow['parts'], starts: number[]): Holders[] {
  const uses = usesOfParts(plan.business.services, parts ? fromJson(parts) : []);
  return needsOf(plan).some(({ key }) => uses.some((use) => use.key === key)) ? [{ uses, starts }] : [];
}

/** The facility's visits that hold something which this one needs. */
async function holdersNear(work: Work, plan: VisitAtPlace, window: Interval, overlooking: Overlooking) {
  if (needsOf(plan).length === 0) return [];
  const rows = await entriesThatCount(work, overlooking)
    .select(['parts', sql<string>`string_agg('' || starts_at, ',')`.as('starts')])
    .where('facility', '=', plan.place.id)
    .where('endsAt', '>', window.start)
    .where('startsAt', '<', window.end + visitMinutes(plan.lines) * MINUTE)
    .groupBy('parts')
    .execute();
  return rows.flatMap(({ parts, starts }) => holdersOf(plan, parts, JSON.parse(`[${starts}]`)));
}

async function datedHoursNear({ db }: Work, { place }: VisitPlan, window: Interval) {
  const rows = await db
    .selectFrom('datedHours')
    .selectAll()
    .where('place', '=', place.id)
    .where('date', '>=', dateOf(Math.floor(window.start / DAY) - 2))
    .where('date', '<=', dateOf(Math.floor(window.end / DAY) + 1))
    .execute();
  const byProvider = new Map<string, Map<number, Shift[]>>();
  for (const { providerId, date, shifts } of rows) {
    byProvider.set(providerId, (byProvider.get(providerId) ?? new Map()).set(dayOf(date), fromJson(shifts)));
  }
  return byProvider;
}

/**
 * What the database knows of those who may give the visit, in three or four queries however many they are. Every way
 * of listing or taking a time reads this, so none can pass the waitlist.
 */
export async function readCalendarRecords(
  work: Work,
  plan: VisitPlan,
  window: Interval,
  overlooking: Overlooking,
): Promise<CalendarRecords> {
  const stops = await stopsNear(work, plan, window, overlooking);
  const holders = await holdersNear(work, plan, window, overlooking);
  const datedHours = await datedHoursNear(work, plan, window);
  // Last, so that a time which came free while the rest was read is either still busy there, or is seen here.
  for (const hold of plan.dueHolds ?? (await dueHoldsFor(work, overlooking))) {
    if (hold.clientId === overlooking.clientId) continue;
    stops.push({ ...hold, times: [{ start: hold.startsAt, end: hold.endsAt }] });
    if (hold.facility === plan.place.id) holders.push(...holdersOf(plan, hold.parts, [hold.startsAt]));
  }
  return { stops, holders, datedHours };
}

/** The keys of the rooms and devices that the visit would find taken at this start. */
export async function takenResources(
  work: Work,
  plan: VisitAtPlace,
  start: number,
  overlooking: Overlooking,
): Promise<string[]> {
  const window = { start, end: start + 1 };
  const holders = await holdersNear(work, plan, window, overlooking);
  return needsOf(plan).flatMap((use) =>
    barredStarts(plan, holders, window, [use]).length > 0 ? use.key : [],
  );
}
