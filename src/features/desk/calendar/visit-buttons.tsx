import { hairline, styled } from '../../../../styles/stitches';
import { useTask } from '../../../blocks/submit/use-task';
import type { ListedBooking } from '../../../contract/desk/booking-shapes';
import { markArrived, markOnTheWay } from '../../../contract/desk/calendar';
import type { Address } from '../../../contract/shapes';
import { dateAt } from '../../../domain/availability/wall-clock';
import { OPEN_STATUSES } from '../../../domain/booking-status';
import { may } from '../../../domain/permissions';
import { formatAddress } from '../../../runtime/format';
import { useSend } from '../../../runtime/use-send';
import { Button } from '../../../ui/button';
import { firstPress } from '../../../ui/choice';
import { Icon, pinIcon } from '../../../ui/icon';
import { changing } from '../booking/changing';
import { useDesk } from '../context';
import { markIcons } from './marks';
import { useTell } from './news';
import { useCalendarText } from './text';

type Visit = Pick<
  ListedBooking,
  'id' | 'status' | 'start' | 'timeZone' | 'hasArrived' | 'isOnTheWay' | 'provider' | 'client'
>;

const isToday = ({ start, timeZone }: Visit, now: number) =>
  dateAt(start, timeZone) === dateAt(now, timeZone);

/** Marks a visit's arrival, or takes that back. It is undefined for one that is not awaited today. */
export function useArrival(visit: Visit, now: number) {
  const words = useCalendarText();
  const send = useSend();
  const tell = useTell();
  const { busy, run } = useTask();
  if (!['upcoming', 'requested'].includes(visit.status) || !isToday(visit, now)) return undefined;

  const mark = (hasArrived: boolean): Promise<void> =>
    run(async () => {
      await changing(send(markArrived, { bookingId: visit.id, hasArrived }));
      const { name } = visit.client;
      tell(
        hasArrived
          ? { text: words('arrive.done', { name }), undo: () => mark(false) }
          : { text: words('arrive.undone') },
      );
    });
  return { busy, toggle: () => mark(!visit.hasArrived) };
}

export function ArrivalButton({ visit, now }: { readonly visit: Visit; readonly now: number }) {
  const words = useCalendarText();
  const arrival = useArrival(visit, now);
  return (
    arrival && (
      <Button busy={arrival.busy} onClick={firstPress(arrival.toggle)}>
        {!visit.hasArrived && <Icon path={markIcons.arrived} size={18} />}
        {words(visit.hasArrived ? 'arrive.undo' : 'arrive.action')}
      </Button>
    )
  );
}

/** Whether its bill can be opened: from its day on, until it is paid. */
export const isToCheckOut = ({ status, owed, start, timeZone }: ListedBooking, now: number): boolean =>
  status === 'completed'
    ? owed > 0
    : (status === 'upcoming' || status === 'inProgress') && dateAt(start, timeZone) <= dateAt(now, timeZone);

/** Opens the phone's own maps where it has Apple's. The address alone is sent, and only on a press. */
function directionsTo(address: Address): string {
  const destination = encodeURIComponent(formatAddress({ ...address, line2: '' }));
  return /iPhone|iPad/.test(navigator.userAgent)
    ? `https://maps.apple.com/?daddr=${destination}`
    : `https://www.google.com/maps/dir/?api=1&destination=${destination}`;
}

const Directions = styled('a', {
  display: 'inline-flex',
  alignItems: 'center',
  justifyContent: 'center',
  gap: '$2',
  minHeight: 44,
  padding: '$2 $4',
  border: hairline,
  borderRadius: '$control',
  background: '$surface',
  color: 'inherit',
  fontWeight: 500,
  textDecoration: 'none',
  '&:hover': { background: '$wash' },
});

/** For whoever drives to a call-out. */
export function CallOutButtons({ visit, address, now }: { visit: Visit; address: Address; now: number }) {
  const words = useCalendarText();
  const { staff } = useDesk();
  const send = useSend();
  const tell = useTell();
  const { busy, run } = useTask();
  if (!OPEN_STATUSES.includes(visit.status)) return null;

  const isTheirs = staff.providerId === visit.provider.id || may(staff, 'bookings.change');
  const canSetOff =
    isTheirs && visit.status === 'upcoming' && isToday(visit, now) && !visit.isOnTheWay && !visit.hasArrived;
  const setOff = () =>
    run(async () => {
      const { client } = await changing(send(markOnTheWay, { bookingId: visit.id }));
      tell({ text: words(client.email ? 'setOff.done' : 'setOff.untold', { name: client.name }) });
    });

  return (
    <>
      <Directions href={directionsTo(address)} target="_blank" rel="noreferrer">
        <Icon path={pinIcon} size={18} />
        {words('directions')}
      </Directions>
      {canSetOff && (
        <Button busy={busy} onClick={setOff}>
          <Icon path={markIcons.onTheWay} size={18} />
          {words('setOff.action')}
        </Button>
      )}
    </>
  );
}

/** Buttons that share a row evenly, for as long as their words fit. */
export const ButtonRow = styled('div', {
  display: 'flex',
  flexWrap: 'wrap',
  gap: '$2',
  fontSize: '$small',
  '&:empty': { display: 'none' },
  '& > *': { flex: '1 1 auto', paddingInline: '$3' },
});
