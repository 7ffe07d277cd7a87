import type { FlaggedEvent } from '../../../contract/desk/flagged-event';
import { DAY, joined, MINUTE } from '../../../domain/time';
import { download } from '../../adapters/web/request';
import type { Business, Catalog } from '../../catalog/business-file';
import type { Context, Work } from '../../context';
import { fromJson, toJson } from '../../db/json';
import { newId } from '../../ids';
import { enqueue, type Payloads, TryAgain } from '../../jobs/queue';
import { inTransaction } from '../../transaction';
import type { Reading } from './busy-times';

const READ_EVERY = 10 * MINUTE;
const ROWS_AN_INSERT = 500;
const MOST_FLAGGED = 50;

const jobIdOf = (providerId: string) => `calendar ${providerId}`;

/** A provider's key is the same person in every business. */
const sourcesIn = ({ businesses }: Catalog) =>
  businesses.flatMap((business) =>
    business.providers.flatMap(({ key, outsideCalendarEnv }) =>
      outsideCalendarEnv ? { business, providerId: key, variable: outsideCalendarEnv } : [],
    ),
  );

/** Keeps a reading queued for each calendar that the business file names, and for each that it has dropped. */
export async function queueCalendarReadings(context: Context): Promise<void> {
  const read = await context.db.selectFrom('outsideCalendars').selectAll().execute();
  const sources = sourcesIn(await context.catalogs.current());
  for (const { providerId } of [...sources, ...read]) {
    const businessId = sources.find((each) => each.providerId === providerId)?.business.code ?? '';
    const last = read.find((each) => each.providerId === providerId);
    const job = { kind: 'readCalendar', businessId, payload: { providerId } } as const;
    await enqueue(context, job, last ? last.readAt + READ_EVERY : context.now(), jobIdOf(providerId));
  }
}

async function busyTimesAt(context: Context, business: Business, variable: string): Promise<Reading> {
  const { busyTimesIn } = await import('./busy-times');
  const window = {
    start: context.now() - DAY,
    end: context.now() + (business.scheduling.horizonDays + 2) * DAY,
  };
  try {
    const url = context.secretNamed(variable).replace(/^webcals?:/i, 'https:');
    return await busyTimesIn(await download(url, context), window, business.timeZone);
  } catch (error) {
    throw new TryAgain(error instanceof Error ? error.message : String(error), READ_EVERY);
  }
}

/** Replaces a provider's outside busy times, and only once all has been read: a failure keeps the old ones. */
export async function readCalendar(
  context: Context,
  { providerId }: Payloads['readCalendar'],
): Promise<void> {
  const sources = sourcesIn(await context.catalogs.current()).filter(
    (each) => each.providerId === providerId,
  );
  const readings: Reading[] = [];
  for (const { business, variable } of sources) readings.push(await busyTimesAt(context, business, variable));
  const key = { providerId, kind: 'outside' } as const;
  const rows = joined(readings.flatMap(({ busy }) => busy)).map(({ start, end }) => ({
    ...key,
    id: newId(),
    startsAt: start,
    endsAt: end,
    people: 0,
  }));
  const flaggedById = new Map(readings.flatMap(({ flagged }) => flagged).map((event) => [event.id, event]));
  const soonest = [...flaggedById.values()].sort((a, b) => (a.span?.start ?? 0) - (b.span?.start ?? 0));
  const flagged = toJson(soonest.slice(0, MOST_FLAGGED));

  await inTransaction(context, { providers: [providerId] }, async ({ db, now }) => {
    await db
      .deleteFrom('calendarEntries')
      .where((eb) => eb.and(key))
      .execute();
    for (let at = 0; at < rows.length; at += ROWS_AN_INSERT) {
      await db
        .insertInto('calendarEntries')
        .values(rows.slice(at, at + ROWS_AN_INSERT))
        .execute();
    }
    await db.deleteFrom('outsideCalendars').where('providerId', '=', providerId).execute();
    if (sources.length > 0)
      await db.insertInto('outsideCalendars').values({ providerId, readAt: now(), flagged }).execute();
  });
}

/** Leaves out those that have passed, and those for which the provider has been given time off. */
async function stillOpen({ db, now }: Work, providerId: string, flagged: FlaggedEvent[]) {
  if (flagged.length === 0) return [];
  const timeOff = await db
    .selectFrom('calendarEntries')
    .select(['startsAt as start', 'endsAt as end'])
    .where((eb) => eb.and({ providerId, kind: 'timeOff' }))
    .where('endsAt', '>', now())
    .execute();
  const away = joined([{ start: 0, end: now() }, ...timeOff]);
  return flagged.filter(
    ({ span }) => !span || !away.some(({ start, end }) => start <= span.start && span.end <= end),
  );
}

export async function outsideCalendarState(work: Work, providerId: string) {
  const { db } = work;
  const last = await db
    .selectFrom('outsideCalendars')
    .selectAll()
    .where('providerId', '=', providerId)
    .executeTakeFirst();
  const job = await db
    .selectFrom('jobs')
    .select('lastError')
    .where('id', '=', jobIdOf(providerId))
    .executeTakeFirst();
  return {
    readAt: last?.readAt ?? null,
    isFailing: Boolean(job?.lastError),
    flagged: await stillOpen(work, providerId, last ? fromJson(last.flagged) : []),
  };
}
