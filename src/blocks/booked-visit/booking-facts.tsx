import type { Booking, BookingSummary } from '../../contract/bookings';
import { formatAddress, useFormat } from '../../runtime/format';
import { useTimeFormat } from '../../runtime/use-time-format';
import { Card } from '../../ui/choice';
import { pinIcon } from '../../ui/icon';
import { IconLine } from '../../ui/icon-line';
import { Hint, Stack, Text } from '../../ui/layout';
import { calendarIcon, personIcon, tagIcon } from '../../ui/more-icons';
import { useText } from './text';

/** "2 × Myers' Cocktail, Vitamin B12". */
export function useServiceNames() {
  const format = useFormat();
  return ({ lines }: Pick<BookingSummary, 'lines'>) =>
    lines
      .map(({ name, quantity }) => `${quantity > 1 ? `${quantity} × ` : ''}${format.text(name)}`)
      .join(', ');
}

interface BookingFactsProps {
  readonly booking: BookingSummary & Pick<Booking, 'address'>;
  /** Who it is for, where the screen does not say so already. */
  readonly people?: readonly { name: string }[] | undefined;
}

/** When, what, with whom and where. */
export function BookingFacts({ booking, people }: BookingFactsProps) {
  const t = useText();
  const serviceNames = useServiceNames();
  const time = useTimeFormat(booking.timeZone);
  return (
    <Card padded>
      <Stack>
        <IconLine icon={calendarIcon}>
          {/* Orca reads a letter that `::first-letter` has styled apart from its word. */}
          <Text strong>{time(booking.start, 'fullDay').replace(/^./, (letter) => letter.toUpperCase())}</Text>
          <Hint>
            {t('span', { start: time(booking.start, 'zonedTime'), end: time(booking.end, 'time') })}
          </Hint>
        </IconLine>
        {booking.lines.length > 0 && (
          <IconLine icon={tagIcon}>
            <Text strong>{serviceNames(booking)}</Text>
            {people && <Hint>{people.map(({ name }) => name).join(', ')}</Hint>}
          </IconLine>
        )}
        <IconLine icon={personIcon}>
          <Text strong>{booking.provider.name}</Text>
        </IconLine>
        <IconLine icon={pinIcon}>
          <Text strong>{booking.facility?.name ?? t('mobileVisit')}</Text>
          <Hint>{formatAddress(booking.address)}</Hint>
        </IconLine>
      </Stack>
    </Card>
  );
}
