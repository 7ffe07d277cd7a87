import type { DeskBill } from '../../../contract/desk/visit-bill';
import { sum } from '../../../domain/pricing/cents';
import { useErrorText } from '../../../runtime/error-text';
import { useFormat } from '../../../runtime/format';
import { Card } from '../../../ui/choice';
import { Hint, Row, Stack, Text } from '../../../ui/layout';
import { Notice } from '../../../ui/notice';
import { DoseNotices } from '../booking/doses';
import { CopyField } from '../connections/copy-field';
import { useClinicTime } from '../context';
import { useText } from '../text';
import { useBillText } from './text';

/** What staff must know before they take a bill's payment, and how the last try ended. */
export function BillNotices({ bill }: { readonly bill: DeskBill }) {
  const t = useBillText();
  const desk = useText();
  const errorText = useErrorText();
  const { money } = useFormat();
  const { state, booking, left, paid, isDeclined, isDelayed, overruns } = bill;
  const unsigned = booking.attendees.flatMap(({ forms }) => forms).filter(({ done }) => !done).length;
  const sums = { amount: money(left), paid: money(sum(paid.map(({ amount }) => amount))) };

  if (state === 'locked') return <Notice>{t('locked')}</Notice>;
  if (state === 'paying') return <Notice>{errorText('bill.paying')}</Notice>;
  if (isDelayed) return <Notice>{t('delayed')}</Notice>;
  if (bill.awaitsApproval) return <Notice>{t('awaitsApproval', sums)}</Notice>;
  if (isDeclined)
    return <Notice tone="danger">{t(paid.length > 0 ? 'declinedRest' : 'declined', sums)}</Notice>;
  if (state === 'owing') return !bill.link && <Notice>{t('owing', sums)}</Notice>;
  if (state === 'paid') return left < 0 && <Notice>{t('overpaid', { amount: money(-left) })}</Notice>;
  // The booking counts a refund that waits as gone. Completing keeps as much of it as the bill needs.
  const notRefunded = (booking.billing.refundWaiting ?? 0) + Math.min(0, left);
  return (
    <>
      {notRefunded > 0 && <Notice>{t('notRefunded', { amount: money(notRefunded) })}</Notice>}
      {booking.needsCard && (
        <Notice tone="danger">{booking.awaitsApproval ? desk('booking.approval') : t('holdDeclined')}</Notice>
      )}
      {booking.needsClinician && <Notice tone="danger">{errorText('desk.needsClinician')}</Notice>}
      {unsigned > 0 && <Notice tone="danger">{desk('flags.forms', { count: unsigned })}</Notice>}
      <DoseNotices booking={booking} />
      {overruns && <Notice>{t('overruns')}</Notice>}
    </>
  );
}

export function PayLinkPanel({
  link: { url, picture, until },
}: {
  readonly link: NonNullable<DeskBill['link']>;
}) {
  const t = useBillText();
  const time = useClinicTime();
  return (
    <Card padded>
      <Row gap={4} wraps css={{ justifyContent: 'center' }}>
        <img src={picture} alt={t('link.picture')} width={200} height={200} />
        <Stack gap={2} css={{ flex: '1 1 240px' }}>
          <Text strong role="status">
            {t('link.waiting')}
          </Text>
          <CopyField
            name="link"
            hint={t('link.scan', { until: time(until, 'moment') })}
            label={t('link.address')}
            value={url}
          />
        </Stack>
      </Row>
    </Card>
  );
}

export function SaySos({ bill }: { readonly bill: DeskBill }) {
  const t = useBillText();
  const { money } = useFormat();
  const time = useClinicTime();
  return [...bill.saySos.entries()].map(([place, { amount, at, by }]) => (
    <Hint key={place}>
      {t(by ? 'saySo.toStaff' : 'saySo.byLink', {
        amount: money(amount),
        time: time(at, 'moment'),
        name: by ?? '',
      })}
    </Hint>
  ));
}
