import { useLocation } from 'wouter';
import { styled } from '../../../styles/stitches';
import { useServiceNames } from '../../blocks/booked-visit/booking-facts';
import { VisitBadge } from '../../blocks/booked-visit/status-badge';
import type { BookingSummary } from '../../contract/bookings';
import { paths } from '../../contract/paths';
import { useTimeFormat } from '../../runtime/use-time-format';
import { CardButton } from '../../ui/choice';
import { Hint, Row, Stack, Text } from '../../ui/layout';
import { useText } from './text';

const Leaf = styled('span', {
  display: 'grid',
  flex: 'none',
  alignSelf: 'flex-start',
  width: 56,
  padding: '$2 0',
  borderRadius: '$control',
  background: '$wash',
  color: '$muted',
  fontSize: '$small',
  lineHeight: 1.2,
  textAlign: 'center',
  b: { color: '$text', fontSize: '$title', fontWeight: 600 },
});

export function AppointmentCard({ booking }: { readonly booking: BookingSummary }) {
  const t = useText();
  const serviceNames = useServiceNames();
  const time = useTimeFormat(booking.timeZone);
  const [, navigate] = useLocation();
  const { id, start, provider, facility, reference } = booking;

  return (
    <CardButton type="button" part="choice" pickable onClick={() => navigate(paths.appointment(id))}>
      <Leaf aria-hidden="true">
        {time(start, 'month')}
        <b>{time(start, 'dayOfMonth')}</b>
      </Leaf>
      <Stack as="span" gap={0} grow>
        <Text as="span" strong>
          {serviceNames(booking)}
        </Text>
        <Text as="span" size="small">
          {time(start, 'date')} · {time(start, 'zonedTime')}
        </Text>
        <Hint as="span">
          {provider.name} · {facility?.name ?? t('mobile')}
        </Hint>
        <Row as="span" wraps css={{ marginTop: '$2', rowGap: '$1' }}>
          <VisitBadge booking={booking} />
          <Hint as="span">{reference}</Hint>
        </Row>
      </Stack>
    </CardButton>
  );
}
