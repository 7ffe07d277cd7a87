import { type ReactNode, useState } from 'react';
import { useLocation, useSearchParams } from 'wouter';
import { styled, wide } from '../../../../styles/stitches';
import { Loaded, QueryFailure } from '../../../blocks/query/loaded';
import type { ListedBooking } from '../../../contract/desk/booking-shapes';
import { deskPaths } from '../../../contract/desk/paths';
import { type Day, getDay } from '../../../contract/desk/schedule';
import { formatZone } from '../../../domain/format-time';
import { isCalendarDate } from '../../../domain/forms/calendar-date';
import { may } from '../../../domain/permissions';
import { dateOf, dayOf } from '../../../domain/time';
import { useLanguage } from '../../../runtime/text';
import { useQuery } from '../../../runtime/use-query';
import { Button, IconButton } from '../../../ui/button';
import { EmptyState } from '../../../ui/empty-state';
import { leftIcon, rightIcon } from '../../../ui/icon';
import { Input } from '../../../ui/input';
import { Hint, Row, Stack } from '../../../ui/layout';
import { calendarIcon } from '../../../ui/more-icons';
import { Notice } from '../../../ui/notice';
import { Screen } from '../../../ui/screen';
import { Section } from '../../../ui/section';
import { BookingRows } from '../booking-row';
import { POLL, useClinicTime, useDesk } from '../context';
import { useText } from '../text';
import { Timeline } from './timeline';
import { useHoursText } from './use-hours-text';

const WhereWide = styled('div', { display: 'none', [wide]: { display: 'block' } });
const WhereNarrow = styled(Stack, { [wide]: { display: 'none' } });

export function DayScreen() {
  const [search, setSearch] = useSearchParams();
  const asked = search.get('date') ?? '';
  const date = isCalendarDate(asked) ? asked : undefined;
  const query = useQuery(getDay, { date }, { ...POLL, keepPreviousData: true });
  return (
    <Loaded query={query} screen heights={[56, 44, 480]}>
      {(day) => (
        <DayView
          day={day}
          date={date ?? day.today}
          onDate={(next) => setSearch({ date: next }, { replace: true })}
        >
          <QueryFailure query={query} />
        </DayView>
      )}
    </Loaded>
  );
}

/** A date field reports years such as 0002 while 2027 is being typed, so it keeps those to itself. */
function DateJump({ date, label, onDate }: { date: string; label: string; onDate(date: string): void }) {
  const [partial, setPartial] = useState<string>();
  function change(value: string) {
    const isWhole = /^2\d{3}-/.test(value);
    setPartial(isWhole ? undefined : value);
    if (isWhole) onDate(value);
  }
  return (
    <Input
      type="date"
      aria-label={label}
      css={{ width: 'auto' }}
      value={partial ?? date}
      onChange={({ target }) => change(target.value)}
      onBlur={() => setPartial(undefined)}
    />
  );
}

interface DayViewProps {
  readonly day: Day;
  /** The date that was asked for last, which `day` may not have caught up with. */
  readonly date: string;
  readonly children: ReactNode;
  onDate(date: string): void;
}

function DayView({ day, date, onDate, children }: DayViewProps) {
  const t = useText();
  const time = useClinicTime();
  const language = useLanguage();
  const hoursText = useHoursText();
  const { staff } = useDesk();
  const [, navigate] = useLocation();

  const cancelled = day.providers
    .flatMap(({ bookings }) => bookings)
    .filter(({ status }) => status === 'cancelled');
  const providers = day.providers
    .map((provider) => ({
      ...provider,
      bookings: provider.bookings.filter((each) => !cancelled.includes(each)),
    }))
    .filter(({ bookings, hours }) => bookings.length > 0 || hours.some(({ openings }) => openings.length > 0))
    .sort((one, other) => Number(other.id === staff.providerId) - Number(one.id === staff.providerId));
  const canCheckOut = ({ status, owed }: ListedBooking) =>
    status === 'completed'
      ? owed > 0
      : (status === 'upcoming' || status === 'inProgress') && day.start <= day.now;
  const count = providers.reduce((sum, { bookings }) => sum + bookings.length, 0);

  return (
    <Screen
      name="day"
      title={time(day.start, 'fullDay').replace(/^./, (letter) => letter.toUpperCase())}
      lead={`${t('day.visits', { count })} · ${formatZone((day.start + day.end) / 2, day.timeZone, language)}`}
      action={may(staff, 'bookings.change') && t('book.title')}
      onSubmit={() => may(staff, 'bookings.change') && navigate(deskPaths.newBooking)}
    >
      <Row gap={2} wraps>
        <Button onClick={() => onDate(day.today)}>{t('day.today')}</Button>
        <Row gap={0}>
          <IconButton
            icon={leftIcon}
            label={t('day.previous')}
            onClick={() => onDate(dateOf(dayOf(date) - 1))}
          />
          <IconButton
            icon={rightIcon}
            label={t('day.next')}
            onClick={() => onDate(dateOf(dayOf(date) + 1))}
          />
        </Row>
        <DateJump date={date} label={t('fields.date')} onDate={onDate} />
      </Row>
      {children}
      {day.isHoliday && <Notice>{t('day.holiday')}</Notice>}
      {!day.isHoliday &&
        day.closedPlaces.map((name) => <Notice key={name}>{t('day.placeClosed', { name })}</Notice>)}
      {providers.length === 0 ? (
        <EmptyState icon={calendarIcon} title={t('day.none.title')} text={t('day.none.text')} />
      ) : (
        <WhereWide>
          <Timeline day={{ ...day, providers }} canCheckOut={canCheckOut} />
        </WhereWide>
      )}
      <WhereNarrow>
        {providers.map(({ id, name, hours, bookings, timeOff }) => (
          <Section key={id} title={name}>
            <Hint css={{ whiteSpace: 'pre-line' }}>{hoursText(hours)}</Hint>
            {timeOff.map((away) => (
              <Notice
                key={away.id}
              >{`${away.note || t('hours.timeOff')} · ${time(away.start, 'moment')} – ${time(away.end, 'moment')}`}</Notice>
            ))}
            <BookingRows bookings={bookings} canCheckOut={canCheckOut} />
          </Section>
        ))}
      </WhereNarrow>
      {cancelled.length > 0 && (
        <Section title={t('day.cancelled')}>
          <BookingRows bookings={cancelled} />
        </Section>
      )}
    </Screen>
  );
}
