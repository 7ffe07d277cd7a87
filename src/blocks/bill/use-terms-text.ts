import type { CancellationTerms } from '../../contract/bill';
import { useFormat } from '../../runtime/format';
import { useTimeFormat } from '../../runtime/use-time-format';
import { useText } from './text';

/** Words the cancellation terms. `isLate` says that the free period is over. */
export function useTermsText(timeZone: string | undefined) {
  const t = useText();
  const format = useFormat();
  const time = useTimeFormat(timeZone);
  return ({ freeUntil, feePercent, lateFee }: CancellationTerms, isLate: boolean) => {
    const values = { time: time(freeUntil, 'moment'), percent: feePercent, fee: format.money(lateFee) };
    if (isLate) return t(lateFee > 0 ? 'terms.late' : 'terms.lateNoFee', values);
    return t(lateFee > 0 ? 'terms.free' : 'terms.freeNoFee', values);
  };
}
