import type { Calendar, CalendarVisit } from '../../../contract/desk/calendar';
import { VIRTUAL } from '../../../domain/catalog/virtual-care';
import { minuteOfDay } from '../../../domain/series';
import type { Interval } from '../../../domain/time';
import { DAY, MINUTE } from '../../../domain/time';
import type { Filter } from './use-calendar';

type Provider = Calendar['providers'][number];
type Room = Calendar['rooms'][number];

const MINUTES_A_DAY = DAY / MINUTE;
export const STEP = 15;

/** A visit or a call in a column. `minute` and `minutes` are by the clock on the wall, and take in clearing away. */
export interface Item extends Interval {
  id: string;
  subject: CalendarVisit | Calendar['calls'][number];
  minute: number;
  minutes: number;
  /** Those that overlap stand side by side. */
  lane: number;
  lanes: number;
}

export interface Column {
  key: string;
  day: Calendar['days'][number];
  provider: Provider | undefined;
  room: Room | undefined;
  openings: Provider['openings'];
  blocks: (Interval & { kind: Provider['blocks'][number]['kind'] | 'elsewhere'; note: string })[];
  items: Item[];
}

export const isVisit = (subject: Item['subject']): subject is CalendarVisit => 'status' in subject;

export const overlaps = (one: Interval, other: Interval) => one.start < other.end && one.end > other.start;

/** Where the part of a span that falls on this day lies, in minutes after midnight. */
export function extentOn(day: Interval, span: Interval, timeZone: string) {
  const start = Math.max(span.start, day.start);
  const minute = minuteOfDay(start, timeZone);
  const minutes = span.end >= day.end ? MINUTES_A_DAY - minute : (span.end - start) / MINUTE;
  return { minute, minutes };
}

/** Shares the width among each run of items that overlap. The shortest is as tall as a line of text. */
function sideBySide(unplaced: Omit<Item, 'lane' | 'lanes'>[], fewestLanes: number): Item[] {
  const items = unplaced
    .toSorted((a, b) => a.minute - b.minute)
    .map((item) => ({ ...item, lane: 0, lanes: 1 }));
  let run: Item[] = [];
  let ends: number[] = [];
  for (const item of items) {
    if (ends.every((end) => end <= item.minute)) [run, ends] = [[], []];
    item.lane = [...ends, 0].findIndex((end) => end <= item.minute);
    ends[item.lane] = item.minute + Math.max(item.minutes, STEP);
    run.push(item);
    for (const each of run) each.lanes = Math.max(ends.length, fewestLanes);
  }
  return items;
}

const isAt = ({ placeId }: Filter, place: string) => !placeId || placeId === place;

/** The visits and calls that a filter lets through, by start. */
export function subjectsOf({ visits, calls }: Calendar, filter: Filter): Item['subject'][] {
  const isAsked = (id: string) => !filter.id || id === filter.id;
  const byRoom = filter.by === 'room';
  return [
    ...visits.filter(
      ({ placeId, provider, rooms }) =>
        isAt(filter, placeId) && (byRoom ? rooms.some(({ id }) => isAsked(id)) : isAsked(provider.id)),
    ),
    ...calls.filter(({ providerId }) => !byRoom && isAt(filter, VIRTUAL) && isAsked(providerId)),
  ].sort((a, b) => a.start - b.start);
}

function columnOf(
  calendar: Calendar,
  filter: Filter,
  day: Column['day'],
  timeZone: string,
  provider?: Provider,
  room?: Room,
): Column {
  const own = { ...filter, id: (provider ?? room)?.id ?? '' };
  const isStanding = (each: Item['subject']) => !isVisit(each) || each.status !== 'cancelled';
  const subjects = subjectsOf(calendar, own).filter(isStanding);
  const spanOf = (subject: Item['subject']) => ({
    start: subject.start,
    end: isVisit(subject) ? subject.busyUntil : subject.end,
  });
  const spansOf = (subject: Item['subject']) =>
    room && isVisit(subject)
      ? subject.rooms.filter(({ id }) => id === room.id && subject.status !== 'incomplete')
      : [spanOf(subject)];
  const elsewhere = provider
    ? subjectsOf(calendar, { ...own, placeId: '' }).filter(
        (each) => isStanding(each) && !subjects.includes(each),
      )
    : [];
  const blocks: Column['blocks'] = [
    ...(provider?.blocks ?? []),
    ...elsewhere.map((each) => ({ ...spanOf(each), kind: 'elsewhere' as const, note: '' })),
  ];
  const items = subjects.flatMap((subject) =>
    spansOf(subject)
      .filter((span) => overlaps(span, day))
      .map(({ start, end }) => ({
        id: `${subject.id} ${day.date} ${room?.id} ${start}`,
        subject,
        start,
        end,
        ...extentOn(day, { start, end }, timeZone),
      })),
  );
  return {
    key: `${day.date} ${own.id}`,
    day,
    provider,
    room,
    openings: (provider ? [provider] : calendar.providers)
      .flatMap(({ openings }) => openings)
      .filter(
        (opening) =>
          overlaps(opening, day) && (room ? opening.placeId === room.placeId : isAt(filter, opening.placeId)),
      ),
    blocks: blocks.filter((block) => overlaps(block, day)),
    // A room that there are several of keeps a strip free to press, while one of them is.
    items: sideBySide(items, Math.min(room?.count ?? 1, 3)),
  };
}

/** A week has a column for each day. A day has one for each room, or for each provider who works or has a visit. */
export function columnsOf(calendar: Calendar, filter: Filter, timeZone: string): Column[] {
  const { days } = calendar;
  const isAsked = ({ id }: { id: string }) => (filter.id ? id === filter.id : days.length === 1);
  const providers = filter.by === 'provider' ? calendar.providers.filter(isAsked) : [];
  const rooms =
    filter.by === 'room' ? calendar.rooms.filter((room) => isAsked(room) && isAt(filter, room.placeId)) : [];
  return days.flatMap((day) => {
    const column = (provider?: Provider, room?: Room) =>
      columnOf(calendar, filter, day, timeZone, provider, room);
    if (days.length > 1) return column(providers[0], rooms[0]);
    return [
      ...rooms.map((room) => column(undefined, room)),
      ...providers
        .map((each) => column(each))
        .filter(({ openings, items }) => filter.id || openings.length + items.length > 0),
    ];
  });
}

/** The nearest quarter of an hour, or the end of an item if that is nearer, so that visits can follow on closely. */
export function snapped({ items }: Column, minute: number, movedId?: string): number {
  const edges = items.filter(({ id }) => id !== movedId).map((item) => item.minute + item.minutes);
  const [nearest = 0] = [Math.round(minute / STEP) * STEP, ...edges].sort(
    (a, b) => Math.abs(a - minute) - Math.abs(b - minute),
  );
  return withinDay(nearest);
}

export const withinDay = (minute: number) => Math.min(Math.max(0, minute), MINUTES_A_DAY - STEP);
