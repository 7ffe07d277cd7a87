import { useLocation } from 'wouter';
import { BookingActions } from '../../blocks/booked/booking-actions';
import { BookingFacts } from '../../blocks/booked/booking-facts';
import { RefundBadge, VisitBadge } from '../../blocks/booked/status-badge';
import { useBooking } from '../../blocks/booked/use-booking';
import { BookingForms } from '../../blocks/forms-to-sign/booking-forms';
import { Loaded } from '../../blocks/query/loaded';
import { useConsultationToBook, VisitConsultation } from '../../blocks/virtual/visit-consultation';
import { useGoToStep } from '../../blocks/visit/use-selection';
import type { Booking } from '../../contract/bookings';
import { paths } from '../../contract/paths';
import { listPeople } from '../../contract/people';
import { timingOf } from '../../domain/booking-status';
import { useClientId, useHost, useWidgetStore } from '../../runtime/context';
import { changeDraft, changeEntries, clearDraft } from '../../runtime/store';
import { useQuery } from '../../runtime/use-query';
import { Button } from '../../ui/button';
import { Hint, Row, Text } from '../../ui/layout';
import { Screen } from '../../ui/screen';
import { Section } from '../../ui/section';
import { Attendees } from './attendees';
import { BillingSection, CardTrouble } from './billing';
import { useText } from './text';
import { VisitReview } from './visit-review';

export function AppointmentDetail({ id }: { readonly id: string }) {
  return (
    <Loaded query={useBooking(id)} screen heights={[56, 220, 44, 160]}>
      {(booking) => <Detail booking={booking} />}
    </Loaded>
  );
}

function Detail({ booking }: { readonly booking: Booking }) {
  const t = useText();
  const { page } = useHost();
  const store = useWidgetStore();
  const clientId = useClientId();
  const goTo = useGoToStep();
  const [, navigate] = useLocation();
  const { kind, facility, lines, provider, address, status, billing, note, attendees } = booking;
  const forOthers = attendees.some(({ id }) => id !== clientId);
  const people = useQuery(listPeople, forOthers ? {} : null).data;
  const checkoutUrl = billing?.checkoutUrl;
  const isOver =
    ['completed', 'cancelled', 'incomplete'].includes(status) || timingOf(booking, Date.now()) === 'past';

  /** Starts a booking of the same again. A call-out's address is shown first, to be checked and priced anew. */
  function rebook() {
    clearDraft(store);
    changeDraft(store, {
      kind,
      facilityId: facility?.id,
      lines: lines.map(({ id, quantity }) => ({ id, quantity })),
      providerId: provider.id,
      forOthers,
    });
    // The place of anyone who is no longer listed is left empty, so the flow asks who takes it.
    const havers = (serviceId: string) =>
      attendees
        .filter(({ serviceIds }) => serviceIds.includes(serviceId))
        .map(({ id }) => (id === clientId || people?.some((each) => each.id === id) ? id : ''));
    changeEntries(store, { attendees: Object.fromEntries(lines.map(({ id }) => [id, havers(id)])) });
    if (kind === 'mobile') changeEntries(store, { address: { ...address, placeId: '' } });
    goTo(kind === 'mobile' ? 'address' : 'time');
  }

  const toBook = useConsultationToBook(booking);
  const toPay = checkoutUrl ? { label: t('detail.pay'), go: () => page.leave(checkoutUrl) } : undefined;
  const toRebook = isOver && !booking.programId ? { label: t('detail.rebook'), go: rebook } : undefined;
  const main = toPay ?? toBook ?? toRebook;

  return (
    <Screen
      name="appointment"
      title={t('detail.title')}
      lead={
        <Row as="span" wraps>
          <VisitBadge booking={booking} />
          {billing && <RefundBadge billing={billing} />}
          {booking.reference}
        </Row>
      }
      action={main?.label}
      onBack={() => navigate(paths.appointments)}
      onSubmit={main?.go}
    >
      <VisitConsultation booking={booking} />
      {billing?.needsCard && <CardTrouble booking={booking} billing={billing} />}
      <BookingFacts booking={booking} />
      <BookingActions booking={booking} withReceipt />
      {status === 'completed' && billing && <VisitReview booking={booking} />}
      <BookingForms bookingId={booking.id} />
      {(status === 'upcoming' || status === 'requested') && (
        <Section
          title={t('documents.title')}
          action={
            <Button look="link" onClick={() => navigate(`${paths.addDocuments}?booking=${booking.id}`)}>
              {t('documents.add')}
            </Button>
          }
        >
          <Hint>{t('documents.text')}</Hint>
        </Section>
      )}
      <Attendees booking={booking} />
      {note && (
        <Section title={t('detail.note')}>
          <Text css={{ whiteSpace: 'pre-line' }}>{note}</Text>
        </Section>
      )}
      {billing && <BillingSection booking={booking} billing={billing} />}
    </Screen>
  );
}
