import { useDraggable } from '@dnd-kit/core';
import type { CSSProperties, KeyboardEvent } from 'react';
import { Link, useLocation } from 'wouter';
import { forcedColors, styled } from '../../../../styles/stitches';
import { useServiceNames } from '../../../blocks/booked-visit/booking-facts';
import type { Calendar, CalendarVisit } from '../../../contract/desk/calendar';
import { deskPaths } from '../../../contract/desk/paths';
import { MINUTE } from '../../../domain/time';
import { firstPress } from '../../../ui/choice';
import { Icon } from '../../../ui/icon';
import { cardIcon, videoIcon } from '../../../ui/more-icons';
import { useNoteSummary } from '../clients/note-notices';
import { useClinicTime } from '../context';
import { useText } from '../text';
import type { Item } from './columns';
import { oneLine, PIXELS_A_MINUTE, placed } from './grid-styles';
import { hueOf, MarkIcon, markIcons, useMarks } from './marks';
import { useCalendarText } from './text';
import { isToCheckOut, useArrival } from './visit-buttons';

const Place = styled('div', {
  minHeight: 20,
  padding: '0 2px 1px',
  containerType: 'inline-size',
  '&:hover, &:has(:focus-visible)': { zIndex: 2 },
  '@media (hover: hover)': { '&:hover > div': { display: 'flex' } },
});

const Block = styled('button', {
  display: 'grid',
  alignContent: 'start',
  alignItems: 'center',
  columnGap: 4,
  width: '100%',
  height: '100%',
  padding: '2px 4px 0 5px',
  overflow: 'hidden',
  border: 0,
  borderLeft: '3px solid var(--hue)',
  borderRadius: 5,
  // The paler foot is the time for clearing away.
  background: `linear-gradient(to top, color-mix(in srgb, var(--hue) 9%, $colors$surface) var(--clearing, 0px), color-mix(in srgb, var(--hue) 20%, $colors$surface) 0)`,
  color: '$text',
  textAlign: 'start',
  textDecoration: 'none',
  cursor: 'pointer',
  touchAction: 'manipulation',
  'b, span, time': oneLine,
  b: { gridArea: 'name', fontWeight: 600 },
  '> span': { gridArea: 'what' },
  time: { gridArea: 'time', fontSize: 11, fontVariantNumeric: 'tabular-nums' },
  i: { gridArea: 'marks', display: 'flex', gap: 1, overflow: 'hidden' },
  '&:hover': { boxShadow: '0 0 0 1px var(--hue)' },
  '&[aria-current], &:focus-visible': { outline: '2px solid $text', outlineOffset: -1 },
  [forcedColors]: { border: '1px solid' },
  variants: {
    rows: {
      1: {
        gridTemplate: '"name marks" / minmax(45%, 1fr) auto',
        '> span, time': { display: 'none' },
        '@container (min-width: 200px)': {
          gridTemplate: '"name what marks" / auto minmax(0, 1fr) auto',
          '> span': { display: 'block' },
        },
      },
      2: { gridTemplate: '"name name" "what marks" / minmax(25%, 1fr) auto', time: { display: 'none' } },
      3: { gridTemplate: '"name name" "what what" "time marks" / minmax(0, 1fr) auto' },
    },
    isOver: { true: { background: 'color-mix(in srgb, $text 9%, $surface)', color: '$muted' } },
    isMissed: { true: { b: { textDecoration: 'line-through' } } },
    isLeft: { true: { opacity: 0.4 } },
    isInTheWay: { true: { boxShadow: 'inset 0 0 0 2px $colors$danger' } },
  },
});

/** For a mouse. The side panel has the same. */
const Shortcuts = styled('div', {
  position: 'absolute',
  top: 0,
  right: 2,
  display: 'none',
  gap: 1,
  // They leave the middle of a narrow visit to open it.
  '@container (max-width: 115px)': { '& button + button': { display: 'none' } },
  '@container (max-width: 63px)': { visibility: 'hidden' },
  button: {
    display: 'grid',
    placeItems: 'center',
    width: 24,
    height: 24,
    padding: 0,
    border: '1px solid $edge',
    borderRadius: 5,
    background: '$surface',
    cursor: 'pointer',
    '&:hover': { borderColor: '$link', color: '$link' },
  },
});

const rowsOf = ({ minutes }: Item) => (minutes >= 40 ? 3 : minutes >= 25 ? 2 : 1);

const styleOf = (item: Item, hue: string) =>
  ({
    ...placed(item),
    left: `${(100 * item.lane) / item.lanes}%`,
    width: `${100 / item.lanes}%`,
    '--hue': hue,
    '--clearing': `${(Math.max(0, item.end - item.subject.end) / MINUTE) * PIXELS_A_MINUTE}px`,
  }) as CSSProperties;

interface VisitBlockProps {
  readonly calendar: Calendar;
  readonly item: Item;
  readonly visit: CalendarVisit;
  readonly isOpen: boolean;
  readonly isCarried: boolean;
  /** The id of the words on how to move it, if it can be moved. */
  readonly helpId: string | undefined;
  /** Its column does not say who gives it. */
  readonly namesProvider: boolean;
  onOpen(): void;
  onKeyDown(event: KeyboardEvent): void;
  onBlur(): void;
}

export function VisitBlock({
  calendar,
  item,
  visit,
  isOpen,
  isCarried,
  helpId,
  namesProvider,
  onOpen,
  ...keys
}: VisitBlockProps) {
  const t = useText();
  const words = useCalendarText();
  const [, navigate] = useLocation();
  const time = useClinicTime();
  const serviceNames = useServiceNames();
  const marks = useMarks()(visit);
  const { note } = useNoteSummary()(visit);
  const arrival = useArrival(visit, calendar.now);
  const { setNodeRef, listeners } = useDraggable({ id: item.id, disabled: !helpId });
  const name = visit.patients.join(', ');
  const isInTheWay = calendar.inTheWay.includes(visit.id);
  const what = [serviceNames(visit), namesProvider && visit.provider.name].filter(Boolean).join(' · ');
  const span = `${time(visit.start, 'time')} – ${time(visit.end, 'time')}`;
  const said = [
    name,
    what,
    span,
    ...marks.map(({ text }) => text),
    isInTheWay && words('away.mark'),
    note,
  ].filter(Boolean);

  return (
    <Place style={styleOf(item, hueOf(calendar.categories, visit.categoryId))}>
      <Block
        ref={setNodeRef}
        type="button"
        data-visit={visit.id}
        title={said.join('\n')}
        aria-label={said.join(', ')}
        aria-describedby={helpId}
        aria-current={isOpen || undefined}
        rows={rowsOf(item)}
        isOver={visit.status === 'completed' || visit.status === 'incomplete'}
        isMissed={visit.status === 'incomplete'}
        isLeft={isCarried}
        isInTheWay={isInTheWay}
        onClick={firstPress(onOpen)}
        // Firefox presses a button when Space comes up, whatever became of its going down.
        onKeyUp={(event) => helpId && event.key === ' ' && event.preventDefault()}
        {...listeners}
        {...keys}
      >
        <b>{name}</b>
        <span>{what}</span>
        <time>{time(visit.start, 'time')}</time>
        <i>
          {marks.map(({ mark }) => (
            <MarkIcon key={mark} mark={mark} />
          ))}
        </i>
      </Block>
      {!isCarried && (
        <Shortcuts>
          {arrival && !visit.hasArrived && (
            <button type="button" title={words('arrive.action')} onClick={arrival.toggle}>
              <Icon path={markIcons.arrived} size={16} />
            </button>
          )}
          {isToCheckOut(visit, calendar.now) && (
            <button
              type="button"
              title={t('day.checkOut', { name })}
              onClick={() => navigate(deskPaths.checkOutFromDay(visit.id))}
            >
              <Icon path={cardIcon} size={16} />
            </button>
          )}
        </Shortcuts>
      )}
    </Place>
  );
}

export function CallBlock({ item, name, isInTheWay }: { item: Item; name: string; isInTheWay: boolean }) {
  const t = useText();
  const time = useClinicTime();
  return (
    <Place style={styleOf(item, hueOf([], null))}>
      <Block
        as={Link}
        href={deskPaths.consultation(item.subject.id)}
        title={t('hours.call')}
        rows={rowsOf(item)}
        isInTheWay={isInTheWay}
      >
        <b>{name}</b>
        <span>{t('hours.call')}</span>
        <time>{time(item.start, 'time')}</time>
        <i>
          <Icon path={videoIcon} size={14} />
        </i>
      </Block>
    </Place>
  );
}
