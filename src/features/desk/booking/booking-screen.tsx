import { useState } from 'react';
import { useLocation } from 'wouter';
import { BookingFacts } from '../../../blocks/booked-visit/booking-facts';
import { RefundBadge, StatusBadge } from '../../../blocks/booked-visit/status-badge';
import { Loaded } from '../../../blocks/query/loaded';
import type { BookingAction, DeskBooking } from '../../../contract/desk/booking-shapes';
import { getDeskBooking } from '../../../contract/desk/bookings';
import { deskPaths } from '../../../contract/desk/paths';
import { dateAt } from '../../../domain/availability/wall-clock';
import { useErrorText } from '../../../runtime/error-text';
import { useFormat } from '../../../runtime/format';
import { useGoBack } from '../../../runtime/use-go-back';
import { useQuery } from '../../../runtime/use-query';
import { Badge } from '../../../ui/badge';
import { Button } from '../../../ui/button';
import { Hint, Row, Stack, Text } from '../../../ui/layout';
import { Notice } from '../../../ui/notice';
import { Screen } from '../../../ui/screen';
import { Section } from '../../../ui/section';
import { ChartSection } from '../chart/chart-section';
import { ContactLines } from '../clients/contact-lines';
import { NoteNotices } from '../clients/note-notices';
import { CallDoctorDialog } from '../consultations/call-doctor-dialog';
import { POLL } from '../context';
import { Halves } from '../halves';
import { RefundDialog } from '../sale/refund-dialog';
import { useText } from '../text';
import { type Act, ActionDialog } from './action-dialog';
import { DoseNotices } from './doses';
import { MoneySection } from './money-section';

export function BookingScreen({ id }: { readonly id: string }) {
  return (
    <Loaded query={useQuery(getDeskBooking, { id }, POLL)} screen heights={[56, 44, 220, 160]}>
      {(booking) => <Detail booking={booking} />}
    </Loaded>
  );
}

function Detail({ booking }: { readonly booking: DeskBooking }) {
  const t = useText();
  const errorText = useErrorText();
  const [, navigate] = useLocation();
  const goBack = useGoBack();
  const [act, setAct] = useState<Act | 'callDoctor' | 'refund'>();
  const { id, client, status, reference, note, actions, start, timeZone, consultation } = booking;
  const consultationId = consultation?.id;
  const next = (['start', 'complete', 'markPaid'] as const).find((each) => actions.includes(each));
  const others = actions.filter((each) => each !== next);
  const labelOf = (action: BookingAction) => t(`acts.${isAtCheckOut(action) ? 'complete' : action}.label`);
  const isAtCheckOut = (action: BookingAction) => action === 'markPaid' && status === 'completed';

  function begin(action: BookingAction) {
    if (action === 'move') navigate(deskPaths.move(id));
    else if (action === 'complete' || isAtCheckOut(action)) navigate(deskPaths.checkOut(id));
    else setAct(action);
  }

  return (
    <Screen
      name="booking"
      title={booking.attendees.map(({ name }) => name).join(', ')}
      lead={
        <Row as="span" wraps>
          <StatusBadge status={status} />
          {booking.isAttending && status === 'upcoming' && (
            <Badge tone="accent">{t('flags.attending')}</Badge>
          )}
          <RefundBadge billing={booking.billing} />
          {reference}
        </Row>
      }
      action={next && labelOf(next)}
      onBack={() => goBack(`${deskPaths.day}?date=${dateAt(start, timeZone)}`)}
      onSubmit={() => next && begin(next)}
    >
      <NoteNotices notes={booking.clientNotes} />
      {booking.needsCard && <Notice tone="danger">{t('booking.declined')}</Notice>}
      {booking.needsClinician && <Notice tone="danger">{errorText('desk.needsClinician')}</Notice>}
      {booking.cannotSign && <Notice>{t('booking.cannotSign')}</Notice>}
      <DoseNotices booking={booking} />
      {consultation && (
        <Notice
          action={
            consultationId && (
              <Button look="link" onClick={() => navigate(deskPaths.consultation(consultationId))}>
                {t('actionItems.open')}
              </Button>
            )
          }
        >
          {t(`booking.consultation.${consultation.state}`)}
        </Notice>
      )}
      {others.length > 0 && (
        <Row gap={2} wraps>
          {others.map((action) => (
            <Button key={action} onClick={() => begin(action)}>
              {labelOf(action)}
            </Button>
          ))}
        </Row>
      )}
      <Halves>
        <div>
          <BookingFacts booking={booking} />
          {note && (
            <Section title={t('fields.note')}>
              <Text css={{ whiteSpace: 'pre-line' }}>{note}</Text>
            </Section>
          )}
          <People booking={booking} />
          {booking.isClinician && <ChartSection bookingId={id} />}
        </div>
        <div>
          <Section
            title={t('client.title')}
            action={
              <Button look="link" onClick={() => navigate(deskPaths.client(client.id))}>
                {t('client.open')}
              </Button>
            }
          >
            <Text>{client.name}</Text>
            <ContactLines client={client} />
          </Section>
          <MoneySection booking={booking} />
        </div>
      </Halves>
      {act === 'callDoctor' && <CallDoctorDialog bookingId={id} onClose={() => setAct(undefined)} />}
      {act === 'refund' && (
        <RefundDialog saleId={id} limits={booking.refund} onClose={() => setAct(undefined)} />
      )}
      {act && act !== 'callDoctor' && act !== 'refund' && (
        <ActionDialog act={act} booking={booking} onClose={() => setAct(undefined)} />
      )}
    </Screen>
  );
}

/** Who has what and, for those who cannot open the chart, whether their forms are done. */
function People({ booking: { attendees, lines, isClinician } }: { readonly booking: DeskBooking }) {
  const t = useText();
  const format = useFormat();
  return (
    <Section title={t('booking.people')}>
      {attendees.map(({ id, name, serviceIds, forms }) => (
        <Stack key={id} gap={1}>
          <Text>{name}</Text>
          <Hint>
            {lines
              .filter((line) => serviceIds.includes(line.id))
              .map((line) => format.text(line.name))
              .join(', ')}
          </Hint>
          {!isClinician &&
            forms.map(({ formId, title, done }) => (
              <Row key={formId} spread>
                <Text size="small">{format.text(title)}</Text>
                <Badge tone={done ? 'accent' : 'plain'}>
                  {t(done ? 'booking.formDone' : 'booking.formNotDone')}
                </Badge>
              </Row>
            ))}
        </Stack>
      ))}
    </Section>
  );
}
