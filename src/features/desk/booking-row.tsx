import { useLocation } from 'wouter';
import { useServiceNames } from '../../blocks/booked-visit/booking-facts';
import { StatusBadge } from '../../blocks/booked-visit/status-badge';
import type { ListedBooking } from '../../contract/desk/booking-shapes';
import { deskPaths } from '../../contract/desk/paths';
import { useFormat } from '../../runtime/format';
import { useTimeFormat } from '../../runtime/use-time-format';
import { Badge } from '../../ui/badge';
import { CardButton } from '../../ui/choice';
import { Hint, Row, Stack, Text } from '../../ui/layout';
import { useNoteSummary } from './clients/note-notices';
import { useText } from './text';

/** What staff should know of a booking at a glance. */
function useFlags() {
  const t = useText();
  const format = useFormat();
  return ({ needsClinician, needsCard, awaitsApproval, owed, formsWaiting }: ListedBooking): string[] => [
    ...(needsClinician ? [t('flags.clinician')] : []),
    ...(needsCard ? [t(awaitsApproval ? 'flags.approval' : 'flags.declined')] : []),
    ...(owed > 0 ? [t('flags.owed', { amount: format.money(owed) })] : []),
    ...(formsWaiting > 0 ? [t('flags.forms', { count: formsWaiting })] : []),
  ];
}

const twoLines = {
  display: '-webkit-box',
  WebkitBoxOrient: 'vertical',
  WebkitLineClamp: 2,
  overflow: 'hidden',
  overflowWrap: 'anywhere',
} as const;

function BookingRow({
  booking,
  withDate,
}: {
  readonly booking: ListedBooking;
  readonly withDate: boolean | undefined;
}) {
  const t = useText();
  const serviceNames = useServiceNames();
  const flagsOf = useFlags();
  const { allergy, note } = useNoteSummary()(booking);
  const time = useTimeFormat(booking.timeZone);
  const [, navigate] = useLocation();
  const { id, start, patients, provider, facility, reference, status } = booking;

  return (
    <CardButton
      type="button"
      pickable
      css={{ flexWrap: 'wrap', gap: '$2 $4' }}
      onClick={() => navigate(deskPaths.booking(id))}
    >
      <Stack as="span" gap={0} css={{ flex: '1 1 260px' }}>
        <Text as="span" strong>
          {withDate ? `${time(start, 'date')} · ${time(start, 'zonedTime')}` : time(start, 'time')} ·{' '}
          {patients.join(', ')}
        </Text>
        <Text as="span" size="small">
          {serviceNames(booking)}
        </Text>
        <Hint as="span">{[provider.name, facility?.name ?? t('callOuts'), reference].join(' · ')}</Hint>
        {allergy && (
          <Text as="span" size="small" tone="danger" strong css={twoLines}>
            {allergy}
          </Text>
        )}
        {note && (
          <Hint as="span" css={twoLines}>
            {note}
          </Hint>
        )}
      </Stack>
      <Row as="span" gap={2} wraps>
        <StatusBadge status={status} />
        {booking.isAttending && booking.status === 'upcoming' && (
          <Badge tone="accent">{t('flags.attending')}</Badge>
        )}
        {flagsOf(booking).map((flag) => (
          <Badge key={flag}>{flag}</Badge>
        ))}
      </Row>
    </CardButton>
  );
}

export function BookingRows({
  bookings,
  withDate,
}: {
  readonly bookings: readonly ListedBooking[];
  readonly withDate?: boolean;
}) {
  return (
    <Stack as="ul" gap={2}>
      {bookings.map((booking) => (
        <li key={booking.id}>
          <BookingRow booking={booking} withDate={withDate} />
        </li>
      ))}
    </Stack>
  );
}
