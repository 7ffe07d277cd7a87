import { RRuleTemporal } from 'rrule-temporal';
import { DAY, type Interval } from '../../../../domain/time';
import { type EventProperties, type Property, parameterOf } from './ical-file';
import {
  type Length,
  lengthBetween,
  lengthOfDuration,
  midnightOf,
  type ReadTime,
  type Time,
  wallIn,
} from './ical-times';

export interface OutsideEvent {
  properties: EventProperties;
  start: Time;
  length: Length;
  /** Set for a changed occurrence, which is an event of its own and stands in for the one that it names. */
  replaces: { property: Property; andLater: boolean } | null;
}

export interface Occurrence extends Interval {
  /** The event whose details hold for it. */
  event: OutsideEvent;
}

/** Enough for every hour of two years. A rule that needs more throws, within a fraction of a second. */
const LIMITS = { maxIterations: 20_000, maxCandidateEvaluations: 50_000 };

/** Throws if its times cannot be read. */
export function readEvent(properties: EventProperties, read: ReadTime): OutsideEvent {
  const [begins, ends, lasts, replaced] = ['DTSTART', 'DTEND', 'DURATION', 'RECURRENCE-ID'].map(
    (name) => properties.get(name)?.[0],
  );
  const first = begins ?? replaced;
  if (!first) throw new RangeError('It has no start.');
  const start = read(first);
  let length = { days: start.isDate ? 1 : 0, exact: 0 };
  if (ends) length = lengthBetween(start, read(ends, start.zone));
  else if (lasts) length = lengthOfDuration(lasts.value);
  if (!replaced) return { properties, start, length, replaces: null };

  // Read now, so that a bad one is this event's fault and not that of its series.
  read(replaced);
  const andLater = parameterOf(replaced, 'RANGE')?.toUpperCase() === 'THISANDFUTURE';
  return { properties, start, length, replaces: { property: replaced, andLater } };
}

export function occurrenceOf(
  event: OutsideEvent,
  wall = event.start.wall,
  length = event.length,
): Occurrence {
  const { zone } = event.start;
  return { event, start: zone(wall), end: zone(wall + length.days * DAY) + length.exact };
}

const basicForm = (wall: number) => new Date(wall).toISOString().replace(/[-:]|\.\d+/g, '');

/**
 * A rule's starts, as wall times. The library is told that they are in UTC, where no clock ever changes,
 * because it knows none of the zones that a file describes for itself.
 */
function startsByRule({ value }: Property, start: Time, within: Interval, read: ReadTime): number[] {
  const rule = value.toUpperCase().replace(/(?<=UNTIL=)[^;]*/, (written) => {
    const until = read({ value: written, parameters: '' }, start.zone);
    if (until.isDate) return basicForm(until.wall + DAY - 1000);
    return basicForm(start.isDate ? until.wall : wallIn(start.zone, until));
  });
  const rruleString = `DTSTART:${basicForm(start.wall)}\nRRULE:${rule}`;
  return new RRuleTemporal({ rruleString, includeDtstart: true, ...LIMITS })
    .between(new Date(within.start), new Date(within.end), true)
    .map(({ epochMilliseconds }) => epochMilliseconds);
}

/**
 * The occurrences of an event in and around the window, without those that `changes` stand in for. One rule or
 * date that cannot be read leaves the others standing, and `isWhole` false.
 */
export function occurrencesOf(
  event: OutsideEvent,
  changes: OutsideEvent[],
  window: Interval,
  read: ReadTime,
) {
  const { properties, start } = event;
  let isWhole = true;
  function readEach<T>(list: Property[], readOne: (property: Property) => T[]): T[] {
    return list.flatMap((property) => {
      try {
        return readOne(property);
      } catch {
        isWhole = false;
        return [];
      }
    });
  }
  const listed = (name: string) =>
    (properties.get(name) ?? []).flatMap((each) =>
      each.value.split(',').map((value) => ({ ...each, value })),
    );

  /** A time on the event's own clock. Feeds mix dates and times, so a date means that day's occurrence. */
  function wallOf(property: Property): number {
    const time = read(property, start.zone);
    if (!time.isDate && !start.isDate) return wallIn(start.zone, time);
    return midnightOf(time.wall) + start.wall - midnightOf(start.wall);
  }

  const replacements = changes
    .flatMap((change) => (change.replaces ? { change, ...change.replaces } : []))
    .map((each) => ({ ...each, from: wallOf(each.property) }));
  const dropped = new Set([
    ...readEach(listed('EXDATE'), (each) => [wallOf(each)]),
    ...replacements.map(({ from }) => from),
  ]);
  const lasting = replacements.filter(({ andLater }) => andLater).sort((a, b) => a.from - b.from);

  // An occurrence from outside the window may last into it, or be moved there.
  const reachOf = ({ length }: OutsideEvent) => (length.days + 1) * DAY + length.exact;
  const margin = Math.max(
    reachOf(event),
    ...lasting.map(({ change, from }) => reachOf(change) + Math.abs(change.start.wall - from)),
  );
  const within = { start: window.start - margin, end: window.end + margin };

  const starts: { wall: number; length?: Length }[] = [
    { wall: start.wall },
    ...readEach(properties.get('RRULE') ?? [], (rule) =>
      startsByRule(rule, start, within, read).map((wall) => ({ wall })),
    ),
    ...readEach(listed('RDATE'), (date) => {
      const [value = '', end] = date.value.split('/');
      const wall = wallOf({ ...date, value });
      if (!end) return [{ wall }];
      const length = /P/i.test(end)
        ? lengthOfDuration(end)
        : lengthBetween({ ...start, wall }, read({ ...date, value: end }, start.zone));
      return [{ wall, length }];
    }),
  ];

  const occurrences = starts
    .filter(({ wall }) => !dropped.has(wall))
    .map(({ wall, length }) => {
      const moved = lasting.findLast(({ from }) => from < wall);
      return moved
        ? occurrenceOf(moved.change, moved.change.start.wall + wall - moved.from)
        : occurrenceOf(event, wall, length);
    });
  return { occurrences, isWhole };
}
