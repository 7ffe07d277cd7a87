import { Paged } from '../../../blocks/query/paged';
import { searchBookings } from '../../../contract/desk/bookings';
import { Hint } from '../../../ui/layout';
import { Section } from '../../../ui/section';
import { BookingRows } from '../booking-row';
import { useText } from '../text';

export function FoundBookings(filter: { readonly search?: string; readonly clientId?: string }) {
  const t = useText();
  return (
    <Section title={t('search.bookings')}>
      <Paged
        call={searchBookings}
        filter={filter}
        heights={[92, 92]}
        empty={<Hint>{t('search.noBookings')}</Hint>}
      >
        {({ bookings }) => <BookingRows bookings={bookings} withDate />}
      </Paged>
    </Section>
  );
}
