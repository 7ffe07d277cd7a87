import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import { Redirect, useLocation } from 'wouter';
import { usePricesText } from '../../blocks/bill/prices-text';
import { useTermsText } from '../../blocks/bill/use-terms-text';
import { BookingActions } from '../../blocks/booked-visit/booking-actions';
import { BookingFacts } from '../../blocks/booked-visit/booking-facts';
import { isUnsettled, useBooking } from '../../blocks/booked-visit/use-booking';
import { useDeclinedBalanceText, usePaymentText } from '../../blocks/booked-visit/use-payment-text';
import { preselection } from '../../blocks/booking-draft/selection';
import { useText } from '../../blocks/checkout/text';
import { useConsultationToBook, VisitConsultation } from '../../blocks/consultation/visit-consultation';
import { BookingForms, useFormsToSign } from '../../blocks/forms-to-sign/booking-forms';
import { GoButton } from '../../blocks/navigation/go-button';
import { Loaded } from '../../blocks/query/loaded';
import { TextChoice } from '../../blocks/texts/text-choice';
import type { Booking } from '../../contract/bookings';
import { paths } from '../../contract/paths';
import { listBookingForms } from '../../contract/required-forms';
import { timingOf } from '../../domain/booking-status';
import { hasEstimate } from '../../domain/pricing/bill';
import { useClientId, useHost, useWidget, useWidgetState } from '../../runtime/context';
import { useErrorText } from '../../runtime/error-text';
import { useShellText } from '../../runtime/shell-text';
import { changeDraft } from '../../runtime/store';
import { useQuery } from '../../runtime/use-query';
import { AlertScreen, Emblem } from '../../ui/alert-screen';
import { Button } from '../../ui/button';
import { Icon } from '../../ui/icon';
import { IconLine } from '../../ui/icon-line';
import { Hint, Row, Stack, Text } from '../../ui/layout';
import { cardIcon, checkIcon, clockIcon } from '../../ui/more-icons';
import { Notice } from '../../ui/notice';
import { Screen } from '../../ui/screen';
import { Unsettled } from './unsettled';
import { useOutcome } from './use-outcome';

/** Where checking out ends: on a confirmed booking, one whose payment is awaited, or one that fell through. */
export function Confirmation({ id, series }: { readonly id: string; readonly series?: ReactNode }) {
  const t = useText();
  const errorText = useErrorText();
  const outcome = useOutcome();
  const [, navigate] = useLocation();
  const query = useBooking(id);
  const forms = useQuery(listBookingForms, { id });
  const { services } = useWidget();
  const isAwaited = useWidgetState(({ draft }) => draft.bookingId === id);
  // Kept here, since confirming clears the draft.
  const [bookedEarlier] = useState(useWidgetState(({ entries }) => isAwaited && entries.bookedEarlier));
  const notice = bookedEarlier && <Notice>{t('bookedEarlier')}</Notice>;

  const refusal =
    query.error && /^(payment|card)\.|^request\.notFound/.test(query.error) ? query.error : undefined;
  const booking = refusal ? undefined : query.data;
  const confirmed = booking && !isUnsettled(booking) && booking.status !== 'cancelled' ? booking : undefined;

  const finish = useEffectEvent(outcome.confirmed);
  useEffect(() => {
    if (isAwaited && confirmed) finish(confirmed);
  }, [isAwaited, confirmed]);

  function tryAgain() {
    outcome.refused();
    navigate(paths.home, { replace: true });
  }

  if (isAwaited && (refusal || booking?.status === 'cancelled')) {
    const text = refusal && refusal !== 'request.notFound' ? errorText(refusal) : t('failed.text');
    return (
      <AlertScreen title={t('failed.title')} text={text} action={t('failed.action')} onAction={tryAgain} />
    );
  }
  // Forms come high on the screen, which would jump if they arrived after it.
  const awaitsForms =
    forms.loading &&
    !forms.error &&
    confirmed?.lines.some((line) => services.find((each) => each.id === line.id)?.hasForms);
  return (
    <Loaded query={{ ...query, data: awaitsForms ? undefined : booking }} screen heights={[56, 48, 220, 44]}>
      {(loaded) => {
        if (isUnsettled(loaded)) return <Unsettled booking={loaded} notice={notice} onWithdrawn={tryAgain} />;
        return timingOf(loaded, Date.now()) === 'preSession' || loaded.status === 'requested' ? (
          <Confirmed booking={loaded} notice={notice} series={series} />
        ) : (
          <Redirect to={paths.appointment(id)} replace />
        );
      }}
    </Loaded>
  );
}

function Confirmed({ booking, notice, series }: { booking: Booking; notice: ReactNode; series: ReactNode }) {
  const t = useText();
  const shell = useShellText();
  const [, navigate] = useLocation();
  const paymentText = usePaymentText(booking);
  const declinedBalance = useDeclinedBalanceText(booking);
  const prices = usePricesText();
  const termsText = useTermsText(booking.timeZone);
  const toBook = useConsultationToBook(booking);
  const toSign = useFormsToSign(booking.id);
  const main = toBook ?? toSign;
  const clientId = useClientId();
  const { billing, attendees } = booking;
  const isForOthers = attendees.some(({ id }) => id !== clientId);
  const widget = useWidget();
  const { store, serviceId, facilityId } = useHost();

  function bookAnother() {
    changeDraft(store, preselection(widget, store.getState().draft, serviceId, facilityId));
    navigate(paths.home);
  }

  return (
    <Screen
      name="confirmation"
      title={t(booking.status === 'requested' ? 'confirmed.requested' : 'confirmed.title')}
      lead={t('confirmed.lead')}
      action={main?.label ?? shell('myAppointments')}
      onSubmit={main?.go ?? (() => navigate(paths.appointments))}
    >
      {notice}
      {declinedBalance && (
        <Notice tone="danger">
          <p>{declinedBalance}</p>
          <GoButton look="link" to={paths.appointment(booking.id)}>
            {prices('seeBooking')}
          </GoButton>
        </Notice>
      )}
      <VisitConsultation booking={booking} />
      <Row>
        <Emblem>
          <Icon path={checkIcon} size={24} />
        </Emblem>
        <div>
          <Hint>{t('confirmed.reference')}</Hint>
          <Text size="large" strong figures css={{ letterSpacing: '.04em' }}>
            {booking.reference}
          </Text>
        </div>
      </Row>
      {toSign && <BookingForms bookingId={booking.id} hideSigned />}
      <BookingFacts booking={booking} people={isForOthers ? booking.attendees : undefined} />
      {!toSign && <BookingForms bookingId={booking.id} />}
      <BookingActions booking={booking} />
      <Stack gap={3} start>
        {paymentText && (
          <IconLine icon={cardIcon}>
            {paymentText}
            {billing && hasEstimate(billing.bill) && ` ${prices('finalPrice')}`}
          </IconLine>
        )}
        {billing && booking.status === 'upcoming' && (
          <IconLine icon={clockIcon}>{termsText(billing.cancellation, !billing.canReschedule)}</IconLine>
        )}
        <Button look="link" css={{ marginTop: 0 }} onClick={bookAnother}>
          {t('confirmed.another')}
        </Button>
      </Stack>
      {billing && series}
      <TextChoice offer />
    </Screen>
  );
}
