import { Balances } from '../../../blocks/commission/balances';
import { OwnPayouts } from '../../../blocks/commission/own-payouts';
import { SalesReport } from '../../../blocks/commission/sales-report';
import { useText as useCommissionText } from '../../../blocks/commission/text';
import { Loaded } from '../../../blocks/query/loaded';
import { Paged } from '../../../blocks/query/paged';
import {
  getReport,
  getReportFile,
  listBalances,
  listEntries,
  listOwnPayouts,
  requestPayout,
} from '../../../contract/desk/commission';
import { useFormat } from '../../../runtime/format';
import { useDay } from '../../../runtime/use-day';
import { useQuery } from '../../../runtime/use-query';
import { Hint } from '../../../ui/layout';
import { Screen } from '../../../ui/screen';
import { Section } from '../../../ui/section';
import { Table } from '../../../ui/table';
import { useText } from '../text';

const calls = { getReport, getReportFile, listBalances, listOwnPayouts, requestPayout };

export function CommissionScreen() {
  const t = useText();
  return (
    <Screen name="commission" title={t('commission.title')} lead={t('commission.lead')}>
      <Loaded query={useQuery(listBalances, {})} heights={[180, 400]}>
        {(balances) => (
          <>
            <Balances calls={calls} balances={balances} />
            <SalesReport calls={calls} balances={balances} />
            <OwnPayouts calls={calls} />
            <Entries />
          </>
        )}
      </Loaded>
    </Screen>
  );
}

function Entries() {
  const t = useText();
  const shared = useCommissionText();
  const { money } = useFormat();
  const day = useDay();

  return (
    <Section title={t('commission.entries')}>
      <Paged call={listEntries} heights={[44, 44, 44]} empty={<Hint>{t('commission.none')}</Hint>}>
        {({ entries }) => (
          <Table
            label={t('commission.entries')}
            rows={entries}
            keyOf={({ id }) => id}
            columns={[
              [t('fields.date'), ({ date }) => day(date)],
              [shared('report.commission'), ({ commission }) => money(commission)],
              [shared('report.revenue'), ({ revenue }) => money(revenue)],
              [
                t('commission.for'),
                ({ kind, reference }) => `${t(`commission.kind.${kind}`)} · ${reference}`,
              ],
            ]}
          />
        )}
      </Paged>
    </Section>
  );
}
