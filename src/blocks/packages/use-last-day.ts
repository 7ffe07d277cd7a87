import type { HeldPackage } from '../../contract/bill';
import { useDay } from '../../runtime/use-day';
import { usePackageText } from './text';

/** "Last day to book: Jun 1, 2028". */
export function useLastDayText() {
  const t = usePackageText();
  const day = useDay();
  return ({ lastDay }: HeldPackage) => (lastDay ? t('lastDay', { date: day(lastDay) }) : t('neverEnds'));
}
