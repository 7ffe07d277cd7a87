import { BookingFacts } from '../../../blocks/booked-visit/booking-facts';
import { RefundBadge, StatusBadge } from '../../../blocks/booked-visit/status-badge';
import { Loaded } from '../../../blocks/query/loaded';
import type { DeskBooking } from '../../../contract/desk/booking-shapes';
import { getDeskBooking } from '../../../contract/desk/bookings';
import { deskPaths } from '../../../contract/desk/paths';
import { dateAt } from '../../../domain/availability/wall-clock';
import { useFormat } from '../../../runtime/format';
import { useGoBack } from '../../../runtime/use-go-back';
import { useQuery } from '../../../runtime/use-query';
import { Badge } from '../../../ui/badge';
import { Button } from '../../../ui/button';
import { Hint, Row, Stack, Text } from '../../../ui/layout';
import { Screen } from '../../../ui/screen';
import { Section } from '../../../ui/section';
import { NewsProvider } from '../calendar/news';
import { useCalendarText } from '../calendar/text';
import { ArrivalButton } from '../calendar/visit-buttons';
import { ChartSection } from '../chart/chart-section';
import { TreatmentNotes } from '../chart/notes/notes-section';
import { ClientSection } from '../clients/client-section';
import { POLL } from '../context';
import { Halves } from '../halves';
import { useText } from '../text';
import { BookingNotices, useBookingActs } from './booking-acts';
import { MoneySection } from './money-section';
import { DeskSeries } from './series';

export function BookingScreen({ id }: { readonly id: string }) {
  return (
    <NewsProvider>
      <Loaded query={useQuery(getDeskBooking, { id }, POLL)} screen heights={[56, 44, 220, 160]}>
        {(booking) => <Detail booking={booking} />}
      </Loaded>
    </NewsProvider>
  );
}

function Detail({ booking }: { readonly booking: DeskBooking }) {
  const t = useText();
  const goBack = useGoBack();
  const words = useCalendarText();
  const { labelOf, begin, dialog } = useBookingActs(booking);
  const { id, client, status, reference, note, actions, start, timeZone } = booking;
  const next = (['start', 'complete', 'markPaid'] as const).find((each) => actions.includes(each));
  const others = actions.filter((each) => each !== next);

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
          {booking.hasArrived && (status === 'upcoming' || status === 'requested') && (
            <Badge tone="accent">{words('marks.arrived')}</Badge>
          )}
          <RefundBadge billing={booking.billing} />
          {reference}
        </Row>
      }
      action={next && labelOf(next)}
      onBack={() => goBack(deskPaths.calendar(dateAt(start, timeZone)))}
      onSubmit={() => next && begin(next)}
    >
      <BookingNotices booking={booking} />
      <Row gap={2} wraps css={{ '&:empty': { display: 'none' } }}>
        <ArrivalButton visit={booking} now={Date.now()} />
        {others.map((action) => (
          <Button key={action} onClick={() => begin(action)}>
            {labelOf(action)}
          </Button>
        ))}
      </Row>
      <Halves>
        <div>
          <BookingFacts booking={booking} />
          {note && (
            <Section title={t('fields.note')}>
              <Text css={{ whiteSpace: 'pre-line' }}>{note}</Text>
            </Section>
          )}
          <People booking={booking} />
          <DeskSeries id={id} />
          {booking.isClinician && <ChartSection bookingId={id} />}
          {booking.isClinician && <TreatmentNotes bookingId={id} />}
        </div>
        <div>
          <ClientSection client={client}>
            <Text>{client.name}</Text>
          </ClientSection>
          <MoneySection booking={booking} />
        </div>
      </Halves>
      {dialog}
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
