import { formatMoney, wordBefore } from '../format-money';
import { type Language, textIn } from '../language';
import { isEstimate, type PricedLine } from './bill';

type Translate = (key: `line.${'a' | 'per' | 'from'}`, values: Record<string, string>) => string;

/** "2 × Drip", "Filler (from $650)", "Botox ($13 a unit)" or, once they are counted, "Botox (32 × $13 a unit)". */
export function lineLabel(line: PricedLine, currency: string, language: Language, t: Translate): string {
  const { quantity, units, priceFrom } = line;
  const name = textIn(line.name, language);
  const unit = textIn(line.unit ?? '', language);
  const price = formatMoney(line.unitPrice, currency, language, 'tag');
  const each = unit ? t(`line.${wordBefore(unit)}`, { price, unit }) : price;
  if (units !== undefined) return `${name} (${units} × ${each})`;

  const counted = quantity > 1 ? `${quantity} × ${name}` : name;
  return isEstimate(line) ? `${counted} (${priceFrom ? t('line.from', { price: each }) : each})` : counted;
}
