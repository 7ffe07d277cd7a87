import { useLocation } from 'wouter';
import { Balances } from '../../blocks/commission/balances';
import { OwnPayouts } from '../../blocks/commission/own-payouts';
import { SalesReport } from '../../blocks/commission/sales-report';
import { Loaded } from '../../blocks/query/loaded';
import {
  getAffiliate,
  getReport,
  getReportFile,
  listBalances,
  listOwnPayouts,
  requestPayout,
} from '../../contract/affiliates';
import { paths } from '../../contract/paths';
import { useErrorText } from '../../runtime/error-text';
import { useFormat } from '../../runtime/format';
import { useShellText } from '../../runtime/shell-text';
import { useQuery } from '../../runtime/use-query';
import { AlertScreen } from '../../ui/alert-screen';
import { Hint } from '../../ui/layout';
import { Screen } from '../../ui/screen';
import { Links } from './links';
import { useText } from './text';
import { usePercent } from './use-offer-text';

const calls = { getReport, getReportFile, listBalances, listOwnPayouts, requestPayout };

export function AffiliateDashboard() {
  const t = useText();
  const shell = useShellText();
  const errorText = useErrorText();
  const format = useFormat();
  const percent = usePercent();
  const [, navigate] = useLocation();
  const affiliate = useQuery(getAffiliate, {});
  const balances = useQuery(listBalances, {});

  if (affiliate.error === 'account.notAffiliate') {
    const home = () => navigate(paths.home);
    return (
      <AlertScreen
        title={t('title')}
        text={errorText(affiliate.error)}
        action={shell('home')}
        onAction={home}
      />
    );
  }

  function leadOf(name: string, rate: { percent?: number | undefined; amount?: number | undefined }) {
    if (rate.percent) return t('earns.percent', { name, rate: percent(rate.percent) });
    return rate.amount ? t('earns.amount', { name, rate: format.money(rate.amount, 'tag') }) : name;
  }

  return (
    <Loaded query={affiliate} screen heights={[56, 140, 140, 200]}>
      {({ name, rate, ...links }) => (
        <Screen name="affiliate-dashboard" title={t('title')} lead={leadOf(name, rate)}>
          <Loaded query={balances} heights={[180, 400]}>
            {(all) => (
              <>
                <Balances calls={calls} balances={all} />
                <Hint>{t('daily')}</Hint>
                <SalesReport calls={calls} balances={all} />
              </>
            )}
          </Loaded>
          <Links {...links} />
          <OwnPayouts calls={calls} />
        </Screen>
      )}
    </Loaded>
  );
}
