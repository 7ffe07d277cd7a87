import { useEffect, useEffectEvent } from 'react';
import { useStore } from 'zustand';
import { getDeskBooking } from '../../../contract/desk/bookings';
import { type Calendar, getCalendar, getCalendarStamp, listInTheWay } from '../../../contract/desk/calendar';
import { refresh, useQuery } from '../../../runtime/use-query';
import { useDesk } from '../context';
import { preferences } from '../preferences';
import { useIsPhone } from '../window-sizes';

const LOOK_EVERY = 3000;
/** For the clock, and for what the stamp leaves out, such as the settings. */
const READ_EVERY = 60_000;

/** A day or a week, read again within seconds of any change to it. */
export function useCalendar(date: string | undefined, view: 'day' | 'week') {
  const query = useQuery(
    getCalendar,
    { date, view },
    { refreshInterval: READ_EVERY, keepPreviousData: true },
  );
  const latest = useQuery(getCalendarStamp, { date, view }, { refreshInterval: LOOK_EVERY });
  const isBehind = useEffectEvent((stamp: string) => stamp !== query.data?.stamp);
  const stamp = query.loading ? undefined : latest.data?.stamp;
  useEffect(() => {
    if (stamp && isBehind(stamp)) void refresh(getCalendar, getDeskBooking, listInTheWay);
  }, [stamp]);
  return {
    ...query,
    error: query.error ?? latest.error,
    retry: () => void refresh(getCalendar, getCalendarStamp),
  };
}

/** What of the calendar is on show. */
export interface Filter {
  by: 'provider' | 'room';
  /** Of the one provider or room, or empty for all. */
  id: string;
  /** Empty for everywhere. */
  placeId: string;
}

/** The filter last chosen on this device, as far as this business has what it names. A nurse's phone starts on her own day. */
export function useFilter({ providers, rooms, places }: Calendar): Filter {
  const { providerId } = useDesk().staff;
  const own = (useIsPhone() && providerId) || '';
  const { shown = `provider:${own}`, placeId: askedPlace } = useStore(preferences);
  const [askedBy, askedId] = shown.split(':');
  const placeId = places.find(({ id }) => id === askedPlace)?.id ?? '';
  const roomsThere = rooms.filter((room) => !placeId || room.placeId === placeId);
  const by = askedBy === 'room' && roomsThere.length > 0 ? 'room' : 'provider';
  const id = (by === 'room' ? roomsThere : providers).find((each) => each.id === askedId)?.id ?? '';
  return { by, id, placeId };
}
