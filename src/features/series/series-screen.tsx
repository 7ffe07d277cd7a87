import { useState } from 'react';
import { Redirect } from 'wouter';
import { useBooking } from '../../blocks/booked-visit/use-booking';
import { CardDialog } from '../../blocks/payment/card-dialog';
import { Loaded } from '../../blocks/query/loaded';
import { CancelFollowing, MoveFollowing } from '../../blocks/series/following-screens';
import { RepeatScreen } from '../../blocks/series/repeat-screen';
import { useText } from '../../blocks/series/text';
import { monthsOf } from '../../blocks/time-picker/months';
import { listTimes } from '../../contract/availability';
import { getBenefits } from '../../contract/benefits';
import {
  type Booking,
  getBooking,
  getUsualVisit,
  listBookings,
  listTimesToMove,
} from '../../contract/bookings';
import { getPaymentOptions } from '../../contract/cards';
import { paths } from '../../contract/paths';
import type { PlannedVisit } from '../../contract/series';
import { changeSeries, getSeries, planSeries } from '../../contract/series';
import { useHost, useWidget } from '../../runtime/context';
import { emit } from '../../runtime/page';
import { outdating, useQuery } from '../../runtime/use-query';
import { Button } from '../../ui/button';
import { Hint } from '../../ui/layout';

const changing = outdating({
  shown: [getBooking, getSeries, listBookings, getUsualVisit, getBenefits],
  elsewhere: [listTimes, listTimesToMove],
});

export function SeriesScreen({ id, act }: { readonly id: string; readonly act: string }) {
  return (
    <Loaded query={useBooking(id)} screen heights={[56, 69, 220]}>
      {(booking) => <Act booking={booking} act={act} />}
    </Loaded>
  );
}

function Act({ booking, act }: { readonly booking: Booking; readonly act: string }) {
  const { element } = useHost();
  const { currency } = useWidget().business;
  const { id: bookingId, timeZone } = booking;
  const home = paths.appointment(bookingId);
  const side = { bookingId, timeZone, home, changing, plan: planSeries, change: changeSeries };
  const useMonth = monthsOf(listTimesToMove, { bookingId });

  function tellHost(visits: PlannedVisit[]) {
    for (const { id = '', fee = 0 } of visits)
      emit(element, 'wellness-cancelled', { bookingId: id, fee, currency });
  }

  if (act === 'move') return <MoveFollowing side={side} booking={booking} useMonth={useMonth} />;
  if (act === 'cancel') return <CancelFollowing side={side} onCancelled={tellHost} />;
  if (act !== 'repeat') return <Redirect to={home} replace />;
  return <RepeatScreen side={side} booking={booking} newCard={(choose) => <NewCard onSaved={choose} />} />;
}

function NewCard({ onSaved }: { onSaved(cardId: string): void }) {
  const t = useText();
  const [isOpen, setOpen] = useState(false);
  if (!useQuery(getPaymentOptions, {}).data?.takesCards) return null;
  return (
    <div>
      <Button look="link" onClick={() => setOpen(true)}>
        {t('card.title')}
      </Button>
      {isOpen && (
        <CardDialog
          title={t('card.title')}
          action={t('card.action')}
          onCard={async (id) => onSaved(id)}
          onClose={() => setOpen(false)}
        >
          <Hint>{t('card.text')}</Hint>
        </CardDialog>
      )}
    </div>
  );
}
