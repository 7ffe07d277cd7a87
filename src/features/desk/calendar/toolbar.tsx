import { useState } from 'react';
import { useLocation } from 'wouter';
import { useStore } from 'zustand';
import { focusRing, forcedColors, hairline, styled } from '../../../../styles/stitches';
import type { Calendar } from '../../../contract/desk/calendar';
import { deskPaths } from '../../../contract/desk/paths';
import { localeOf } from '../../../domain/format-money';
import { may } from '../../../domain/permissions';
import { dateOf, dayOf } from '../../../domain/time';
import { useLanguage } from '../../../runtime/text';
import { Button, IconButton } from '../../../ui/button';
import { Icon, leftIcon, plusIcon, rightIcon } from '../../../ui/icon';
import { calendarIcon } from '../../../ui/more-icons';
import { labeledOptions } from '../../../ui/options';
import { unseenInput } from '../../../ui/pill';
import { useScreenHeading } from '../../../ui/screen';
import { selectArrow } from '../../../ui/select-arrow';
import { useClinicTime, useDesk } from '../context';
import { usePlaceName } from '../hours/use-place-name';
import { preferences } from '../preferences';
import { useText } from '../text';
import { besideSideBar, useIsPhone } from '../window-sizes';
import { useCalendarText } from './text';
import type { Filter } from './use-calendar';

const Bar = styled('div', {
  display: 'flex',
  flexWrap: 'wrap',
  alignItems: 'center',
  gap: '$2',
  flex: 'none',
  padding: '$3 $4',
  borderBottom: hairline,
  fontSize: '$small',
  whiteSpace: 'nowrap',
  '--control': '44px',
  '& :is(button, select, label)': { minHeight: 'var(--control)', paddingBlock: 0 },
  '& button:has(> svg:only-child)': { width: 'var(--control)' },
  h2: {
    flex: '1 1 70%',
    order: -2,
    fontSize: '$large',
    letterSpacing: '-.01em',
    whiteSpace: 'normal',
    lineHeight: 1.2,
    '&::first-letter': { textTransform: 'uppercase' },
  },
  [besideSideBar]: {
    minHeight: 52,
    padding: '7px $3',
    '--control': '36px',
    h2: { flex: '1 0 auto', order: 0, fontSize: '$body' },
  },
});

const Steps = styled('div', {
  display: 'flex',
  alignItems: 'center',
  flex: '1 0 55%',
  [besideSideBar]: { flex: 'none' },
});

const Picker = styled('select', {
  flex: '1 1 40%',
  minWidth: 0,
  paddingLeft: 10,
  border: hairline,
  borderRadius: '$control',
  fontWeight: 500,
  textOverflow: 'ellipsis',
  cursor: 'pointer',
  ...selectArrow(10, '$colors$surface'),
  [besideSideBar]: { flex: 'none', width: 132, '@container (min-width: 1100px)': { width: 156 } },
});

const Switch = styled('div', {
  display: 'flex',
  padding: 2,
  borderRadius: '$control',
  background: '#8882',
  '&& button': {
    minHeight: 'calc(var(--control) - 4px)',
    paddingInline: 10,
    border: 0,
    borderRadius: 8,
    background: 'none',
    fontWeight: 500,
    cursor: 'pointer',
  },
  '&& [aria-pressed=true]': {
    background: '$surface',
    boxShadow: '0 1px 2px #0003',
    [forcedColors]: { border: '2px solid' },
  },
});

/** An icon with the date field over it. The field shows itself for typing. */
const DateBox = styled('label', {
  position: 'relative',
  display: 'grid',
  placeItems: 'center',
  width: 'var(--control)',
  borderRadius: '$control',
  '&:hover': { background: '#8882' },
  input: {
    ...unseenInput,
    '&:focus-visible': {
      zIndex: 6,
      width: 150,
      padding: '0 $2',
      border: 0,
      borderRadius: '$control',
      background: '$surface',
      opacity: 1,
      ...focusRing,
    },
  },
});

const NewBooking = styled(Button, {
  order: -1,
  '&&': { paddingInline: '$3' },
  '@container (max-width: 1099px)': {
    '&&': { gap: 0, width: 'var(--control)', paddingInline: 0, fontSize: 0 },
  },
  [besideSideBar]: { order: 0 },
});

const listIcon = 'M9 7h11M9 12h11M9 17h11M4.5 7h.01M4.5 12h.01M4.5 17h.01';

/** A date field reports years such as 0002 while 2027 is being typed, so it keeps those to itself. */
function DateJump({ date, label, onDate }: { date: string; label: string; onDate(date: string): void }) {
  const [partial, setPartial] = useState<string>();
  function change(value: string) {
    const isWhole = /^2\d{3}-/.test(value);
    setPartial(isWhole ? undefined : value);
    if (isWhole) onDate(value);
  }
  return (
    <DateBox title={label}>
      <Icon path={calendarIcon} />
      <input
        type="date"
        aria-label={label}
        value={partial ?? date}
        onClick={({ currentTarget }) => currentTarget.showPicker?.()}
        onChange={({ target }) => change(target.value)}
        onBlur={() => setPartial(undefined)}
      />
    </DateBox>
  );
}

interface ToolbarProps {
  readonly calendar: Calendar;
  readonly filter: Filter;
  /** The date that was asked for last, which the calendar may not have caught up with. */
  readonly date: string;
  onDate(date: string): void;
}

export function Toolbar({ calendar, filter, date, onDate }: ToolbarProps) {
  const t = useText();
  const words = useCalendarText();
  const time = useClinicTime();
  const language = useLanguage();
  const placeName = usePlaceName();
  const isPhone = useIsPhone();
  const { staff, business } = useDesk();
  const [, navigate] = useLocation();
  const { view = 'day', asList = false } = useStore(preferences);
  const { days, providers, places, today } = calendar;
  const rooms = calendar.rooms.filter(({ placeId }) => !filter.placeId || placeId === filter.placeId);
  const hasRoomsApart = rooms.some(({ placeId }) => placeId !== rooms[0]?.placeId);
  const [first = 0, last = first] = [days[0]?.start, days.at(-1)?.start];
  const dates = new Intl.DateTimeFormat(localeOf(language), {
    dateStyle: 'medium',
    timeZone: business.timeZone,
  });
  const step = (by: number) => onDate(dateOf(dayOf(date) + by * (view === 'week' ? 7 : 1)));

  return (
    <Bar>
      <Steps>
        <Button css={{ paddingInline: '$3', marginRight: '$1' }} onClick={() => onDate(today)}>
          {t('day.today')}
        </Button>
        <IconButton
          icon={leftIcon}
          label={view === 'week' ? words('previousWeek') : t('day.previous')}
          onClick={() => step(-1)}
        />
        <IconButton
          icon={rightIcon}
          label={view === 'week' ? words('nextWeek') : t('day.next')}
          onClick={() => step(1)}
        />
        <DateJump date={date} label={words('goToDate')} onDate={onDate} />
      </Steps>
      <h2 ref={useScreenHeading('day')} tabIndex={-1}>
        {days.length > 1
          ? dates.formatRange(first, last)
          : time(first, 'fullDay').replace(/^./, (letter) => letter.toUpperCase())}
      </h2>
      <Switch role="group" aria-label={words('view')}>
        {(['day', 'week'] as const).map((each) => (
          <button
            key={each}
            type="button"
            aria-pressed={view === each}
            onClick={() => preferences.setState({ view: each })}
          >
            {words(each)}
          </button>
        ))}
      </Switch>
      {!isPhone && (
        <IconButton
          icon={listIcon}
          label={words('asList')}
          title={words('asList')}
          aria-pressed={asList}
          css={asList ? { background: '$tint', borderColor: '$link', color: '$link' } : {}}
          onClick={() => preferences.setState({ asList: !asList })}
        />
      )}
      <Picker
        aria-label={words('show')}
        value={`${filter.by}:${filter.id}`}
        onChange={({ target }) => preferences.setState({ shown: target.value })}
      >
        <option value="provider:">{words('allProviders')}</option>
        {rooms.length > 0 && <option value="room:">{words('allRooms')}</option>}
        <optgroup label={words('providers')}>
          {providers.map(({ id, name }) => (
            <option key={id} value={`provider:${id}`}>
              {name}
            </option>
          ))}
        </optgroup>
        {rooms.length > 0 && (
          <optgroup label={words('rooms')}>
            {rooms.map(({ id, name, placeId }) => (
              <option key={id} value={`room:${id}`}>
                {hasRoomsApart ? `${name} · ${places.find((place) => place.id === placeId)?.name}` : name}
              </option>
            ))}
          </optgroup>
        )}
      </Picker>
      {places.length > 1 && (
        <Picker
          aria-label={words('where')}
          value={filter.placeId}
          onChange={({ target }) => preferences.setState({ placeId: target.value })}
        >
          <option value="">{t('hours.everywhere')}</option>
          {labeledOptions(places, ({ id, name }) => placeName(id, name))}
        </Picker>
      )}
      {may(staff, 'bookings.change') && (
        <NewBooking look="primary" title={t('book.title')} onClick={() => navigate(deskPaths.newBooking)}>
          <Icon path={plusIcon} size={20} />
          <span>{t('book.title')}</span>
        </NewBooking>
      )}
    </Bar>
  );
}
