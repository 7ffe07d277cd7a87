import { useState } from 'react';
import { Link } from 'wouter';
import { hairline, styled } from '../../../../styles/stitches';
import { BookingFacts } from '../../../blocks/booked-visit/booking-facts';
import { StatusBadge } from '../../../blocks/booked-visit/status-badge';
import { Loaded } from '../../../blocks/query/loaded';
import type { BookingAction, DeskBooking } from '../../../contract/desk/booking-shapes';
import { getDeskBooking } from '../../../contract/desk/bookings';
import type { Calendar } from '../../../contract/desk/calendar';
import { deskPaths } from '../../../contract/desk/paths';
import { OPEN_STATUSES } from '../../../domain/booking-status';
import { useFormat } from '../../../runtime/format';
import { useShellText } from '../../../runtime/shell-text';
import { useQuery } from '../../../runtime/use-query';
import { Badge } from '../../../ui/badge';
import { Button } from '../../../ui/button';
import { IconLine } from '../../../ui/icon-line';
import { Hint, Row, Stack } from '../../../ui/layout';
import { cardIcon, noteIcon, personIcon, tagIcon } from '../../../ui/more-icons';
import { BookingNotices, useBookingActs } from '../booking/booking-acts';
import { DeskSeries } from '../booking/series';
import { TreatmentNotes } from '../chart/notes/notes-section';
import { ContactLines } from '../clients/contact-lines';
import { Written } from '../clients/note-notices';
import { POLL } from '../context';
import { useText } from '../text';
import { markIcons } from './marks';
import { Panel, PanelBody, WithMenu } from './panel';
import { ReviseForm } from './revise-form';
import { useCalendarText } from './text';
import { ArrivalButton, ButtonRow, CallOutButtons } from './visit-buttons';

const Part = styled(Stack, { paddingTop: '$3', borderTop: hairline });

export function VisitPanel({ id, calendar, onClose }: { id: string; calendar: Calendar; onClose(): void }) {
  const words = useCalendarText();
  const query = useQuery(getDeskBooking, { id }, POLL);
  const [isRevising, setRevising] = useState(false);
  const booking = query.data;

  if (booking && isRevising) {
    return (
      <Panel key="revise" title={words('revise.title')} onClose={() => setRevising(false)}>
        <WithMenu>
          <ReviseForm calendar={calendar} booking={booking} onDone={() => setRevising(false)} />
        </WithMenu>
      </Panel>
    );
  }
  return (
    <Panel
      title={booking?.attendees.map(({ name }) => name).join(', ') ?? words('panel.title')}
      onClose={onClose}
    >
      <PanelBody>
        <Loaded query={query} heights={[24, 44, 200, 88]}>
          {(loaded) => <Visit booking={loaded} now={calendar.now} onRevise={() => setRevising(true)} />}
        </Loaded>
      </PanelBody>
    </Panel>
  );
}

function Visit({ booking, now, onRevise }: { booking: DeskBooking; now: number; onRevise(): void }) {
  const t = useText();
  const words = useCalendarText();
  const shell = useShellText();
  const format = useFormat();
  const { id, status, actions, client, note, owed, total } = booking;
  const { labelOf, begin, dialog } = useBookingActs(booking, deskPaths.checkOutFromDay(id));
  const stage = booking.hasArrived
    ? 'arrived'
    : booking.isOnTheWay
      ? 'onTheWay'
      : booking.isAttending && 'confirmed';
  const main = (['complete', 'markPaid'] as const).find((each) => actions.includes(each));
  const unsigned = OPEN_STATUSES.includes(status)
    ? booking.attendees.flatMap(({ forms }) => forms).filter(({ done }) => !done)
    : [];
  const buttonsFor = (...wanted: BookingAction[]) =>
    wanted
      .filter((action) => actions.includes(action))
      .map((action) => (
        <Button key={action} look={action === main ? 'primary' : 'outline'} onClick={() => begin(action)}>
          {labelOf(action)}
        </Button>
      ));

  return (
    <>
      <Row gap={2} wraps spread>
        {status === 'upcoming' && stage ? (
          <Badge tone="accent">{words(`marks.${stage}`)}</Badge>
        ) : (
          <StatusBadge status={status} />
        )}
        <Link href={deskPaths.booking(id)}>{words('panel.open')}</Link>
      </Row>
      <BookingNotices booking={booking} />
      <ButtonRow>
        <ArrivalButton visit={booking} now={now} />
        {buttonsFor('start')}
        {main && buttonsFor(main)}
      </ButtonRow>
      <BookingFacts booking={booking} />
      <ButtonRow>
        {!booking.facility && <CallOutButtons visit={booking} address={booking.address} now={now} />}
      </ButtonRow>
      <ButtonRow>
        {actions.includes('move') && <Button onClick={onRevise}>{shell('change')}</Button>}
        {buttonsFor('move', 'cancel', 'noShow', 'undoNoShow', 'waiveFee')}
      </ButtonRow>
      <Part gap={2}>
        <IconLine icon={cardIcon}>
          {[
            `${words('panel.total')} ${format.money(total)}`,
            owed > 0 && t('flags.owed', { amount: format.money(owed) }),
          ]
            .filter(Boolean)
            .join(' · ')}
        </IconLine>
        {unsigned.length > 0 && (
          <IconLine icon={markIcons.forms}>
            <p>{t('flags.forms', { count: unsigned.length })}</p>
            <Hint>{[...new Set(unsigned.map(({ title }) => format.text(title)))].join(', ')}</Hint>
          </IconLine>
        )}
        <IconLine icon={tagIcon}>{booking.reference}</IconLine>
        {note && (
          <IconLine icon={noteIcon}>
            <Written>{note}</Written>
          </IconLine>
        )}
      </Part>
      {booking.isClinician && <TreatmentNotes bookingId={id} />}
      <Part gap={2}>
        <IconLine icon={personIcon}>
          <Link href={deskPaths.client(client.id)}>{client.name}</Link>
        </IconLine>
        <ContactLines client={client} />
      </Part>
      <DeskSeries id={id} as="brief" />
      {dialog}
    </>
  );
}
