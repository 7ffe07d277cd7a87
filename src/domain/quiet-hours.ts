import { dayAndHour } from './format-time';
import { MINUTE } from './time';

/** Hours of the day, from 0 to 23. */
interface QuietHours {
  quietFrom: number;
  quietUntil: number;
}

/** Some states end the day for texts at 8 PM, an hour before federal rules do. */
export const USUAL_QUIET_HOURS: QuietHours = { quietFrom: 20, quietUntil: 8 };

/** Every zone's hours begin on one. */
const QUARTER = 15 * MINUTE;

/** The first moment from `instant` on at which it is not night in the zone. */
export function afterQuietHours(
  instant: number,
  timeZone: string,
  { quietFrom, quietUntil }: QuietHours = USUAL_QUIET_HOURS,
): number {
  for (let at = instant; ; at += QUARTER - (at % QUARTER)) {
    const { hour } = dayAndHour(at, timeZone);
    if (hour >= quietUntil && hour < quietFrom) return at;
  }
}
