import ICAL from 'ical.js';
import { findIana } from 'windows-iana';
import { wallClock } from '../../../../domain/availability/wall-clock';
import { isTimeZone } from '../../../../domain/catalog/values';
import { DAY, MINUTE } from '../../../../domain/time';
import { type IcalFile, type Property, parameterOf } from './ical-file';

/** Gives the instant at which a zone's clocks show a wall time. */
export type Zone = (wall: number) => number;

export interface Time {
  /** What the clock shows, in milliseconds, as if it were in UTC. */
  wall: number;
  isDate: boolean;
  zone: Zone;
  /** It names a zone that nobody knows, and was read in another. */
  isGuess: boolean;
}

/** A day lasts until the same time on the next, which is not always 24 hours. */
export interface Length {
  days: number;
  exact: number;
}

const CENTURY = 36_525 * DAY;

const utc: Zone = (wall) => wall;

function namedZone(name: string): Zone {
  const clock = wallClock(name);
  return (wall) => Math.round(clock.instantAt(0, wall / MINUTE));
}

function describedZone(text: string): Zone | null {
  try {
    const described = new ICAL.Timezone(ICAL.Component.fromString(text));
    return (wall) => wall - described.utcOffset(ICAL.Time.fromJSDate(new Date(wall), true)) * 1000;
  } catch {
    return null;
  }
}

function zoneCalled(tzid: string, description: string | undefined): Zone | null {
  if (/^tzone:\/\/Microsoft\/Utc$/i.test(tzid)) return utc;
  // Some programs put a path of their own in front, as in /mozilla.org/20050126_1/America/New_York.
  const tails = [-3, -2].map((from) => tzid.split('/').slice(from).join('/'));
  const name = tails.find((each) => each.includes('/') && isTimeZone(each)) ?? findIana(tzid, '001')[0];
  if (name && isTimeZone(name)) return namedZone(name);
  return (description && describedZone(description)) || (isTimeZone(tzid) ? namedZone(tzid) : null);
}

const instantOf = ({ wall, zone }: Time) => zone(wall);

export const midnightOf = (wall: number) => Math.floor(wall / DAY) * DAY;

/** What the clocks of another zone show at that time. */
export function wallIn(zone: Zone, time: Time): number {
  if (time.zone === zone) return time.wall;
  const instant = instantOf(time);
  const near = instant + (instant - zone(instant));
  return instant + (near - zone(near));
}

export function lengthOfDuration(value: string): Length {
  const { weeks, days, hours, minutes, seconds, isNegative } = ICAL.Duration.fromString(value.toUpperCase());
  const length = { days: weeks * 7 + days, exact: ((hours * 60 + minutes) * 60 + seconds) * 1000 };
  if (isNegative || length.days * DAY + length.exact > CENTURY)
    throw new RangeError('No event lasts so long.');
  return length;
}

export function lengthBetween(start: Time, end: Time): Length {
  if (start.isDate) return { days: Math.max(1, Math.ceil((end.wall - start.wall) / DAY)), exact: 0 };
  const exact = instantOf(end) - instantOf(start);
  if (exact < 0) throw new RangeError('It ends before it starts.');
  return { days: 0, exact };
}

const DATE_AND_TIME = /^(\d{4})(\d\d)(\d\d)(?:T(\d\d)(\d\d)(\d\d)?(Z)?)?$/i;

/** Reads one file's times. A date, and a time with no known zone, is in `otherwise`, or else in `timeZone`. */
export function timeReader({ zones: descriptions }: IcalFile, timeZone: string) {
  const home = namedZone(timeZone);
  const zones = new Map<string, Zone | null>();

  return (property: Property, otherwise = home): Time => {
    // The value itself says whether it is a date, as feeds often leave out VALUE=DATE.
    const [, year, month, day, hour, minute = '00', second = '00', z] =
      DATE_AND_TIME.exec(property.value.trim()) ?? [];
    const date = `${year}-${month}-${day}`;
    const wall = Date.parse(`${date}T${hour ?? '00'}:${minute}:${second}Z`);
    if (Number.isNaN(wall) || new Date(date).getUTCDate() !== Number(day))
      throw new RangeError('No such time.');

    const isDate = hour === undefined;
    const tzid = isDate || z ? undefined : parameterOf(property, 'TZID');
    if (!tzid) return { wall, isDate, zone: z ? utc : otherwise, isGuess: false };
    if (!zones.has(tzid)) zones.set(tzid, zoneCalled(tzid, descriptions.get(tzid)));
    const zone = zones.get(tzid);
    return { wall, isDate, zone: zone ?? otherwise, isGuess: !zone };
  };
}

export type ReadTime = ReturnType<typeof timeReader>;
