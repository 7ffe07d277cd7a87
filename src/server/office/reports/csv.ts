import { stringify } from 'csv-stringify/sync';
import { type Measure, type ReportCell, type ReportTable, units } from '../../../contract/desk/report-shapes';
import type { Business } from '../../../domain/catalog/business-file';
import type { Language } from '../../../domain/language';
import { amount, type Cell, CSV_OPTIONS, localTime, written } from '../../platform/csv-cells';
import { translator } from '../../platform/translations';

/** It has no total, so that a spreadsheet can add its columns up. */
export function csvOf({ columns, rows }: ReportTable, { timeZone }: Business, language: Language): string {
  const t = translator(language, 'desk-reports');
  function cellOf(cell: ReportCell | undefined, column: Measure): Cell {
    const unit = units[column];
    if (typeof cell === 'string') return unit === 'period' ? { value: cell } : cell;
    if (typeof cell !== 'number') return cell && ('code' in cell ? t(`codes.${cell.code}`) : cell.reference);
    if (unit === 'money') return amount(cell);
    return unit === 'time' ? localTime(cell, timeZone) : cell;
  }
  const header = columns.map(
    (column) => t(`measures.${column}`) + (units[column] === 'percent' ? ' (%)' : ''),
  );
  const records = rows.map((row) => columns.map((column, index) => written(cellOf(row[index], column))));
  return stringify([header, ...records], CSV_OPTIONS);
}
