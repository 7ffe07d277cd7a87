import type { ListedBooking } from '../../../contract/desk/booking-shapes';
import { dateAt, wallClock } from '../../../domain/availability/wall-clock';
import { CALL_OUTS } from '../../../domain/catalog/business-file';
import { VIRTUAL } from '../../../domain/catalog/virtual-care';
import { minuteOfDay } from '../../../domain/series';
import { dayOf, MINUTE } from '../../../domain/time';
import { minutesOf } from '../hours/shifts';
import type { Column } from './columns';

/** When a visit is wanted and with whom, as its fields hold that. An empty provider is whoever is free. */
export interface When {
  date: string;
  /** `HH:mm`, in the business's zone. */
  time: string;
  providerId: string;
}

/** A time that was pressed in the calendar, with what its column says of a visit there. */
export interface Slot extends When {
  placeId?: string | undefined;
  roomId?: string | undefined;
  isOutsideHours?: boolean;
}

const timeOfDay = (minute: number) => new Date(minute * MINUTE).toISOString().slice(11, 16);

export const whenOf = (
  { start, provider }: Pick<ListedBooking, 'start' | 'provider'>,
  timeZone: string,
): When => ({
  date: dateAt(start, timeZone),
  time: timeOfDay(minuteOfDay(start, timeZone)),
  providerId: provider.id,
});

/** NaN while a field is empty. */
export const startOfWhen = ({ date, time }: When, timeZone: string): number =>
  /^2\d{3}-/.test(date) && time ? wallClock(timeZone).instantAt(dayOf(date), minutesOf(time)) : Number.NaN;

export function slotIn({ day, provider, room, openings }: Column, minute: number, timeZone: string): Slot {
  const when = { date: day.date, time: timeOfDay(minute), providerId: provider?.id ?? '' };
  const start = startOfWhen(when, timeZone);
  // A facility is likelier than a call-out, where a provider has hours for both.
  const inPerson = openings
    .filter(({ placeId }) => placeId !== VIRTUAL)
    .toSorted((a, b) => Number(a.placeId === CALL_OUTS) - Number(b.placeId === CALL_OUTS));
  const open = inPerson.find((opening) => opening.start <= start && start < opening.end);
  const placeId =
    room?.placeId ?? (open ?? inPerson[0])?.placeId ?? provider?.placeIds.find((id) => id !== VIRTUAL);
  return { ...when, placeId, roomId: room?.id, isOutsideHours: !open };
}

export const isSlotIn = ({ day, provider, room }: Column, { date, providerId, roomId }: Slot): boolean =>
  day.date === date && (room ? room.id === roomId : !provider || provider.id === providerId);
