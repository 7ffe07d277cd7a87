import { sql } from 'kysely';
import * as v from 'valibot';
import { openingsOf } from '../../../domain/availability/hours';
import { wallClock } from '../../../domain/availability/wall-clock';
import { type Business, businessFile } from '../../../domain/catalog/business-file';
import { sum } from '../../../domain/pricing/cents';
import { DAY, dateOf, dayOf, HOUR, type Interval, joined } from '../../../domain/time';
import { workplacesOf } from '../../clinic/calendar/place';
import { fromJson } from '../../platform/json';
import {
  byPeriod,
  byProvider,
  type Contents,
  figuresOf,
  groupBy,
  largestFirst,
  type Subject,
  shareOf,
  sumOf,
  tableOf,
} from './subject';

/** So many milliseconds of one provider's. */
interface Time {
  providerId: string;
  providerName?: string;
  period: string;
  open: number;
  booked: number;
}

/** Each day since the business began, with the settings that were in force at its end. */
async function* daysOf({
  db,
  business,
  clock,
  fromDate,
  toDate,
}: Subject): AsyncGenerator<[number, Business]> {
  const revisions = await db
    .selectFrom('catalogs')
    .select(['revision', 'appliedAt'])
    .orderBy('revision')
    .execute();
  const earliest = await db
    .selectFrom('bookings')
    .select('startsAt')
    .orderBy('startsAt')
    .limit(1)
    .executeTakeFirst();
  const began = clock.dayAt(Math.min(revisions[0]?.appliedAt ?? 0, earliest?.startsAt ?? Infinity));
  let known: { revision: number; settings: Business | undefined } | undefined;

  for (let day = Math.max(began, dayOf(fromDate)); day <= dayOf(toDate); day++) {
    const end = clock.instantAt(day + 1);
    const { revision = 0 } = revisions.findLast(({ appliedAt }) => appliedAt < end) ?? revisions[0] ?? {};
    if (known?.revision !== revision) {
      const { document } = await db
        .selectFrom('catalogs')
        .select('document')
        .where('revision', '=', revision)
        .executeTakeFirstOrThrow();
      const { businesses } = v.parse(businessFile, fromJson(document));
      known = { revision, settings: businesses.find(({ code }) => code === business.code) };
    }
    if (known.settings) yield [day, known.settings];
  }
}

const overlap = (a: Interval, b: Interval) =>
  Math.max(0, Math.min(a.end, b.end) - Math.max(a.start, b.start));

/** A provider who offers the same hour at two places is open for one. */
async function openTimes(subject: Subject): Promise<Time[]> {
  const { db, business, start, end, fromDate, toDate } = subject;
  const dated = await db
    .selectFrom('datedHours')
    .selectAll()
    .where((eb) => eb.between('date', fromDate, toDate))
    .execute();
  const overrides = new Map(
    dated.map((row) => [`${row.providerId} ${row.place} ${row.date}`, fromJson(row.shifts)]),
  );
  const timeOff = groupBy(
    await db
      .selectFrom('calendarEntries')
      .select(['providerId', 'startsAt as start', 'endsAt as end'])
      // A parameter would keep it from the index that has only these.
      .where('kind', '=', sql.lit('timeOff' as const))
      .where('endsAt', '>', start)
      .where('startsAt', '<', end + DAY)
      .execute(),
    ({ providerId }) => providerId,
  );
  const away = new Map([...timeOff].map(([providerId, times]) => [providerId, joined(times)]));
  const clocks = new Map([[business.timeZone, subject.clock]]);

  const times: Time[] = [];
  for await (const [day, settings] of daysOf(subject)) {
    const date = dateOf(day);
    for (const provider of settings.holidays.includes(date) ? [] : settings.providers) {
      const openings = workplacesOf(settings, provider).flatMap(({ id, facilityId, weekly, timeZone }) => {
        if (settings.facilities.find(({ key }) => key === facilityId)?.holidays.includes(date)) return [];
        const shifts = overrides.get(`${provider.key} ${id} ${date}`);
        const clock = clocks.get(timeZone) ?? wallClock(timeZone);
        clocks.set(timeZone, clock);
        return openingsOf({ weekly, dated: shifts && new Map([[day, shifts]]) }, clock, day, day);
      });
      const off = away.get(provider.key) ?? [];
      const open = sum(
        joined(openings).map((each) => each.end - each.start - sum(off.map((time) => overlap(each, time)))),
      );
      if (open > 0)
        times.push({
          providerId: provider.key,
          providerName: provider.name,
          period: subject.periodOf(date),
          open,
          booked: 0,
        });
    }
  }
  return times;
}

/** A visit holds its time in the calendar, buffers and all, unless it was cancelled or missed. */
async function bookedTimes(subject: Subject): Promise<Time[]> {
  const { db, business, start, end } = subject;
  const visits = await db
    .selectFrom('bookings')
    .innerJoin('calendarEntries as entry', 'entry.bookingId', 'bookings.id')
    .select(['entry.providerId', 'entry.startsAt', 'entry.endsAt'])
    .where('businessId', '=', business.code)
    .where('bookings.startsAt', '>=', start)
    .where('bookings.startsAt', '<', end)
    .execute();
  const calls = await db
    .selectFrom('consultations')
    .select(['providerId', 'startsAt', 'endsAt'])
    .where('businessId', '=', business.code)
    .where('status', 'in', ['scheduled', 'pending', 'completed'])
    .where('mode', '=', 'video')
    .where('startsAt', '>=', start)
    .where('startsAt', '<', end)
    .execute();
  return [...visits, ...calls].map(({ providerId, startsAt, endsAt }) => ({
    providerId,
    period: subject.periodAt(startsAt),
    open: 0,
    booked: endsAt - startsAt,
  }));
}

function hoursOf(times: Time[]) {
  const [open, booked] = [sumOf(times, 'open'), sumOf(times, 'booked')];
  const inHours = (time: number) => Math.round((100 * time) / HOUR) / 100;
  return { hoursOpen: inHours(open), hoursBooked: inHours(booked), bookedShare: shareOf(booked, open) };
}

export async function hoursBooked(subject: Subject): Promise<Contents> {
  const times = [...(await openTimes(subject)), ...(await bookedTimes(subject))];
  const layout = { measure: hoursOf, charts: ['bookedShare' as const] };
  return {
    figures: figuresOf(hoursOf(times)),
    tables: [
      largestFirst(tableOf({ key: 'hoursByProvider', ...byProvider(subject, times), ...layout })),
      tableOf({ key: 'hoursByPeriod', ...byPeriod(subject, times, ({ period }) => period), ...layout }),
    ],
  };
}
