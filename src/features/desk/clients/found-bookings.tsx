import { useState } from 'react';
import { Loaded } from '../../../blocks/query/loaded';
import { Pager } from '../../../blocks/query/pager';
import { searchBookings } from '../../../contract/desk/bookings';
import { useQuery } from '../../../runtime/use-query';
import { Hint } from '../../../ui/layout';
import { Section } from '../../../ui/section';
import { BookingRows } from '../booking-row';
import { useText } from '../text';

export function FoundBookings(filter: { readonly search?: string; readonly clientId?: string }) {
  const t = useText();
  const [page, setPage] = useState(1);
  return (
    <Section title={t('search.bookings')}>
      <Loaded
        query={useQuery(searchBookings, { ...filter, page }, { keepPreviousData: true })}
        heights={[92, 92]}
      >
        {({ bookings, total, hasMore, pageSize }) => (
          <>
            {total === 0 ? (
              <Hint role="status">{t('search.noBookings')}</Hint>
            ) : (
              <BookingRows bookings={bookings} withDate />
            )}
            <Pager page={page} size={pageSize} total={total} hasMore={hasMore} onPage={setPage} />
          </>
        )}
      </Loaded>
    </Section>
  );
}
