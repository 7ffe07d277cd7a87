import { priceOrder } from '../../contract/checkout';
import { useWidgetState } from '../../runtime/context';
import { useQuery } from '../../runtime/use-query';
import { useSelection } from './use-selection';

/** The order as the client has it, and the server's price for it. */
export function useQuote(enabled = true) {
  const { visit, attendees, draft, entries } = useSelection();
  const { tip = { amount: 0 } } = entries;
  const promoCode = useWidgetState((state) => state.promoCode);
  const order =
    enabled && visit && draft.start
      ? {
          visit,
          start: draft.start,
          codes: entries.codes ?? (promoCode ? [promoCode.slice(0, 40)] : []),
          useMembership: !entries.skipMembership,
          usePackages: !entries.skipPackages,
          credits: entries.credits ?? 0,
          ...('percent' in tip ? { tipPercent: tip.percent } : { tip: tip.amount }),
        }
      : null;
  return { order, quote: useQuery(priceOrder, order && { ...order, attendees }, { keepPreviousData: true }) };
}

export type Order = NonNullable<ReturnType<typeof useQuote>['order']>;
