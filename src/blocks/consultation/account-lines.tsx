import type { DownloadedFile } from '../../contract/bookings';
import type { Account, Consultation } from '../../contract/consultation-shapes';
import { IconLine } from '../../ui/icon-line';
import { Row } from '../../ui/layout';
import { cardIcon } from '../../ui/more-icons';
import { AmountList } from '../bill/bill-table';
import { useCodeEntries } from '../bill/code-entries';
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

export type Fees = Pick<Consultation, 'fee' | 'discount' | 'cancellationFee'>;

interface AccountLinesProps {
  readonly account: Account;
  /** For a consultation: what it costs, and what was kept of that on cancelling. */
  readonly fees?: Fees | undefined;
  fetchReceipt?(): Promise<DownloadedFile>;
}

/** Where a sale's money stands. */
export function AccountLines({ account, fees, fetchReceipt }: AccountLinesProps) {
  const t = useText();
  const { promo, paid } = useCodeEntries();
  const { giftRefunded = 0, refundWaiting = 0 } = account;
  const amounts = { ...account, giftRefunded, refundWaiting, refundDue: account.refundDue - refundWaiting };
  const line = (name: (typeof sums)[number] | 'fee' | 'cancellationFee', amount = 0) =>
    amount > 0 ? [{ label: t(`account.${name}`), amount }] : [];
  const entries = [
    ...line('fee', fees?.fee),
    ...promo(fees?.discount),
    ...line('cancellationFee', fees?.cancellationFee),
    ...paid(account),
    ...sums.flatMap((sum) => line(sum, amounts[sum])),
  ];
  return (
    <>
      <AmountList entries={entries} />
      {account.card && <IconLine icon={cardIcon}>{cardName(account.card)}</IconLine>}
      {fetchReceipt && entries.length > 0 && (
        <Row>
          <DownloadButton fetchFile={fetchReceipt}>{t('receipt')}</DownloadButton>
        </Row>
      )}
    </>
  );
}
