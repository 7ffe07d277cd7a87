import { usePricesText } from '../../../blocks/bill/prices-text';
import type { Quote } from '../../../contract/checkout';
import { depositByCard } from '../../../domain/cancellation';
import { useFormat } from '../../../runtime/format';
import { Notice } from '../../../ui/notice';

/** What booking by phone does about a deposit or a card on file, which it can do without. */
export function DepositNotice({ quote, hasCard }: { readonly quote: Quote; readonly hasCard: boolean }) {
  const t = usePricesText();
  const { money } = useFormat();
  const { deposit } = quote.cancellation;
  if (!deposit) return quote.cardOnFile && <Notice>{t(hasCard ? 'desk.onFile' : 'desk.notOnFile')}</Notice>;
  const values = { deposit: money(deposit), amount: money(depositByCard(deposit, quote.bill)) };
  return <Notice>{t(hasCard ? 'desk.taken' : 'desk.notTaken', values)}</Notice>;
}
