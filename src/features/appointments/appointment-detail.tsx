import type { ReactNode } from 'react';
import { BookingActions } from '../../blocks/booked-visit/booking-actions';
import { BookingFacts } from '../../blocks/booked-visit/booking-facts';
import { RefundBadge, VisitBadge } from '../../blocks/booked-visit/status-badge';
import { useBooking, wayToPay } from '../../blocks/booked-visit/use-booking';
import { useRebook } from '../../blocks/booking-draft/use-rebook';
import { useConsultationToBook, VisitConsultation } from '../../blocks/consultation/visit-consultation';
import { BookingForms, useFormsToSign } from '../../blocks/forms-to-sign/booking-forms';
import { GoButton } from '../../blocks/navigation/go-button';
import { Loaded } from '../../blocks/query/loaded';
import { useTask } from '../../blocks/submit/use-task';
import type { Booking } from '../../contract/bookings';
import { laterPaths } from '../../contract/later-paths';
import { paths } from '../../contract/paths';
import { timingOf } from '../../domain/booking-status';
import { useHost } from '../../runtime/context';
import { useGoBack } from '../../runtime/use-go-back';
import { Hint, Row, Text } from '../../ui/layout';
import { Notice } from '../../ui/notice';
import { Screen } from '../../ui/screen';
import { Section } from '../../ui/section';
import { Attendees } from './attendees';
import { BillingSection, CardTrouble } from './billing';
import { useText } from './text';
import { VisitReview } from './visit-review';

export function AppointmentDetail({ id, series }: { readonly id: string; readonly series?: ReactNode }) {
  return (
    <Loaded query={useBooking(id)} screen heights={[56, 220, 44, 160]}>
      {(booking) => <Detail booking={booking} series={series} />}
    </Loaded>
  );
}

function Detail({ booking, series }: { readonly booking: Booking; readonly series: ReactNode }) {
  const t = useText();
  const { page } = useHost();
  const rebook = useRebook();
  const { busy, run } = useTask();
  const goBack = useGoBack();
  const { status, billing, note } = booking;
  const checkoutUrl = wayToPay(booking);
  const isOver =
    ['completed', 'cancelled', 'incomplete'].includes(status) || timingOf(booking, Date.now()) === 'past';

  const toBook = useConsultationToBook(booking);
  const toSign = useFormsToSign(booking.id);
  const toPay = checkoutUrl ? { label: t('detail.pay'), go: () => page.leave(checkoutUrl) } : undefined;
  const toRebook =
    isOver && !booking.programId
      ? { label: t('detail.rebook'), go: () => run(() => rebook(booking)) }
      : undefined;
  const main = toPay ?? toBook ?? (isOver ? toRebook : toSign);

  return (
    <Screen
      name="appointment"
      title={t('detail.title')}
      lead={
        <Row as="span" gap={2} wraps>
          <VisitBadge booking={booking} />
          {billing && <RefundBadge billing={billing} />}
          {booking.reference}
        </Row>
      }
      action={main?.label}
      onBack={() => goBack(paths.appointments)}
      onSubmit={main?.go}
      busy={busy}
    >
      {billing?.needsClinician && <Notice tone="danger">{t('detail.needsClinician')}</Notice>}
      <VisitConsultation booking={booking} />
      {(billing?.needsCard || billing?.awaitsApproval) && <CardTrouble booking={booking} billing={billing} />}
      <BookingFacts booking={booking} />
      <BookingActions booking={booking} withReceipt />
      {status === 'completed' && billing && <VisitReview booking={booking} />}
      <BookingForms bookingId={booking.id} />
      {(status === 'upcoming' || status === 'requested') && (
        <Section
          title={t('documents.title')}
          action={
            <GoButton look="link" to={`${laterPaths.addDocuments}?booking=${booking.id}`}>
              {t('documents.add')}
            </GoButton>
          }
        >
          <Hint>{t('documents.text')}</Hint>
        </Section>
      )}
      <Attendees booking={booking} />
      {billing && series}
      {note && (
        <Section title={t('detail.note')}>
          <Text css={{ whiteSpace: 'pre-line' }}>{note}</Text>
        </Section>
      )}
      {billing && <BillingSection booking={booking} billing={billing} />}
    </Screen>
  );
}
