import { MINUTE } from '../../../domain/time';
import { useTimeFormat } from '../../../runtime/use-time-format';
import { useText } from '../text';

/** In minutes after midnight. */
export interface Shift {
  opens: number;
  closes: number;
}

const DAY_IN_MINUTES = 24 * 60;

/** A time field's `HH:mm` in minutes, or NaN if it is empty. */
export const minutesOf = (time: unknown) => Date.parse(`1970-01-01T${time}Z`) / MINUTE;

/** A closing time that is not after the opening is on the next day. */
export const shiftOf = (opens: number, closes: number): Shift => ({
  opens,
  closes: closes > opens ? closes : closes + DAY_IN_MINUTES,
});

export const isOvernight = ({ closes }: Shift): boolean => closes > DAY_IN_MINUTES;

/** A line may break between two shifts, and nowhere within one. */
export function useShiftsText() {
  const t = useText();
  const clock = useTimeFormat('UTC');
  return (shifts: readonly Shift[]) =>
    shifts
      .map(({ opens, closes }) =>
        `${clock(opens * MINUTE, 'time')} –\u2060 ${clock(closes * MINUTE, 'time')}`.replaceAll(
          ' ',
          '\u00a0',
        ),
      )
      .join(', ') || t('hours.closed');
}
