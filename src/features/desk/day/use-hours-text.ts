import type { Day } from '../../../contract/desk/schedule';
import { useShiftsText } from '../hours/shifts';
import { useText } from '../text';

/** A provider's hours on one day, a line for each place that they work at. */
export function useHoursText() {
  const t = useText();
  const shiftsText = useShiftsText();
  return (hours: Day['providers'][number]['hours']) =>
    hours
      .filter(({ shifts }) => shifts.length > 0)
      .map(({ placeName, shifts }) => `${placeName ?? t('callOuts')}, ${shiftsText(shifts)}`)
      .join('\n') || t('hours.closed');
}
