import { ifBrief, refuseCell, unanimous } from './cells';

export type DecimalMark = 'point' | 'comma';

const CURRENCY =
  /^(?:US|CA?|AU?|R)?[$€£]|[$€£]$|^(?:USD|CAD|EUR|GBP|AUD)|(?:USD|CAD|EUR|GBP|AUD|dollars?|euros?)$/gi;

const shapes = {
  point: /^(?:\d*|[1-9]\d{0,2}(?:[, '’]\d{3})+)(?:\.\d*)?$/,
  comma: /^(?:\d*|[1-9]\d{0,2}(?:[. '’]\d{3})+)(?:,\d*)?$/,
};

const bare = (written: string) =>
  ifBrief(written)
    .normalize('NFKC')
    .replace(CURRENCY, '')
    .trim()
    .replace(CURRENCY, '')
    .trim()
    .replace(/([.,])-+$/, '$1');

function numberOf(figures: string, mark: DecimalMark): number | undefined {
  const [, mantissa = '', exponent = '0'] = /^(.*?)(?:e([+-]?\d+))?$/i.exec(figures) ?? [];
  const [whole = '', fraction = ''] = mantissa.split(mark === 'point' ? '.' : ',');
  const isGroupedExponent = mantissa !== figures && /\D/.test(whole);
  if (!/\d/.test(mantissa) || !shapes[mark].test(mantissa) || isGroupedExponent) return undefined;
  return Number(`0${whole.replace(/\D/g, '')}.${fraction}0e${exponent}`);
}

/** The decimal mark, if this amount can be read with just one of the two. */
function decimalMarkIn(written: string): DecimalMark | undefined {
  const [point, comma] = [numberOf(bare(written), 'point'), numberOf(bare(written), 'comma')];
  if ((point === undefined) === (comma === undefined)) return undefined;
  return point === undefined ? 'comma' : 'point';
}

/** In cents. `mark` settles only what could be read both ways, such as 1.299. */
export function readMoney(written: string, mark: DecimalMark | undefined): number {
  if (/^(free|gratis|gratuite?|grátis|no charge)$/i.test(written)) return 0;
  const figures = bare(written);
  const [point, comma] = [numberOf(figures, 'point'), numberOf(figures, 'comma')];
  if (point !== undefined && comma !== undefined && point !== comma && !mark) {
    refuseCell('decimalOpen', { high: Math.max(point, comma), low: Math.min(point, comma) });
  }
  const amount = (mark === 'comma' ? (comma ?? point) : (point ?? comma)) ?? refuseCell('notAmount');
  const cents = Math.round(amount * 100);
  // A spreadsheet may save 19.99 as 19.989999999999998.
  if (Math.abs(cents - amount * 100) > 1e-6) refuseCell('fractionOfCent');
  return cents < 100_000_000 ? cents : refuseCell('amountTooLarge');
}

/** The currencies that an amount's symbol or code could mean, or null if it has none. */
export function currenciesIn(written: string): string[] | null {
  const code = /USD|CAD|EUR|GBP|AUD/i.exec(written)?.[0];
  if (code) return [code.toUpperCase()];
  if (written.includes('€')) return ['EUR'];
  if (written.includes('£')) return ['GBP'];
  if (written.includes('R$')) return ['BRL'];
  return written.includes('$') ? ['USD', 'CAD', 'AUD'] : null;
}

/** The decimal mark that a column's own amounts show. */
export function decimalMarkOf(amounts: string[], separator: string): DecimalMark | undefined {
  const marks = amounts.map(decimalMarkIn);
  if (marks.some(Boolean)) return unanimous(marks);
  // Whoever writes a decimal comma does not put $ first, nor get a file that is separated by commas.
  const hasThousandsComma = (amount: string) =>
    amount.includes(',') && (separator === ',' || amount[0] === '$');
  return amounts.some(hasThousandsComma) ? 'point' : undefined;
}
