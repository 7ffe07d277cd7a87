import type { Service } from '../../contract/widget';
import { wordBefore } from '../../domain/format-money';
import { useFormat } from '../../runtime/format';
import { useShellText } from '../../runtime/shell-text';

/** "$199", "$13 a unit" or, in the words of `from`, "From $650", as it also is for several different prices. */
export function usePriceTag(from: (price: string) => string) {
  const shell = useShellText();
  const format = useFormat();
  return (service: Pick<Service, 'priceFrom' | 'unit'>, prices: number[]) => {
    const price = format.money(Math.min(...prices), 'tag');
    const unit = format.text(service.unit ?? '');
    const tag = unit ? shell(`price.${wordBefore(unit)}`, { price, unit }) : price;
    return service.priceFrom || new Set(prices).size > 1 ? from(tag) : tag;
  };
}
