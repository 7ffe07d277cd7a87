import { DndContext } from '@dnd-kit/core';
import { useEffectEvent, useId, useLayoutEffect, useRef } from 'react';
import type { Calendar } from '../../../contract/desk/calendar';
import { VIRTUAL } from '../../../domain/catalog/virtual-care';
import { localeOf } from '../../../domain/format-money';
import { may } from '../../../domain/permissions';
import { minuteOfDay } from '../../../domain/series';
import type { Interval } from '../../../domain/time';
import { HOUR } from '../../../domain/time';
import { useLanguage } from '../../../runtime/text';
import { Unseen } from '../../../ui/layout';
import { useClinicTime, useDesk } from '../context';
import { minutesOf } from '../hours/shifts';
import { ColumnHead, useColumnWords } from './column-head';
import { ColumnLane } from './column-lane';
import { type Column, type Item, isVisit, STEP, withinDay } from './columns';
import { Axis, AxisTime, Head, Outline, PIXELS_A_MINUTE, placed, Scroller, widthFor } from './grid-styles';
import { isSlotIn, type Slot, slotIn } from './slot';
import { useCalendarText } from './text';
import { useCarrying } from './use-carrying';
import { useMove } from './use-move';
import { CallBlock, VisitBlock } from './visit-block';

const HOURS = Array.from({ length: 24 }, (_, hour) => hour);
const USUAL_OPENING = 8 * 60;

interface TimeGridProps {
  readonly calendar: Calendar;
  readonly columns: Column[];
  readonly openId: string | undefined;
  readonly slot: Slot | undefined;
  onOpen(id: string): void;
  onBook(slot: Slot): void;
  onDay(date: string): void;
}

/** Columns of time, in which a press books and a drag moves. */
export function TimeGrid({ calendar, columns, openId, slot, onOpen, onBook, onDay }: TimeGridProps) {
  const words = useCalendarText();
  const language = useLanguage();
  const time = useClinicTime();
  const { staff, business } = useDesk();
  const columnWords = useColumnWords(calendar);
  const helpId = useId();
  const scroller = useRef<HTMLDivElement>(null);
  const mover = useMove(columns);
  const { carried, carry, describe, startOf, question } = mover;
  const { dragging, steer } = useCarrying(columns, mover, onOpen);
  const mayChange = may(staff, 'bookings.change');
  const minuteOf = (day: Interval, start: number) =>
    minuteOfDay(Math.max(start, day.start), business.timeZone);
  const hourText = new Intl.DateTimeFormat(localeOf(language), { hour: 'numeric', timeZone: 'UTC' });
  const hasToday = calendar.days.some(({ date }) => date === calendar.today);
  const nowMinute = hasToday ? minuteOfDay(calendar.now, business.timeZone) : undefined;
  /** Half an hour's name would show from under a time on the axis. */
  const isCovered = (hour: number) =>
    [nowMinute, carried?.minute].some(
      (minute) => minute !== undefined && Math.abs(minute - hour * 60 - 7) < 11,
    );

  // It opens on the first of the day's work, unless that would leave the present out of sight.
  const scrollToWork = useEffectEvent((_range: string) => {
    const box = scroller.current;
    if (!box) return;
    const starts = columns.flatMap(({ day, openings, items }) =>
      [...openings, ...items].map(({ start }) => minuteOf(day, start)),
    );
    const first = starts.length > 0 ? Math.min(...starts) : USUAL_OPENING;
    const today = columns.find(
      ({ day, openings }) => day.date === calendar.today && openings.some(({ end }) => end > calendar.now),
    );
    const present = today ? minuteOf(today.day, calendar.now) : 0;
    box.scrollTop = Math.max(first * PIXELS_A_MINUTE, (present + 150) * PIXELS_A_MINUTE - box.clientHeight);
    // A busy week is wider than the window.
    if (calendar.days.length > 1)
      box.querySelector('[data-today] h3')?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  });
  const range = calendar.days.map(({ date }) => date).join();
  useLayoutEffect(() => scrollToWork(range), [range]);

  // The panel may have narrowed the grid past what it is about.
  const subject = openId ?? slot?.providerId;
  useLayoutEffect(() => {
    if (subject)
      scroller.current
        ?.querySelector('[aria-current], [data-chosen]')
        ?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  }, [subject]);

  function blockFor(column: Column, item: Item) {
    const { subject } = item;
    if (!isVisit(subject))
      return (
        <CallBlock
          key={item.id}
          item={item}
          name={subject.name}
          isInTheWay={calendar.inTheWay.includes(subject.id)}
        />
      );
    const isMovable = mayChange && subject.status === 'upcoming' && item.start >= column.day.start;
    return (
      <VisitBlock
        key={item.id}
        calendar={calendar}
        item={item}
        visit={subject}
        isOpen={subject.id === openId}
        isCarried={item.id === carried?.item.id}
        helpId={isMovable ? helpId : undefined}
        namesProvider={!column.provider}
        onOpen={() => onOpen(subject.id)}
        onKeyDown={(event) =>
          isMovable && steer(event, { item, visit: subject, to: column, minute: item.minute })
        }
        onBlur={() => carry((held) => (held?.isDropped ? held : undefined))}
      />
    );
  }

  function columnFor(column: Column) {
    const { key, day, openings, items } = column;
    const isBookable =
      mayChange &&
      day.date >= calendar.today &&
      column.provider?.placeIds.some((id) => id !== VIRTUAL) !== false;
    const book = isBookable
      ? (minute: number) => onBook(slotIn(column, minute, business.timeZone))
      : undefined;
    const soonest = Math.max(calendar.now, Math.min(day.end - 1, ...openings.map(({ start }) => start)));
    return (
      <section
        key={key}
        data-today={day.date === calendar.today || undefined}
        aria-label={columnWords(column).title}
        style={widthFor(items)}
      >
        <ColumnHead
          {...{ calendar, column, onDay }}
          onBook={book && (() => book(withinDay(Math.ceil(minuteOf(day, soonest) / STEP) * STEP)))}
        />
        <ColumnLane
          column={column}
          now={calendar.now}
          chosen={slot && isSlotIn(column, slot) ? minutesOf(slot.time) || undefined : undefined}
          onBook={carried ? undefined : book}
        >
          {items.map((item) => blockFor(column, item))}
          {carried?.to.key === key && (
            <Outline
              isLifted
              data-ghost
              aria-hidden="true"
              style={placed({ ...carried.item, minute: carried.minute })}
            >
              {time(startOf(carried), 'time')}
              <br />
              {describe(carried).name}
            </Outline>
          )}
        </ColumnLane>
      </section>
    );
  }

  return (
    <DndContext {...dragging}>
      <Scroller ref={scroller} role="group" aria-label={words('grid')} tabIndex={0}>
        <div>
          <Axis aria-hidden="true">
            <Head />
            {HOURS.map((hour) => (
              <p key={hour}>{!isCovered(hour) && hourText.format(hour * HOUR)}</p>
            ))}
            {nowMinute !== undefined && (
              <AxisTime style={{ top: nowMinute * PIXELS_A_MINUTE }}>{time(calendar.now, 'time')}</AxisTime>
            )}
            {carried && (
              <AxisTime isTarget style={{ top: carried.minute * PIXELS_A_MINUTE }}>
                {time(startOf(carried), 'time')}
              </AxisTime>
            )}
          </Axis>
          {columns.map(columnFor)}
        </div>
      </Scroller>
      <span id={helpId} hidden>
        {words('move.help')}
      </span>
      <Unseen aria-live="assertive">{carried && words('move.at', describe(carried))}</Unseen>
      {question}
    </DndContext>
  );
}
