import type { HeldPackage } from '../../contract/bill';
import { useTimeFormat } from '../../runtime/use-time-format';
import { usePackageText } from './text';

/** "Last day to book: Jun 1, 2028". */
export function useLastDayText() {
  const t = usePackageText();
  const calendar = useTimeFormat('UTC');
  return ({ lastDay }: HeldPackage) =>
    lastDay ? t('lastDay', { date: calendar(Date.parse(lastDay), 'date') }) : t('neverEnds');
}
