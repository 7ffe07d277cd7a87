import { localeOf } from './format-money';
import type { Language } from './language';

const styles = {
  /** 10:00 AM */
  time: { hour: 'numeric', minute: '2-digit' },
  /** 10:00 AM EST */
  zonedTime: { hour: 'numeric', minute: '2-digit' },
  /** Tuesday, November 9 */
  day: { weekday: 'long', month: 'long', day: 'numeric' },
  /** Tue, Nov 9 */
  shortDay: { weekday: 'short', month: 'short', day: 'numeric' },
  /** Tuesday, November 9, 2027 */
  fullDay: { weekday: 'long', month: 'long', day: 'numeric', year: 'numeric' },
  /** Nov 9, 2027 */
  date: { month: 'short', day: 'numeric', year: 'numeric' },
  /** Tue, Nov 9, 10:00 AM EST */
  moment: {
    weekday: 'short',
    month: 'short',
    day: 'numeric',
    hour: 'numeric',
    minute: '2-digit',
  },
  month: { month: 'short' },
  dayOfMonth: { day: 'numeric' },
} satisfies Record<string, Intl.DateTimeFormatOptions>;

export type TimeStyle = keyof typeof styles;

// A formatter costs far more to make than to use, and a month of times runs to a thousand.
const formatters = new Map<string, Intl.DateTimeFormat>();

function formatter(
  name: string,
  locale: string,
  timeZone: string | undefined,
  options: Intl.DateTimeFormatOptions,
) {
  const key = `${name} ${locale} ${timeZone}`;
  const made = formatters.get(key) ?? new Intl.DateTimeFormat(locale, { ...options, timeZone });
  formatters.set(key, made);
  return made;
}

function zoneName(instant: number, timeZone: string | undefined, locale: string, length: 'short' | 'long') {
  const parts = formatter(length, locale, timeZone, { timeZoneName: length }).formatToParts(instant);
  return parts.find((part) => part.type === 'timeZoneName')?.value ?? '';
}

/** With no zone, the viewer's own is used. */
export function formatTime(
  instant: number,
  timeZone: string | undefined,
  language: Language,
  style: TimeStyle,
): string {
  const text = formatter(style, localeOf(language), timeZone, styles[style]).format(instant);
  // People in the United States know "CDT" in any language. French and Portuguese would say "UTC−5".
  return style === 'zonedTime' || style === 'moment'
    ? `${text} ${zoneName(instant, timeZone, 'en-US', 'short')}`
    : text;
}

/** "Central Standard Time". */
export const formatZone = (instant: number, timeZone: string, language: Language): string =>
  zoneName(instant, timeZone, localeOf(language), 'long');

/** The calendar date (`YYYY-MM-DD`) and the hour that a clock in the zone shows. */
export function dayAndHour(instant: number, timeZone: string): { day: string; hour: number } {
  const parts = formatter('parts', 'en-US', timeZone, {
    year: 'numeric',
    month: '2-digit',
    day: '2-digit',
    hour: 'numeric',
    hourCycle: 'h23',
  }).formatToParts(instant);
  const part = (type: string) => parts.find((each) => each.type === type)?.value;
  return { day: `${part('year')}-${part('month')}-${part('day')}`, hour: Number(part('hour')) };
}
