import { useState } from 'react';
import type { Balance, Report } from '../../contract/commission-shapes';
import { isReportRange } from '../../domain/commission';
import { localeOf } from '../../domain/format-money';
import { dateOf, dayOf } from '../../domain/time';
import { useWidget } from '../../runtime/context';
import { useErrorText } from '../../runtime/error-text';
import { useLanguage } from '../../runtime/text';
import { useQuery } from '../../runtime/use-query';
import { useSend } from '../../runtime/use-send';
import { Button } from '../../ui/button';
import { EmptyState } from '../../ui/empty-state';
import { FieldRow, SelectField, TextField } from '../../ui/field';
import { Hint, Row } from '../../ui/layout';
import { calendarIcon } from '../../ui/more-icons';
import { namedOptions } from '../../ui/options';
import { Section } from '../../ui/section';
import { Table } from '../../ui/table';
import { DownloadButton } from '../file/download-button';
import { Loaded } from '../query/loaded';
import { BarChart } from './bar-chart';
import type { EarnerCalls } from './calls';
import { Figures } from './figures';
import { useText } from './text';
import { useMoney } from './use-money';

/** One business at a time, since each has its own currency and its own dates. It opens on the last 30 days. */
export function SalesReport({
  calls,
  balances,
}: {
  readonly calls: EarnerCalls;
  readonly balances: Balance[];
}) {
  const t = useText();
  const errorText = useErrorText();
  const send = useSend();
  const here = useWidget().business.id;
  const [filter, setFilter] = useState(() => {
    const toDate = balances.find(({ businessId }) => businessId === here)?.today ?? '';
    return { businessId: here, fromDate: dateOf(dayOf(toDate) - 29), toDate };
  });
  const isValid = isReportRange(filter.fromDate, filter.toDate);
  const query = useQuery(calls.getReport, isValid ? filter : null);

  const bind = (name: keyof typeof filter) => ({
    name,
    value: filter[name],
    onChange: ({ target }: { target: { value: string } }) => setFilter({ ...filter, [name]: target.value }),
  });

  return (
    <Section title={t('report.title')}>
      <FieldRow css={{ maxWidth: balances.length > 1 ? 760 : 420, '> :has(select)': { flexBasis: 240 } }}>
        {balances.length > 1 && (
          <SelectField label={t('report.business')} {...bind('businessId')}>
            {namedOptions(balances.map((each) => ({ id: each.businessId, name: each.businessName })))}
          </SelectField>
        )}
        <TextField label={t('report.from')} type="date" {...bind('fromDate')} />
        <TextField
          label={t('report.to')}
          problem={isValid ? undefined : errorText('field.dateRange')}
          type="date"
          {...bind('toDate')}
        />
      </FieldRow>
      {isValid && (
        <Loaded query={query} heights={[48, 200, 44]}>
          {(report) => <Sums report={report} fetchFile={() => send(calls.getReportFile, filter)} />}
        </Loaded>
      )}
    </Section>
  );
}

type SumsProps = { readonly report: Report } & Pick<Parameters<typeof DownloadButton>[0], 'fetchFile'>;

function Sums({ report: { currency, total, periods }, fetchFile }: SumsProps) {
  const t = useText();
  const locale = localeOf(useLanguage());
  const money = useMoney();
  const [showsTable, setShowsTable] = useState(false);

  const byMonth = periods[0]?.period.length === 'YYYY-MM'.length;
  const calendar = new Intl.DateTimeFormat(locale, {
    timeZone: 'UTC',
    year: 'numeric',
    month: 'short',
    day: byMonth ? undefined : 'numeric',
  });
  const named = periods.map((each) => ({ ...each, name: calendar.format(Date.parse(each.period)) }));
  const busy = named.filter(({ sales, revenue, commission }) => sales || revenue || commission);
  if (busy.length === 0)
    return <EmptyState icon={calendarIcon} title={t('report.none.title')} text={t('report.none.text')} />;

  const caption = t(byMonth ? 'report.byMonth' : 'report.byDay');
  return (
    <>
      <Figures
        figures={[
          [t('report.sales'), total.sales],
          [t('report.revenue'), money(total.revenue, currency)],
          [t('report.commission'), money(total.commission, currency)],
        ]}
      />
      <BarChart
        label={t('report.chart', { caption, total: money(total.revenue, currency) })}
        bars={named.map(({ name, revenue }) => ({ name, value: revenue }))}
        format={(cents) => money(cents, currency, 'tag')}
      />
      <Hint>{`${caption}. ${t('report.basis')}`}</Hint>
      <Row gap={2} wraps>
        <Button aria-expanded={showsTable} onClick={() => setShowsTable(!showsTable)}>
          {t(showsTable ? 'report.hideTable' : 'report.showTable')}
        </Button>
        <DownloadButton fetchFile={fetchFile}>{t('report.download')}</DownloadButton>
      </Row>
      {showsTable && (
        <Table
          label={caption}
          rows={busy}
          keyOf={({ period }) => period}
          columns={[
            [t('report.date'), ({ name }) => name],
            [t('report.sales'), ({ sales }) => sales],
            [t('report.revenue'), ({ revenue }) => money(revenue, currency)],
            [t('report.commission'), ({ commission }) => money(commission, currency)],
          ]}
        />
      )}
    </>
  );
}
