import type { DownloadedFile } from '../../contract/bookings';
import type { Account } from '../../contract/consultation-shapes';
import { Row } from '../../ui/layout';
import { AmountList } from '../bill/bill-table';
import { useCodeEntries } from '../bill/code-entries';
import { DownloadButton } from '../file/download-button';
import { useText } from './text';

interface CodesUsedProps {
  readonly account: Account;
  readonly discount?: number;
  fetchReceipt?(): Promise<DownloadedFile>;
}

/** What codes covered. Where they covered everything, the account's own lines offer no receipt, so this does. */
export function CodesUsed({ account, discount, fetchReceipt }: CodesUsedProps) {
  const t = useText();
  const { promo, paid } = useCodeEntries();
  const entries = [...promo(discount), ...paid(account)];
  if (entries.length === 0) return null;
  return (
    <>
      <AmountList entries={entries} />
      {fetchReceipt && account.paid + account.owed === 0 && (
        <Row>
          <DownloadButton fetchFile={fetchReceipt}>{t('receipt')}</DownloadButton>
        </Row>
      )}
    </>
  );
}
