import { useMemo, useState } from 'react';
import { medium, styled } from '../../../styles/stitches';
import type { MonthOfTimes } from '../../contract/availability';
import { localeOf } from '../../domain/format-money';
import { dayAndHour } from '../../domain/format-time';
import { useLanguage } from '../../runtime/text';
import type { Query } from '../../runtime/use-query';
import { Calendar } from '../../ui/calendar';
import { Hint } from '../../ui/layout';
import { Loaded } from '../query/loaded';
import { DayTimes } from './day-times';
import { useText } from './text';

const Layout = styled('div', {
  display: 'grid',
  gridTemplateColumns: 'minmax(0, 1fr)',
  alignItems: 'start',
  gap: '$4 $8',
  [medium]: { gridTemplateColumns: 'minmax(280px, 1fr) minmax(0, 1fr)' },
});

interface TimePickerProps {
  /** A hook that reads a month: with no argument the month of the first free time, and with null nothing. */
  useMonth(month?: string | null): Query<MonthOfTimes>;
  readonly start: number | undefined;
  /** A time whose day to open on, when none is chosen. */
  readonly near?: number | undefined;
  /** Looking at another day gives `undefined`, so that a time out of sight is never the one booked. */
  onPick(start: number | undefined): void;
}

/** A calendar that opens on the first free day, beside that day's times. */
export function TimePicker(props: TimePickerProps) {
  const { useMonth } = props;
  return (
    <Loaded query={useMonth()} heights={[44, 300]}>
      {(opening) => <OpenedPicker {...props} opening={opening} />}
    </Loaded>
  );
}

function OpenedPicker({
  useMonth,
  start,
  near,
  onPick,
  opening,
}: TimePickerProps & { opening: MonthOfTimes }) {
  const t = useText();
  const locale = localeOf(useLanguage());
  const { timeZone, firstDay, lastDay } = opening;
  const dayOf = (instant: number) => dayAndHour(instant, timeZone).day;

  // A day, or only a month.
  const [looking, setLooking] = useState(near ? dayOf(near) : undefined);
  const wanted = start ? dayOf(start) : looking;
  const focus = wanted && wanted.slice(0, 7) >= firstDay.slice(0, 7) ? wanted : opening.month;
  const month = focus.slice(0, 7);

  const other = useMonth(month === opening.month ? null : month);
  const query = month === opening.month ? { ...other, data: opening } : other;
  const startsByDay = useMemo(() => {
    const days = new Map<string, number[]>();
    for (const each of query.data?.starts ?? []) {
      const { day } = dayAndHour(each, timeZone);
      days.set(day, [...(days.get(day) ?? []), each]);
    }
    return days;
  }, [query.data, timeZone]);
  const day = focus === month ? [...startsByDay.keys()][0] : focus;

  function lookAt(dayOrMonth: string) {
    setLooking(dayOrMonth);
    if (dayOrMonth !== day) onPick(undefined);
  }

  return (
    <Layout>
      {opening.spacesDoses && <Hint css={{ gridColumn: '1 / -1' }}>{t('spacesDoses')}</Hint>}
      <Calendar
        {...{ month, firstDay, lastDay, locale }}
        openDays={new Set(startsByDay.keys())}
        selected={day}
        words={{ previousMonth: t('previousMonth'), nextMonth: t('nextMonth'), noTimes: t('noTimesLabel') }}
        onSelect={lookAt}
        onMonth={lookAt}
      />
      <Loaded query={query} heights={[44, 44, 44, 44]}>
        {({ starts, nextStart }) => (
          <DayTimes
            {...{ day, timeZone, start }}
            onPick={(picked) => {
              // The day stays in view even if the time is taken away again.
              setLooking(day);
              onPick(picked);
            }}
            starts={startsByDay.get(day ?? '') ?? []}
            nextStart={(day && starts.find((each) => dayOf(each) > day)) || nextStart}
            onJump={(next) => lookAt(dayOf(next))}
          />
        )}
      </Loaded>
    </Layout>
  );
}
