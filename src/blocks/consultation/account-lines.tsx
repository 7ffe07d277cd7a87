import type { DownloadedFile } from '../../contract/bookings';
import type { Account, Consultation } from '../../contract/consultation-shapes';
import { IconLine } from '../../ui/icon-line';
import { Row } from '../../ui/layout';
import { cardIcon } from '../../ui/more-icons';
import { AmountList, type BillEntry } from '../bill/bill-table';
import { useCodeEntries } from '../bill/code-entries';
import { useSaleEntries } from '../bill/sale-entries';
import { useText as useBillText } from '../bill/text';
import { DownloadButton } from '../file/download-button';
import { cardName } from '../payment/card-name';
import { useText } from './text';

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
  const bill = useBillText();
  const { promo } = useCodeEntries();
  const { calledOff, payments } = useSaleEntries();

  function billed({ fee, discount = 0, cancellationFee: amount }: Fees): BillEntry[] {
    return [
      { label: t('account.fee'), amount: fee },
      ...promo(discount),
      { label: bill('total'), amount: fee - discount, look: 'sum' },
      ...calledOff(fee - discount, amount === undefined ? undefined : { kind: 'cancellationFee', amount }),
    ];
  }

  const entries = fees
    ? [...billed(fees), ...payments(account).map((entry): BillEntry => ({ ...entry, look: 'aside' }))]
    : payments(account);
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
