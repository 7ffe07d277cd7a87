import { digitsOf } from './card-number';

/** The month and year so far, from what people type and password managers fill: 430, 4/30, 04/2030, 2030-04. */
function partsOf(typed: string): [month: string, year: string | undefined] {
  const text = typed.normalize('NFKC').trim();
  const [, isoYear, isoMonth] = /^(20\d\d)[-/](\d\d)$/.exec(text) ?? [];
  if (isoMonth) return [isoMonth, isoYear];

  const [, month, year = ''] = /^(\d\d?)\D+(.*)$/.exec(text) ?? [];
  if (month) return [month.padStart(2, '0'), digitsOf(year)];

  const digits = digitsOf(text).replace(/^[2-9]/, '0$&');
  return [digits.slice(0, 2), digits.slice(2) || undefined];
}

export function formatExpiry(typed: string): string {
  const [month, year] = partsOf(typed);
  if (year === undefined) return month;
  // 20 and 203 may be on their way to 2030.
  const shortYear = year.startsWith('20') && year.length < 4 ? year : year.replace(/^20/, '').slice(0, 2);
  return `${month} / ${shortYear}`;
}

/** `YYYY-MM`, if the text names a month. */
export function readExpiry(typed: string): string | undefined {
  const [, month, year] = /^(0[1-9]|1[0-2]) \/ (\d\d)$/.exec(formatExpiry(typed)) ?? [];
  return month && `20${year}-${month}`;
}
