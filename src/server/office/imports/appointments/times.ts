import { tzOffset } from '@date-fns/tz';
import { findIana } from 'windows-iana';
import { wallClock } from '../../../../domain/availability/wall-clock';
import { isTimeZone } from '../../../../domain/catalog/values';
import { DAY, MINUTE } from '../../../../domain/time';
import { ifBrief, refuseCell } from '../cells';

/** A zone's name, or minutes ahead of UTC. */
export type Zone = string | number;

/** What one cell says of a moment. Any part may be in another cell. */
export interface WrittenTime {
  /** As it is written, since only the whole file tells whether the day comes first. */
  date: string;
  /** After midnight. */
  minutes?: number;
  /** The end of a range, such as 10:00 - 10:45. */
  until?: number;
  zone?: Zone;
}

const HALF_DAY = 720;
const MERIDIEM = String.raw`\s?(?<half>[ap])(?:\.?\s?m\b\.?|(?=\s*(?:[-–—]|$)))`;
const CLOCK = new RegExp(
  String.raw`(?<![\d:])(?<hour>\d\d?)(?::(?<minute>\d\d)(?<seconds>:\d\d(?:[.,]\d+)?)?|\s?h(?![a-z])\s?(?<past>\d\d)?|(?=\s?[ap]\.?\s?m\b))(?:${MERIDIEM})?`,
  'i',
);
const OFFSET = /^(?:UTC|GMT)?\s?([+−-])(\d\d?):?([0-5]\d)?$/i;

/** People write EST all year, so an abbreviation stands for its region. */
const REGIONS: [RegExp, string][] = [
  [/^(?:E[SD]?T|Eastern\b.*)$/i, 'America/New_York'],
  [/^(?:C[SD]?T|Central(?: (?:Standard |Daylight )?Time\b.*)?)$/i, 'America/Chicago'],
  [/^(?:M[SD]?T|Mountain\b.*)$/i, 'America/Denver'],
  [/^(?:P[SD]?T|Pacific(?: (?:Standard |Daylight )?Time\b.*)?)$/i, 'America/Los_Angeles'],
  [/^(?:AK[SD]?T|Alaska)$/i, 'America/Anchorage'],
  [/^(?:HST|Hawaii)$/i, 'Pacific/Honolulu'],
  [/^Arizona$/i, 'America/Phoenix'],
];

/** `home` is the place's own zone: in Arizona, MST is not Denver's time. */
export function readZone(written: string, home: string): Zone {
  const name = ifBrief(written)
    .replace(/^\((?:UTC|GMT)[^)]*\)\s*(?=\S)/i, '')
    .replace(/^[([](.*)[)\]]$/, '$1');
  if (/^(?:Z|UTC|GMT)$/i.test(name)) return 0;
  const [, sign, hours = 0, minutes = 0] = OFFSET.exec(name) ?? [];
  if (sign && Number(hours) <= 14) return (sign === '+' ? 1 : -1) * (Number(hours) * 60 + Number(minutes));
  if (/^MST$/i.test(name) && home === 'America/Phoenix') return home;
  const zone = REGIONS.find(([names]) => names.test(name))?.[1] ?? findIana(name, '001')[0] ?? name;
  return isTimeZone(zone) ? zone : refuseCell('notTimeZone');
}

function clockIn(text: string) {
  const found = CLOCK.exec(text);
  if (!found?.groups) return undefined;
  const { hour, minute, past, seconds, half } = found.groups;
  const [hours, minutes] = [Number(hour), Number(minute ?? past ?? 0)];
  const isPm = half?.toLowerCase() === 'p';
  if (minutes > 59 || hours > (half && !isPm ? 12 : 23)) refuseCell('notTime');
  return {
    minutes: (half ? hours % 12 : hours) * 60 + minutes + (isPm ? HALF_DAY : 0),
    hasHalf: half !== undefined,
    isStamp: seconds !== undefined || /\dT$/i.test(text.slice(0, found.index)),
    before: text.slice(0, found.index),
    after: text.slice(found.index + found[0].length).trim(),
  };
}

/** A spreadsheet counts days, and a program seconds or milliseconds. */
function countedTime(text: string): WrittenTime | undefined {
  const [, days, fraction] = /^(0|\d{5})[.,](\d+)$/.exec(text) ?? [];
  if (days)
    return { date: days === '0' ? '' : days, minutes: Math.round((Number(`.${fraction}`) * DAY) / MINUTE) };
  if (!/^\d{10}(?:\d{3})?$/.test(text)) return undefined;
  const instant = Number(text.padEnd(13, '0'));
  return {
    date: new Date(instant).toISOString().slice(0, 10),
    minutes: Math.floor((instant % DAY) / MINUTE),
    zone: 0,
  };
}

const withoutJoiners = (date: string) =>
  date.replace(/(?:(?<=\d)T|(?<=^|[\s,])(?:at|[aà]s?|a las?|on|@))?[\s,–—-]*$|^[\s,]*(?:on\s)?/gi, '').trim();

/** Takes a cell apart into its date, its time of day and its zone. */
export function readTime(written: string, home: string): WrittenTime {
  const text = ifBrief(written)
    .normalize('NFKC')
    .trim()
    .replace(/^(\d{8})T(\d\d)(\d\d)(\d\d)?/, '$1T$2:$3')
    .replace(/(?<=^|\s)([1-9]|[012]\d)\.(\d\d)(?=\s?(?:[ap]\.?m\.?)?$)/i, '$1:$2');
  const start = clockIn(text);
  if (!start) return countedTime(text) ?? { date: text };

  const [, dash, rest = ''] = /^(?:([-–—])|to\b)(.*)$/i.exec(start.after) ?? [];
  const end = start.isStamp && dash && /^\d/.test(rest) ? undefined : clockIn(rest);
  // In 10:00-05:00, what follows the dash is an offset.
  const isRange = end && (end.hasHalf || end.minutes > start.minutes || !OFFSET.test(start.after));
  // In 1:00 - 2:00 PM, both are in the afternoon.
  const isAfternoon = isRange && end.hasHalf && !start.hasHalf && start.minutes + HALF_DAY < end.minutes;
  const [date, after] = [withoutJoiners(start.before), isRange ? end.after : start.after];
  const isDateLast = !date && /\d[/.]\d|\d{4}-|[\s,]\d{4}$/.test(after);
  return {
    date: isDateLast ? withoutJoiners(after) : date,
    minutes: start.minutes + (isAfternoon ? HALF_DAY : 0),
    ...(isRange && { until: end.minutes }),
    ...(after && !isDateLast && { zone: readZone(after.replace(/(?<=\d)\s*(?:\[.*\]|\(.*\))$/, ''), home) }),
  };
}

/** Undefined for a time that the zone's clocks skip. One that they show twice is the first. */
export function instantIn(zone: Zone, day: number, minutes: number): number | undefined {
  const wall = day * DAY + minutes * MINUTE;
  if (typeof zone === 'number') return wall - zone * MINUTE;
  const instant = wallClock(zone).instantAt(day, minutes);
  return instant + tzOffset(zone, new Date(instant)) * MINUTE === wall ? instant : undefined;
}
