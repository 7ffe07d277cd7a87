import type { WallClock } from './availability/wall-clock';
import { type PartOfDay, partsOfDay } from './parts-of-day';
import { dayOf, type Interval, MINUTE } from './time';

export const HOLD_MINUTES = 30;
export const HOLD_LENGTH = HOLD_MINUTES * MINUTE;
/** A time is held for so many people in turn, and is then open to everyone. */
export const MOST_HOLDS = 2;
export const MOST_WAITING_DAYS = 60;

/** When somebody could come. */
export interface WantedDays {
  firstDate: string;
  lastDate: string;
  parts: PartOfDay[];
}

/** The stretches, in order, within which their visit may start. */
export function wantedTimes({ firstDate, lastDate, parts }: WantedDays, clock: WallClock): Interval[] {
  const times: Interval[] = [];
  for (let day = dayOf(firstDate); day <= dayOf(lastDate); day++) {
    for (const { name, from, until } of partsOfDay) {
      if (parts.includes(name))
        times.push({ start: clock.instantAt(day, from * 60), end: clock.instantAt(day, until * 60) });
    }
  }
  return times;
}
