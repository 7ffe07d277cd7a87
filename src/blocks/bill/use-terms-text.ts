import type { CancellationTerms } from '../../contract/bill';
import { costsWhenLate } from '../../domain/cancellation';
import { useFormat } from '../../runtime/format';
import { useTimeFormat } from '../../runtime/use-time-format';
import { usePricesText } from './prices-text';
import { useText } from './text';

/** Words the cancellation terms. `isLate` says that the free period is over. */
export function useTermsText(timeZone: string | undefined) {
  const t = useText();
  const prices = usePricesText();
  const format = useFormat();
  const time = useTimeFormat(timeZone);
  return (terms: CancellationTerms, isLate: boolean) => {
    const { freeUntil, feePercent, lateFee, usesBenefits, deposit = 0 } = terms;
    if (!costsWhenLate(terms)) return t('terms.freeNoFee');
    const share = feePercent > 0 ? t('terms.share', { percent: feePercent }) : '';
    const values = { time: time(freeUntil, 'moment'), share, fee: format.money(lateFee) };
    const [withFee, withoutFee, benefits] = isLate
      ? (['late', 'lateNoFee', 'benefitsNow'] as const)
      : (['free', 'freeBenefits', 'benefitsLater'] as const);
    const split = { ...values, deposit: format.money(deposit), more: format.money(lateFee - deposit) };
    const fee =
      deposit > 0
        ? prices(`terms.${withFee}.${lateFee > deposit ? 'more' : 'kept'}`, split)
        : t(`terms.${lateFee > 0 ? withFee : withoutFee}`, values);
    return usesBenefits ? `${fee} ${t(`terms.${benefits}`)}` : fee;
  };
}
