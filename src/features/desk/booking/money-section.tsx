import { BookedBill } from '../../../blocks/bill/bill-table';
import { DownloadButton } from '../../../blocks/file/download-button';
import { cardName } from '../../../blocks/payment/card-name';
import type { DeskBooking } from '../../../contract/desk/booking-shapes';
import { getDeskReceipt } from '../../../contract/desk/bookings';
import { useFormat } from '../../../runtime/format';
import { useSend } from '../../../runtime/use-send';
import { IconLine } from '../../../ui/icon-line';
import { Hint, Row, Text } from '../../../ui/layout';
import { cardIcon } from '../../../ui/more-icons';
import { Section } from '../../../ui/section';
import { useClinicTime } from '../context';
import { useText } from '../text';

/** The bill, and every request to move money. */
export function MoneySection({ booking }: { readonly booking: DeskBooking }) {
  const t = useText();
  const { money } = useFormat();
  const time = useClinicTime();
  const send = useSend();
  const { id, status, billing, payments, refund, owed } = booking;
  const asides = {
    fee: billing.fee,
    paid: billing.paid,
    refunded: billing.refunded,
    refundWaiting: refund.isStuck ? 0 : refund.waiting,
    refundStuck: refund.isStuck ? refund.waiting : 0,
    owed,
  };

  return (
    <Section title={t('money.title')}>
      <BookedBill
        {...{ booking, billing }}
        after={(Object.keys(asides) as (keyof typeof asides)[]).map((key) => ({
          label: t(`money.${key}`),
          amount: asides[key],
          look: 'aside',
        }))}
      />
      <IconLine icon={cardIcon}>
        {billing.card ? cardName(billing.card) : t(`money.method.${billing.method}`)}
      </IconLine>
      {payments.map(({ id: paymentId, kind, state, amount, via, at }) => (
        <Row key={paymentId} spread top>
          <div>
            <Text size="small" tone={state === 'declined' ? 'danger' : undefined}>
              {[t(`money.kind.${kind}`), t(`money.via.${via}`), t(`money.state.${state}`)].join(' · ')}
            </Text>
            <Hint>{time(at, 'moment')}</Hint>
          </div>
          <Text size="small" figures>
            {money(amount)}
          </Text>
        </Row>
      ))}
      {status !== 'confirming' && status !== 'pendingPayment' && (
        <div>
          <DownloadButton fetchFile={() => send(getDeskReceipt, { id })}>{t('money.receipt')}</DownloadButton>
        </div>
      )}
    </Section>
  );
}
