import type { DownloadedFile } from '../../contract/bookings';
import type { Account } from '../../contract/consultation-shapes';
import { IconLine } from '../../ui/icon-line';
import { Row } from '../../ui/layout';
import { cardIcon } from '../../ui/more-icons';
import { AmountList } from '../bill/bill-table';
import { DownloadButton } from '../file/download-button';
import { cardName } from '../payment/card-name';
import { useText } from './text';

const sums = [
  'paid',
  'authorized',
  'owed',
  'refunded',
  'giftRefunded',
  'refundWaiting',
  'refundDue',
] as const;

interface AccountLinesProps {
  readonly account: Account;
  fetchReceipt?(): Promise<DownloadedFile>;
}

/** Where a consultation's or a program's money stands. */
export function AccountLines({ account, fetchReceipt }: AccountLinesProps) {
  const t = useText();
  const { giftRefunded = 0, refundWaiting = 0 } = account;
  const amounts = { ...account, giftRefunded, refundWaiting, refundDue: account.refundDue - refundWaiting };
  return (
    <>
      <AmountList
        entries={sums
          .filter((sum) => amounts[sum] > 0)
          .map((sum) => ({ label: t(`account.${sum}`), amount: amounts[sum] }))}
      />
      {account.card && <IconLine icon={cardIcon}>{cardName(account.card)}</IconLine>}
      {fetchReceipt && account.paid + account.owed > 0 && (
        <Row>
          <DownloadButton fetchFile={fetchReceipt}>{t('receipt')}</DownloadButton>
        </Row>
      )}
    </>
  );
}
