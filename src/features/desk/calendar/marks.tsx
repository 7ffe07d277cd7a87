import { styled } from '../../../../styles/stitches';
import { useStatusText } from '../../../blocks/booked-visit/status-badge';
import type { ListedBooking } from '../../../contract/desk/booking-shapes';
import type { Calendar } from '../../../contract/desk/calendar';
import type { BookingStatus } from '../../../domain/booking-status';
import { useFormat } from '../../../runtime/format';
import { closeIcon, Icon, pinIcon, ring } from '../../../ui/icon';
import { checkIcon, clockIcon, locateIcon } from '../../../ui/more-icons';
import { useNoteSummary } from '../clients/note-notices';
import { useText } from '../text';
import { useCalendarText } from './text';

export const markIcons = {
  alert: 'M12 4L3 20h18zM12 10v4.5M12 17.5h.01',
  forms: 'M5 19l1-4.5L16.5 4L20 7.5L9.5 18zM14 6.5l3.5 3.5',
  unpaid: 'M12 3v18M16.5 7.5C16 5 7.5 4.5 7.5 8.5c0 4.5 9 2 9 7c0 4-8.5 3.5-9.5 1',
  confirmed: checkIcon,
  arrived: 'M13 4h6v16h-6M4 12h10M10 8l4 4l-4 4',
  onTheWay: locateIcon,
  inProgress: 'M8 5l11 7l-11 7z',
  completed: `${ring}M8 12.5l3 3l5-6`,
  missed: closeIcon,
  waiting: clockIcon,
  callOut: pinIcon,
};

type Mark = keyof typeof markIcons;

const statusMarks: Partial<Record<BookingStatus, Mark>> = {
  confirming: 'waiting',
  pendingPayment: 'waiting',
  requested: 'waiting',
  inProgress: 'inProgress',
  completed: 'completed',
  incomplete: 'missed',
  cancelled: 'missed',
};

/** A visit's marks, the most pressing first. Each has a shape and words of its own. */
export function useMarks() {
  const t = useText();
  const words = useCalendarText();
  const format = useFormat();
  const statusText = useStatusText();
  const notesOf = useNoteSummary();
  return (visit: ListedBooking) => {
    const { status, hasArrived, isOnTheWay, isAttending, formsWaiting, owed, needsCard } = visit;
    const isAwaited = status === 'upcoming' && !hasArrived;
    const marks: [Mark | undefined, string | false | undefined][] = [
      [
        'alert',
        [notesOf(visit).allergy, visit.needsClinician && t('flags.clinician')].filter(Boolean).join(' · '),
      ],
      ['arrived', hasArrived && ['upcoming', 'requested'].includes(status) && words('marks.arrived')],
      [statusMarks[status], statusText(status)],
      ['onTheWay', isAwaited && isOnTheWay && words('marks.onTheWay')],
      ['confirmed', isAwaited && isAttending && !isOnTheWay && words('marks.confirmed')],
      ['forms', formsWaiting > 0 && t('flags.forms', { count: formsWaiting })],
      [
        'unpaid',
        needsCard
          ? t(visit.awaitsApproval ? 'flags.approval' : 'flags.declined')
          : owed > 0 && t('flags.owed', { amount: format.money(owed) }),
      ],
      ['callOut', !visit.facility && t('callOuts')],
    ];
    return marks.flatMap(([mark, text]) => (mark && text ? { mark, text } : []));
  };
}

const Glyph = styled('span', {
  display: 'inline-flex',
  flex: 'none',
  borderRadius: 3,
  svg: { strokeWidth: 2.4 },
  '&[data-mark=alert]': { color: '$danger' },
  '&[data-mark=arrived]': { background: '$text', color: '$surface' },
});

export const MarkIcon = ({ mark }: { readonly mark: Mark }) => (
  <Glyph data-mark={mark}>
    <Icon path={markIcons[mark]} size={14} />
  </Glyph>
);

/** Far enough apart to be told from each other, and from the red of an alert. */
const HUES = ['#0d9488', '#6366f1', '#d97706', '#db2777', '#0284c7', '#65a30d', '#9333ea', '#92653a'];
const NO_HUE = '#64748b';

export const hueOf = (categories: Calendar['categories'], categoryId: string | null): string =>
  HUES[categories.findIndex(({ id }) => id === categoryId) % HUES.length] ?? NO_HUE;
