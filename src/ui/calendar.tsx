import { addDays, differenceInCalendarDays, endOfWeek, formatISO, startOfWeek } from 'date-fns';
import { type KeyboardEvent, useId, useLayoutEffect, useRef, useState } from 'react';
import { IconButton } from './button';
import { Box, Day, Grid } from './calendar-styles';
import { pickPart } from './choice';
import { leftIcon, rightIcon } from './icon';
import { Row } from './layout';

const WEEKS = 4;
const PAGE = WEEKS * 7;

// Calendar dates are `YYYY-MM-DD`. They become local noons only for date-fns to count with.
const noonOf = (date: string) => new Date(`${date}T12:00`);
const dateOf = (noon: Date) => formatISO(noon, { representation: 'date' });
const weekIn = (locale: string) => ({ weekStartsOn: locale.startsWith('fr') ? 1 : 0 }) as const;

/** The dates shown together with `date`. Pages start at the week of `firstDay`, and ignore the ends of months. */
export function pageOf(date: string, firstDay: string, locale: string): string[] {
  const origin = startOfWeek(noonOf(firstDay), weekIn(locale));
  const skipped = Math.floor(differenceInCalendarDays(noonOf(date), origin) / PAGE) * PAGE;
  return Array.from({ length: PAGE }, (_, offset) => dateOf(addDays(origin, skipped + offset)));
}

interface CalendarProps {
  /** From `pageOf`. */
  readonly page: readonly string[];
  readonly firstDay: string;
  readonly lastDay: string;
  readonly openDays: ReadonlySet<string>;
  readonly selected: string | undefined;
  readonly locale: string;
  readonly words: Record<'earlier' | 'later' | 'noTimes', string>;
  onSelect(date: string): void;
  /** Asks for the page that holds this date. */
  onTurn(date: string): void;
}

export function Calendar(props: CalendarProps) {
  const { page, firstDay, lastDay, openDays, selected, locale, words, onSelect, onTurn } = props;
  const titleId = useId();
  const [cursor, setCursor] = useState<string>();
  const [strip, setStrip] = useState({ hasEarlier: false, hasLater: false });
  const grid = useRef<HTMLDivElement>(null);
  const cursorButton = useRef<HTMLButtonElement>(null);
  const movedByKey = useRef(false);

  const inRange = page.filter((date) => date >= firstDay && date <= lastDay);
  const [from = firstDay, to = firstDay] = [inRange[0], inRange.at(-1)];
  const tabStop = [cursor, selected].find((date) => date && page.includes(date)) ?? from;
  const formatter = (options: Intl.DateTimeFormatOptions) =>
    new Intl.DateTimeFormat(locale, { ...options, timeZone: 'UTC' });
  const [full, weekday, month] = [
    formatter({ dateStyle: 'full' }),
    formatter({ weekday: 'short' }),
    formatter({ month: 'short' }),
  ];
  const isOneMonth = from.slice(0, 7) === to.slice(0, 7);
  const title = formatter({ month: isOneMonth ? 'long' : 'short', year: 'numeric' })
    .formatRange(Date.parse(from), Date.parse(to))
    .replace(/^./, (letter) => letter.toUpperCase());

  function measureStrip() {
    const { scrollLeft = 0, clientWidth = 0, scrollWidth = 0 } = grid.current ?? {};
    setStrip({ hasEarlier: scrollLeft > 1, hasLater: scrollLeft + clientWidth < scrollWidth - 1 });
  }

  // Not `scrollIntoView`, which would move the host's page too.
  useLayoutEffect(() => {
    const [box, button] = [grid.current, cursorButton.current];
    if (!box || !button || !tabStop) return;
    const left = button.offsetLeft - box.scrollLeft;
    if (left < 0 || left + button.offsetWidth > box.clientWidth) box.scrollLeft += left - button.offsetWidth;
  }, [tabStop]);

  useLayoutEffect(() => {
    const observer = new ResizeObserver(measureStrip);
    if (grid.current) observer.observe(grid.current);
    return () => observer.disconnect();
  }, [from]);

  useLayoutEffect(() => {
    if (!movedByKey.current || cursor !== tabStop) return;
    movedByKey.current = false;
    cursorButton.current?.focus();
  });

  function moveCursor(event: KeyboardEvent) {
    const noon = noonOf(tabStop);
    const target = {
      ArrowLeft: addDays(noon, -1),
      ArrowRight: addDays(noon, 1),
      ArrowUp: addDays(noon, -7),
      ArrowDown: addDays(noon, 7),
      Home: startOfWeek(noon, weekIn(locale)),
      End: endOfWeek(noon, weekIn(locale)),
      PageUp: addDays(noon, -PAGE),
      PageDown: addDays(noon, PAGE),
    }[event.key];
    if (!target) return;
    event.preventDefault();
    const date = [firstDay, dateOf(target), lastDay].sort()[1] ?? firstDay;
    movedByKey.current = true;
    setCursor(date);
    if (!page.includes(date)) onTurn(date);
  }

  /** A strip is scrolled to its end before the page turns. */
  function turnButton(icon: string, label: string, step: 1 | -1, scrolls: boolean) {
    const date = dateOf(addDays(noonOf(step > 0 ? to : from), step));
    const scroll = () => grid.current?.scrollBy({ left: step * grid.current.clientWidth * 0.9 });
    const turn = () => {
      setCursor(undefined);
      onTurn(date);
    };
    const spent = !scrolls && (date < firstDay || date > lastDay);
    return <IconButton icon={icon} label={label} spent={spent} onClick={scrolls ? scroll : turn} />;
  }

  function cell(date: string) {
    const time = Date.parse(date);
    const [isOpen, isOutside] = [openDays.has(date), !inRange.includes(date)];
    return (
      <Box key={date} role="gridcell" aria-selected={date === selected} data-outside={isOutside || undefined}>
        <Day
          ref={date === tabStop ? cursorButton : undefined}
          type="button"
          part={isOpen ? pickPart('day', date === selected) : undefined}
          open={isOpen}
          selected={date === selected}
          tabIndex={date === tabStop ? 0 : -1}
          aria-label={isOpen ? full.format(time) : `${full.format(time)}, ${words.noTimes}`}
          aria-disabled={isOutside || undefined}
          onClick={() => {
            if (isOutside) return;
            setCursor(date);
            onSelect(date);
          }}
        >
          <small data-weekday>{weekday.format(time)}</small>
          {Number(date.slice(8))}
          {date.endsWith('-01') && !isOneMonth && <small>{month.format(time)}</small>}
        </Day>
      </Box>
    );
  }

  const weeks = Array.from({ length: WEEKS }, (_, week) => page.slice(week * 7, week * 7 + 7)).filter(
    ([first = '']) => first <= lastDay,
  );

  return (
    <div>
      <Row spread>
        <h3 id={titleId} aria-live="polite">
          {title}
        </h3>
        <Row gap={0} css={{ marginRight: '-$2' }}>
          {turnButton(leftIcon, words.earlier, -1, strip.hasEarlier)}
          {turnButton(rightIcon, words.later, 1, strip.hasLater)}
        </Row>
      </Row>
      <Grid ref={grid} role="grid" aria-labelledby={titleId} onKeyDown={moveCursor} onScroll={measureStrip}>
        <Box role="row" data-weekdays>
          {page.slice(0, 7).map((date) => (
            <Box key={date} role="columnheader">
              {weekday.format(Date.parse(date))}
            </Box>
          ))}
        </Box>
        {weeks.map((dates) => (
          <Box key={dates[0]} role="row">
            {dates.map(cell)}
          </Box>
        ))}
      </Grid>
    </div>
  );
}
