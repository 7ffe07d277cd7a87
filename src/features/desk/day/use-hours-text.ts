import type { Day } from '../../../contract/desk/schedule';
import { useShiftsText } from '../hours/shifts';
import { usePlaceName } from '../hours/use-place-name';
import { useText } from '../text';

/** A provider's hours on one day, a line for each place that they work at. */
export function useHoursText() {
  const t = useText();
  const nameOf = usePlaceName();
  const shiftsText = useShiftsText();
  return (hours: Day['providers'][number]['hours']) =>
    hours
      .filter(({ shifts }) => shifts.length > 0)
      .map(({ placeId, placeName, shifts }) => `${nameOf(placeId, placeName)}, ${shiftsText(shifts)}`)
      .join('\n') || t('hours.closed');
}
