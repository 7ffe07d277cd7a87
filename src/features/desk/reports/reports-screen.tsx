import { useSearchParams } from 'wouter';
import { Loaded } from '../../../blocks/query/loaded';
import { type ReportTable, reportNames } from '../../../contract/desk/report-shapes';
import {
  getBusinessReport,
  getBusinessReportFile,
  getDayClose,
  getDayCloseFile,
} from '../../../contract/desk/reports';
import { may } from '../../../domain/permissions';
import { DAYS_OF_CLOSES, isDateRange, quickRanges } from '../../../domain/report-range';
import { useLanguage } from '../../../runtime/text';
import { useQuery } from '../../../runtime/use-query';
import { useSend } from '../../../runtime/use-send';
import { FieldRow, SelectField, TextField } from '../../../ui/field';
import { Notice } from '../../../ui/notice';
import { labeledOptions } from '../../../ui/options';
import { Screen } from '../../../ui/screen';
import { POLL, useDesk } from '../context';
import { FigureCards } from './figure-cards';
import { TableSection } from './table-section';
import { useText } from './text';

/** An admin's reports, or reception's close of one day. The choices are in the address, so a reload keeps them. */
export function ReportsScreen() {
  const t = useText();
  const send = useSend();
  const language = useLanguage();
  const { staff, business } = useDesk();
  const [search, setSearch] = useSearchParams();
  const seesAll = may(staff, 'reports.read');

  const ranges = seesAll ? quickRanges : quickRanges.slice(0, 2);
  const report = seesAll ? (reportNames.find((name) => name === search.get('report')) ?? 'service') : 'close';
  const range =
    ranges.find((name) => name === search.get('range')) ?? (report === 'close' ? 'today' : 'last30Days');
  const fromDate = search.get('from');
  const typed =
    fromDate === null ? null : { fromDate, toDate: seesAll ? (search.get('to') ?? '') : fromDate };
  const request = { report, range, language, ...typed };

  const call = seesAll ? getBusinessReport : getDayClose;
  const isRange = !typed || isDateRange(typed);
  const query = useQuery(call, isRange ? request : null, report === 'close' ? POLL : {});
  // The fields keep their dates while the next report is on its way, and its figures do not.
  const latest = useQuery(call, isRange ? request : null, { keepPreviousData: true }).data;
  const dates = typed ?? latest ?? { fromDate: '', toDate: '' };
  const isValid = isRange && !(typed && query.error === 'desk.forbidden');

  const choose = (choices: Record<string, string>) => setSearch({ report, ...choices }, { replace: true });
  const type = (from: string, to: string) => choose({ from, to });
  const fetchFile = (table: ReportTable['key']) =>
    // The dates on the screen, though midnight may have passed since.
    send(seesAll ? getBusinessReportFile : getDayCloseFile, {
      ...request,
      table,
      fromDate: dates.fromDate,
      toDate: dates.toDate,
    });

  return (
    <Screen
      name="reports"
      title={t(seesAll ? 'title' : 'reports.close')}
      lead={t('lead', { zone: business.timeZone.replaceAll('_', ' ') })}
    >
      <FieldRow css={{ maxWidth: seesAll ? 900 : 420, '> :has(select)': { flexBasis: seesAll ? 220 : 130 } }}>
        {seesAll && (
          <SelectField
            name="report"
            label={t('report')}
            value={report}
            onChange={({ target }) => choose({ ...Object.fromEntries(search), report: target.value })}
          >
            {labeledOptions(reportNames, (name) => t(`reports.${name}`))}
          </SelectField>
        )}
        <SelectField
          name="range"
          label={t(seesAll ? 'dates' : 'day')}
          value={typed ? '' : range}
          onChange={({ target }) =>
            target.value ? choose({ range: target.value }) : type(dates.fromDate, dates.toDate)
          }
        >
          {labeledOptions(ranges, (name) => t(`ranges.${name}`))}
          <option value="">{t('ranges.other')}</option>
        </SelectField>
        {seesAll && (
          <TextField
            name="fromDate"
            type="date"
            label={t('from')}
            value={dates.fromDate}
            onChange={({ target }) => type(target.value, dates.toDate)}
          />
        )}
        <TextField
          name="toDate"
          label={t(seesAll ? 'to' : 'measures.period')}
          problem={isValid ? undefined : t(seesAll ? 'badRange' : 'badDay', { days: DAYS_OF_CLOSES })}
          type="date"
          value={dates.toDate}
          onChange={({ target }) => type(seesAll ? dates.fromDate : target.value, target.value)}
        />
      </FieldRow>
      {isValid && (
        <Loaded query={query} heights={[104, 240, 240]}>
          {({ isCounting, figures, tables }) => (
            <>
              {isCounting && <Notice>{t('counting')}</Notice>}
              <FigureCards figures={figures} />
              {tables.map((table) => (
                <TableSection key={table.key} table={table} fetchFile={() => fetchFile(table.key)} />
              ))}
            </>
          )}
        </Loaded>
      )}
    </Screen>
  );
}
