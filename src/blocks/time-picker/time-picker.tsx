import { useMemo, useState } from 'react';
import { medium, styled } from '../../../styles/stitches';
import type { MonthOfTimes } from '../../contract/availability';
import { localeOf } from '../../domain/format-money';
import { dayAndHour } from '../../domain/format-time';
import { useLanguage } from '../../runtime/text';
import type { Query } from '../../runtime/use-query';
import { Calendar, pageOf } from '../../ui/calendar';
import { Hint } from '../../ui/layout';
import { Loaded } from '../query/loaded';
import { DayTimes } from './day-times';
import { useText } from './text';

const Layout = styled('div', {
  display: 'grid',
  gridTemplateColumns: 'minmax(0, 1fr)',
  alignItems: 'start',
  gap: '$2 $8',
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
  /** The times are buttons, whose press is the screen's answer. */
  readonly movesOn?: boolean;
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

function OpenedPicker(props: TimePickerProps & { opening: MonthOfTimes }) {
  const { useMonth, start, near, movesOn, onPick, opening } = props;
  const t = useText();
  const locale = localeOf(useLanguage());
  const { timeZone, firstDay, lastDay } = opening;
  const dateAt = (instant: number) => dayAndHour(instant, timeZone).day;

  // A chosen day, or only a date on the page to show.
  const [looking, setLooking] = useState(near ? { date: dateAt(near), isChosen: true } : undefined);
  const asked = start ? { date: dateAt(start), isChosen: true } : looking;
  const firstFree = opening.starts[0] ?? opening.nextStart;
  const { date, isChosen } =
    asked && asked.date >= firstDay
      ? asked
      : { date: firstFree ? dateAt(firstFree) : firstDay, isChosen: false };
  const page = pageOf(date, firstDay, locale);

  // A page lies in two months at most. Those before the opening one have no times.
  const [from = opening.month, to = from] = new Set(
    page.filter((each) => each <= lastDay && each >= `${opening.month}-01`).map((each) => each.slice(0, 7)),
  );
  const readFirst = useMonth(from === opening.month ? null : from);
  const first = from === opening.month ? { ...readFirst, data: opening } : readFirst;
  const readLast = useMonth(to === from ? null : to);
  const last = to === from ? first : readLast;

  const startsByDay = useMemo(() => {
    const days = new Map<string, number[]>();
    for (const each of new Set([first.data, last.data].flatMap((month) => month?.starts ?? []))) {
      const { day } = dayAndHour(each, timeZone);
      days.set(day, [...(days.get(day) ?? []), each]);
    }
    return days;
  }, [first.data, last.data, timeZone]);

  const day = isChosen ? date : first.data && page.find((each) => startsByDay.has(each));
  const starts = startsByDay.get(day ?? '') ?? [];
  const after = day ?? page.at(-1) ?? date;
  const nextStart = [...startsByDay].find(([each]) => each > after)?.[1][0] ?? last.data?.nextStart ?? null;
  // A day's times do not wait for the other month.
  const awaited = starts.length > 0 ? [] : [first, last].filter(({ data }) => !data);

  function lookAt(next: string, chosen = true) {
    setLooking({ date: next, isChosen: chosen });
    if (next !== day) onPick(undefined);
  }

  return (
    <Layout>
      {opening.spacesDoses && <Hint css={{ gridColumn: '1 / -1' }}>{t('spacesDoses')}</Hint>}
      <Calendar
        {...{ page, firstDay, lastDay, locale }}
        openDays={new Set(startsByDay.keys())}
        selected={day}
        words={{ earlier: t('earlier'), later: t('later'), noTimes: t('noTimesLabel') }}
        onSelect={lookAt}
        onTurn={(next) => lookAt(next, false)}
      />
      <Loaded query={awaited[0] ?? { ...first, data: opening }} heights={[44, 44, 44, 44]}>
        {() => (
          <DayTimes
            {...{ day, timeZone, start, starts, nextStart, movesOn }}
            onPick={(picked) => {
              // The day stays in view even if the time is taken away again.
              setLooking({ date: dateAt(picked), isChosen: true });
              onPick(picked);
            }}
            onJump={(next) => lookAt(dateAt(next))}
          />
        )}
      </Loaded>
    </Layout>
  );
}
