import { ifBrief, refuseCell } from './cells';

export const minutesIn = { seconds: 1 / 60, minutes: 1, hours: 60 };
export type DurationUnit = keyof typeof minutesIn;

const NUMBER = String.raw`(\d+(?:\.\d+)?|\.\d+)`;
const HOURS = '(?:h|hrs?|hours?|horas?|heures?)';
const MINUTES = "(?:m|mn|mins?|minutes?|minutos?|'|′)";
const SPELLED = new RegExp(`^(?:${NUMBER}${HOURS}(?:,|and|y|et|e|&)?)?(?:${NUMBER}(${MINUTES})?)?$`);

/** The unit that a heading such as "Duration (hrs)" names. */
export function unitNamedIn(heading: string): DurationUnit | undefined {
  if (/min/i.test(heading)) return 'minutes';
  if (/\bh\b|hrs?\b|hour|hora|heure/i.test(heading)) return 'hours';
  return /\bs\b|secs?\b|second/i.test(heading) ? 'seconds' : undefined;
}

export const isBareNumber = (written: string): boolean => /^\d*[.,]?\d+(e[+-]?\d+)?$/i.test(ifBrief(written));

function clockMinutes(first: number, second: number, seconds: string | undefined): number {
  if (seconds !== undefined || first < 10) return first * 60 + second + Number(seconds ?? 0) / 60;
  if (first > 24 && second === 0) return first;
  return refuseCell('clockOpen');
}

function minutesOf(written: string, unit: DurationUnit | undefined): number {
  const text = ifBrief(written)
    .normalize('NFKC')
    .toLowerCase()
    .replace(/(\d*)\s*1[⁄/]2/, (all, whole) =>
      all.includes('⁄') || all.includes(' ') || !whole ? `${whole}.5` : all,
    )
    .replace(/(\d),(\d{1,2})(?!\d)/, '$1.$2')
    .replace(/^pt|(?<=[a-z])\.|(?<!\d)\s+|\s+(?!\d)/g, '');

  const clock = /^(\d{1,2}):([0-5]\d)(?::([0-5]\d))?(?:h|hrs?)?$/.exec(text);
  if (clock) return clockMinutes(Number(clock[1]), Number(clock[2]), clock[3]);
  if (isBareNumber(text)) {
    if (unit) return Number(text) * minutesIn[unit];
    if (Number(text) === 0) return 0;
    refuseCell('unitOpen');
  }
  const [matched, hours = 0, minutes = 0] = SPELLED.exec(text) ?? [];
  return matched ? Number(hours) * 60 + Number(minutes) : refuseCell('notDuration');
}

/** In minutes. `unit` is that of a bare number. */
export function readDuration(written: string, unit: DurationUnit | undefined): number {
  const exact = minutesOf(written, unit);
  const minutes = Math.round(exact);
  // 0.33 hours stands for 20 minutes.
  if (Math.abs(minutes - exact) > 0.21) refuseCell('partMinute');
  return minutes <= 1440 ? minutes : refuseCell('overADay');
}
