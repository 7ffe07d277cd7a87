import type { Benefit } from '../../contract/bill';
import type { Billing } from '../../contract/bookings';
import { splitFee } from '../../domain/cancellation';
import { useFormat } from '../../runtime/format';
import { useTimeFormat } from '../../runtime/use-time-format';
import { FactList } from '../../ui/fact-list';
import { usePricesText } from './prices-text';
import { useText } from './text';

/** "2 membership credits, good until Jul 3, 2027". */
export function useBenefitText(timeZone?: string) {
  const t = useText();
  const { money } = useFormat();
  const time = useTimeFormat(timeZone);
  return ({ kind, amount, goodUntil }: Benefit) => {
    const what = t(`benefits.${kind}`, { count: amount, sum: money(amount) });
    return goodUntil ? t('benefits.until', { what, date: time(goodUntil, 'date') }) : what;
  };
}

interface CancellationFactsProps {
  readonly billing: Pick<Billing, 'paid' | 'refunded' | 'forgiven' | 'authorized' | 'ifCancelled'> &
    Partial<Pick<Billing, 'method' | 'cardOnFile'>> & { bill: Pick<Billing['bill'], 'giftCard'> };
  readonly timeZone?: string;
  /** What cancelling costs now. */
  readonly fee: number;
}

/** What cancelling would give back, and what would stay spent. */
export function CancellationFacts({ billing, timeZone, fee }: CancellationFactsProps) {
  const t = useText();
  const prices = usePricesText();
  const { money } = useFormat();
  const benefitText = useBenefitText(timeZone);
  const { back = [], spent = [] } = billing.ifCancelled ?? {};
  const { fromCard, fromGiftCard } = splitFee(fee, billing.bill);
  const taken = billing.paid - billing.refunded;
  const kept = Math.min(taken, fromCard);
  const spared = Math.min(fromCard - kept, billing.forgiven ?? 0);
  const toCharge = fromCard - kept - spared;
  const sums = { held: billing.authorized - toCharge, paid: taken - kept };
  const hasCard = billing.method === 'card' || billing.cardOnFile;
  const returned = (['held', 'paid'] as const)
    .filter((key) => sums[key] > 0)
    .map((key) => t(`benefits.${key}`, { sum: money(sums[key]) }));

  return (
    <FactList
      facts={[
        [
          t('benefits.feeFrom'),
          [
            fromGiftCard > 0 && benefitText({ kind: 'giftCard', amount: fromGiftCard, goodUntil: null }),
            kept > 0 && t('benefits.paid', { sum: money(kept) }),
            spared > 0 && t('benefits.spared', { sum: money(spared) }),
          ]
            .filter(Boolean)
            .join('\n'),
        ],
        [prices('chargedNow'), hasCard && toCharge > 0 && money(toCharge)],
        [t('benefits.back'), [...returned, ...back.map(benefitText)].join('\n')],
        [
          t('benefits.spent'),
          spent
            .filter(({ kind }) => kind !== 'giftCard')
            .map(benefitText)
            .join('\n'),
        ],
      ]}
    />
  );
}
