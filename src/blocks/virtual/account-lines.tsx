import type { Account } from '../../contract/consultation-shapes';
import { IconLine } from '../../ui/icon-line';
import { cardIcon } from '../../ui/more-icons';
import { AmountList } from '../bill/bill-table';
import { cardName } from '../payment/card-name';
import { useText } from './text';

const sums = ['paid', 'authorized', 'owed', 'refunded', 'refundDue'] as const;

/** Where a consultation's or a program's money stands. */
export function AccountLines({ account }: { readonly account: Account }) {
  const t = useText();
  return (
    <>
      <AmountList
        entries={sums
          .filter((sum) => account[sum] > 0)
          .map((sum) => ({ label: t(`account.${sum}`), amount: account[sum] }))}
      />
      {account.card && <IconLine icon={cardIcon}>{cardName(account.card)}</IconLine>}
    </>
  );
}
