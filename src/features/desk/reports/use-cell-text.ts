import { type Measure, type ReportCell, units } from '../../../contract/desk/report-shapes';
import { localeOf } from '../../../domain/format-money';
import { useFormat } from '../../../runtime/format';
import { useLanguage } from '../../../runtime/text';
import { useClinicTime } from '../context';
import { useText } from './text';

/** Words a report's cell by what its column holds. */
export function useCellText() {
  const t = useText();
  const locale = localeOf(useLanguage());
  const { money } = useFormat();
  const time = useClinicTime();

  const periodText = (period: string) =>
    new Date(period).toLocaleDateString(locale, {
      timeZone: 'UTC',
      year: 'numeric',
      month: 'short',
      day: period.length > 'YYYY-MM'.length ? 'numeric' : undefined,
    });

  return (cell: ReportCell | undefined, column: Measure): string => {
    const unit = units[column];
    if (cell === null || cell === undefined) return unit === 'percent' ? '–' : '';
    if (typeof cell === 'object') return 'code' in cell ? t(`codes.${cell.code}`) : cell.reference;
    if (typeof cell === 'string') return unit === 'period' ? periodText(cell) : cell;
    if (unit === 'money') return money(cell);
    if (unit === 'time') return time(cell, 'time');
    const digits = { minimumFractionDigits: 1, maximumFractionDigits: 1 };
    return unit === 'percent'
      ? (cell / 100).toLocaleString(locale, { style: 'percent', ...digits })
      : cell.toLocaleString(locale, unit === 'hours' ? digits : {});
  };
}
