import { useState } from 'react';
import { AccountLines, type Fees } from '../../../blocks/consultation/account-lines';
import { DownloadButton } from '../../../blocks/file/download-button';
import { Loaded } from '../../../blocks/query/loaded';
import { type DeskSale, getDeskReceipt, getDeskSale } from '../../../contract/desk/sales';
import { useQuery } from '../../../runtime/use-query';
import { useSend } from '../../../runtime/use-send';
import { Button } from '../../../ui/button';
import { Row } from '../../../ui/layout';
import { Section } from '../../../ui/section';
import { POLL } from '../context';
import { useText } from '../text';
import { PaymentList } from './payment-list';
import { RefundDialog } from './refund-dialog';

interface Extras {
  readonly fees?: Fees | undefined;
  /** What else a refund does. */
  readonly refundNote?: string | undefined;
}

/** The money of any sale, its receipt and its refund. Until there is any, it shows nothing. */
export function SaleSection({ saleId, ...extras }: Extras & { readonly saleId: string }) {
  return (
    <Loaded query={useQuery(getDeskSale, { id: saleId }, POLL)} heights={[160]}>
      {(sale) => <Money sale={sale} {...extras} />}
    </Loaded>
  );
}

function Money({
  sale: { id, account, payments, refund, canRefund },
  fees,
  refundNote,
}: Extras & { readonly sale: DeskSale }) {
  const t = useText();
  const [isRefunding, setRefunding] = useState(false);
  const send = useSend();
  const hasPaid = account.paid > 0 || !!account.giftCard || !!account.giftRefunded;
  if (payments.length === 0 && account.owed === 0 && !hasPaid) return null;

  return (
    <Section title={t('money.title')}>
      <AccountLines account={account} fees={fees} />
      <PaymentList payments={payments} />
      {hasPaid && (
        <Row gap={2} wraps>
          <DownloadButton fetchFile={() => send(getDeskReceipt, { id })}>{t('money.receipt')}</DownloadButton>
          {canRefund && <Button onClick={() => setRefunding(true)}>{t('acts.refund.label')}</Button>}
        </Row>
      )}
      {isRefunding && (
        <RefundDialog saleId={id} limits={refund} note={refundNote} onClose={() => setRefunding(false)} />
      )}
    </Section>
  );
}
