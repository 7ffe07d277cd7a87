import { useState } from 'react';
import { Redirect } from 'wouter';
import { Loaded } from '../../../blocks/query/loaded';
import { CancelFollowing, MoveFollowing } from '../../../blocks/series/following-screens';
import { RepeatScreen } from '../../../blocks/series/repeat-screen';
import { OnlyThisOne, SeriesBrief, SeriesSection } from '../../../blocks/series/series-section';
import { useText } from '../../../blocks/series/text';
import type { Side } from '../../../blocks/series/use-series-change';
import type { DeskBooking } from '../../../contract/desk/booking-shapes';
import { getDeskBooking } from '../../../contract/desk/bookings';
import { deskPaths } from '../../../contract/desk/paths';
import { changeDeskSeries, getDeskSeries, planDeskSeries } from '../../../contract/desk/series';
import { may } from '../../../domain/permissions';
import { useQuery } from '../../../runtime/use-query';
import { SelectField } from '../../../ui/field';
import { namedOptions } from '../../../ui/options';
import { useDesk } from '../context';
import { changing } from './changing';
import { useTimesToMove } from './use-times-to-move';

/** A booking's series: whole, in `brief`, or as the other choice on the way to moving or cancelling this one visit. */
export function DeskSeries({ id, as }: { readonly id: string; readonly as?: 'brief' | 'move' | 'cancel' }) {
  const { staff } = useDesk();
  const series = useQuery(getDeskSeries, { id }).data;
  if (!series) return null;
  const props = {
    bookingId: id,
    series,
    actPath: may(staff, 'bookings.change') ? deskPaths.series : undefined,
  };
  if (as === 'brief') return <SeriesBrief {...props} />;
  return as ? (
    <OnlyThisOne {...props} act={as} />
  ) : (
    <SeriesSection {...props} visitPath={deskPaths.booking} />
  );
}

export function DeskSeriesScreen({ id, act }: { readonly id: string; readonly act: string }) {
  const home = deskPaths.booking(id);
  return (
    <Loaded query={useQuery(getDeskBooking, { id })} screen heights={[56, 69, 220]}>
      {(booking) => {
        const { timeZone, client } = booking;
        const side = {
          bookingId: id,
          timeZone,
          home,
          changing,
          clientName: client.name,
          plan: planDeskSeries,
          change: changeDeskSeries,
        };
        if (act === 'move') return <Move side={side} booking={booking} />;
        if (act === 'cancel') return <CancelFollowing side={side} />;
        return act === 'repeat' ? (
          <RepeatScreen side={side} booking={booking} />
        ) : (
          <Redirect to={home} replace />
        );
      }}
    </Loaded>
  );
}

function Move({ side, booking }: { readonly side: Side; readonly booking: DeskBooking }) {
  const t = useText();
  const { bookingId } = side;
  const [providerId, setProviderId] = useState<string>();
  const { providers, useMonth } = useTimesToMove(bookingId, providerId);

  return (
    <MoveFollowing {...{ side, booking, useMonth, providerId }}>
      {providers.length > 1 && (
        <SelectField
          name="provider"
          label={t('move.provider')}
          value={providerId ?? ''}
          onChange={({ target }) => setProviderId(target.value || undefined)}
        >
          <option value="">{t('move.sameProvider')}</option>
          {namedOptions(providers)}
        </SelectField>
      )}
    </MoveFollowing>
  );
}
