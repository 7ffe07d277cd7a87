import type { FlaggedEvent } from '../../../../contract/desk/flagged-event';
import { type Interval, joined } from '../../../../domain/time';
import { UID_ENDING } from '../../../platform/mail/calendar-file';
import { digestOf } from '../../../platform/tokens';
import { type EventProperties, readIcalFile } from './ical-file';
import { type ReadTime, timeReader } from './ical-times';
import { type Occurrence, type OutsideEvent, occurrenceOf, occurrencesOf, readEvent } from './recurrence';
import { runInSlices } from './slices';

export interface Reading {
  busy: Interval[];
  /** Events that may leave their owner bookable when they should not be. */
  flagged: FlaggedEvent[];
}

const textOf = (properties: EventProperties, name: string) => properties.get(name)?.[0]?.value ?? '';

function showsAs(properties: EventProperties): 'busy' | 'free' | 'nothing' {
  const says = (name: string, value: string) => textOf(properties, name).toUpperCase() === value;
  // Our own visits come back when the provider's calendar holds our feed.
  if (says('STATUS', 'CANCELLED') || textOf(properties, 'UID').endsWith(UID_ENDING)) return 'nothing';
  return says('TRANSP', 'TRANSPARENT') ? 'free' : 'busy';
}

/** Google marks a whole day as free unless told otherwise, a day of leave too. A yearly one is a birthday. */
const mayBeLeave = ({ properties, start }: OutsideEvent) =>
  start.isDate && showsAs(properties) === 'free' && !/FREQ=YEARLY/i.test(textOf(properties, 'RRULE'));

/** Of several changes to one occurrence, the last revision holds. */
function latestOf(changes: OutsideEvent[]): OutsideEvent[] {
  const revisionOf = ({ properties }: OutsideEvent) => Number(textOf(properties, 'SEQUENCE'));
  const inOrder = changes.toSorted((a, b) => revisionOf(a) - revisionOf(b));
  return [...new Map(inOrder.map((change) => [change.replaces?.property.value, change])).values()];
}

/** When an event that cannot be read as a whole begins, if that much can be made out. */
function startOf(properties: EventProperties, read: ReadTime): Interval | null {
  try {
    return occurrenceOf(readEvent(new Map([['DTSTART', properties.get('DTSTART') ?? []]]), read));
  } catch {
    return null;
  }
}

/** It yields after each event, where it may be paused. */
function* expand(text: string, window: Interval, timeZone: string): Generator<void, Reading> {
  const file = yield* readIcalFile(text);
  const read = timeReader(file, timeZone);
  const busy: Interval[] = [];
  const flagged = new Map<string, FlaggedEvent>();

  /** An event that repeats is flagged once, for its next time. */
  function flag(kind: FlaggedEvent['kind'], properties: EventProperties, span: Interval | null) {
    const id = digestOf([kind, textOf(properties, 'UID'), textOf(properties, 'DTSTART')].join()).slice(0, 22);
    const earlier = flagged.get(id)?.span;
    if (earlier && span && earlier.start < span.start) return;
    flagged.set(id, { id, kind, span: span && { start: span.start, end: span.end } });
  }

  function flagAsSkipped(properties: EventProperties) {
    if (showsAs(properties) !== 'busy') return;
    const span = startOf(properties, read);
    const isPast = span && span.end < window.start;
    if (!isPast || properties.has('RRULE') || properties.has('RDATE'))
      flag('calendarEventSkipped', properties, isPast ? null : span);
  }

  function count({ event, ...span }: Occurrence) {
    if (span.end <= Math.max(span.start, window.start) || span.start >= window.end) return;
    if (mayBeLeave(event)) flag('calendarDayFree', event.properties, span);
    if (showsAs(event.properties) !== 'busy') return;
    busy.push(span);
    if (event.start.isGuess) flag('calendarZoneUnknown', event.properties, span);
  }

  const events: OutsideEvent[] = [];
  const changesByUid = new Map<string, OutsideEvent[]>();
  for (const properties of file.events) {
    try {
      const event = readEvent(properties, read);
      const uid = textOf(properties, 'UID');
      if (event.replaces) changesByUid.set(uid, [...(changesByUid.get(uid) ?? []), event]);
      else events.push(event);
    } catch {
      flagAsSkipped(properties);
    }
    yield;
  }

  const changes = [...changesByUid.values()].flatMap(latestOf);
  for (const event of [...events, ...changes]) {
    const itsChanges = event.replaces
      ? null
      : latestOf(changesByUid.get(textOf(event.properties, 'UID')) ?? []);
    try {
      const { occurrences, isWhole } = itsChanges
        ? occurrencesOf(event, itsChanges, window, read)
        : { occurrences: [occurrenceOf(event)], isWhole: true };
      occurrences.forEach(count);
      if (!isWhole) flagAsSkipped(event.properties);
    } catch {
      flagAsSkipped(event.properties);
    }
    yield;
  }
  return { busy: joined(busy), flagged: [...flagged.values()] };
}

/** When an iCalendar file's owner is busy. Whole days, and times that name no known zone, are in `timeZone`. */
export async function busyTimesIn(text: string, window: Interval, timeZone: string): Promise<Reading> {
  const reading = await runInSlices(expand(text, window, timeZone));
  if (!reading) throw new Error('The calendar takes too long to read. Look for events that repeat oddly.');
  return reading;
}
