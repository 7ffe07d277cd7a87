import { isDeepStrictEqual } from 'node:util';
import type { FlaggedEvent } from '../../../../contract/desk/flagged-event';
import type { Business, Catalog } from '../../../../domain/catalog/business-file';
import { DAY, joined, MINUTE } from '../../../../domain/time';
import { download } from '../../../platform/adapters/web/request';
import type { Context, Work } from '../../../platform/context/context';
import { inTransaction } from '../../../platform/context/context';
import { enqueue, type Payloads, TryAgain } from '../../../platform/jobs/queue';
import { fromJson, toJson } from '../../../platform/json';
import { onThread } from '../../../platform/threads';
import { deleteRows, findRow, insertRows } from '../../rows/rows';
import { replaceOutsideTimes } from '../outside-times';
import type { busyTimesIn, Reading } from './busy-times';

const READ_EVERY = 10 * MINUTE;
const MOST_FLAGGED = 50;

const jobIdOf = (providerId: string) => `calendar ${providerId}`;

/** A provider's key is the same person in every business. */
const sourcesIn = ({ businesses }: Pick<Catalog, 'businesses'>) =>
  businesses.flatMap((business) =>
    business.providers.flatMap(({ key, outsideCalendarEnv }) =>
      outsideCalendarEnv ? { business, providerId: key, variable: outsideCalendarEnv } : [],
    ),
  );

/** The calendars that these businesses name for one provider. */
export const calendarsOf = (catalog: Pick<Catalog, 'businesses'>, providerId: string) =>
  sourcesIn(catalog).filter((each) => each.providerId === providerId);

const namesOf = (sources: { variable: string }[]) => sources.map(({ variable }) => variable);

/** Has each calendar that new settings add, replace or drop read now, and forgets how the old one went. */
export async function readChangedCalendars(work: Work, old: Catalog, fresh: Catalog): Promise<void> {
  const [before, after] = [sourcesIn(old), sourcesIn(fresh)];
  for (const providerId of new Set([...before, ...after].map((each) => each.providerId))) {
    const isTheirs = (source: { providerId: string }) => source.providerId === providerId;
    const sources = after.filter(isTheirs);
    if (isDeepStrictEqual(namesOf(before.filter(isTheirs)), namesOf(sources))) continue;
    await deleteRows(work.db, 'outsideCalendars', { providerId });
    await deleteRows(work.db, 'jobs', { id: jobIdOf(providerId) });
    const businessId = sources[0]?.business.code ?? '';
    await enqueue(
      work,
      { kind: 'readCalendar', businessId, payload: { providerId } },
      work.now(),
      jobIdOf(providerId),
    );
  }
}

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

export const readBusyTimes = onThread('calendar', async (feed: Parameters<typeof busyTimesIn>) =>
  (await import('./busy-times')).busyTimesIn(...feed),
);

export async function busyTimesAt(context: Context, business: Business, address: string): Promise<Reading> {
  const window = {
    start: context.now() - DAY,
    end: context.now() + (business.scheduling.horizonDays + 2) * DAY,
  };
  const text = await download(address.replace(/^webcals?:/i, 'https:'), context);
  return readBusyTimes([text, window, business.timeZone]);
}

/** Reads again if the settings changed meanwhile, so that a slow answer from an old address counts for nothing. */
async function readingsOf(context: Context, providerId: string): Promise<Reading[]> {
  const sourcesNow = async () => calendarsOf(await context.catalogs.current(), providerId);
  const sources = await sourcesNow();
  const readings: Reading[] = [];
  let failure: TryAgain | undefined;
  try {
    for (const { business, variable } of sources)
      readings.push(await busyTimesAt(context, business, context.secretNamed(variable)));
  } catch (error) {
    failure = new TryAgain(error instanceof Error ? error.message : String(error), READ_EVERY);
  }
  if (!isDeepStrictEqual(namesOf(sources), namesOf(await sourcesNow())))
    return readingsOf(context, providerId);
  if (failure) throw failure;
  return readings;
}

/** Replaces a provider's outside busy times, and only once all has been read: a failure keeps the old ones. */
export async function readCalendar(
  context: Context,
  { providerId }: Payloads['readCalendar'],
): Promise<void> {
  const readings = await readingsOf(context, providerId);
  const busy = joined(readings.flatMap((reading) => reading.busy));
  const flaggedById = new Map(readings.flatMap(({ flagged }) => flagged).map((event) => [event.id, event]));
  const soonest = [...flaggedById.values()].sort((a, b) => (a.span?.start ?? 0) - (b.span?.start ?? 0));
  const flagged = toJson(soonest.slice(0, MOST_FLAGGED));

  await replaceOutsideTimes(context, providerId, busy);
  await inTransaction(context, { providers: [providerId] }, async ({ db, now }) => {
    await deleteRows(db, 'outsideCalendars', { providerId });
    if (readings.length > 0) await insertRows(db, 'outsideCalendars', { providerId, readAt: now(), flagged });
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
  const last = await findRow(work.db, 'outsideCalendars', { providerId });
  const job = await findRow(work.db, 'jobs', { id: jobIdOf(providerId) });
  return {
    readAt: last?.readAt ?? null,
    isFailing: Boolean(job?.lastError),
    flagged: await stillOpen(work, providerId, last ? fromJson(last.flagged) : []),
  };
}
