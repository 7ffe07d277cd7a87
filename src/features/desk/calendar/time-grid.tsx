import {
  DndContext,
  type DragMoveEvent,
  MouseSensor,
  pointerWithin,
  TouchSensor,
  useSensor,
  useSensors,
} from '@dnd-kit/core';
import { type KeyboardEvent, useEffectEvent, useId, useLayoutEffect, useRef } from 'react';
import type { Calendar } from '../../../contract/desk/calendar';
import { VIRTUAL } from '../../../domain/catalog/virtual-care';
import { localeOf } from '../../../domain/format-money';
import { may } from '../../../domain/permissions';
import type { Interval } from '../../../domain/time';
import { HOUR } from '../../../domain/time';
import { useLanguage } from '../../../runtime/text';
import { Unseen } from '../../../ui/layout';
import { useClinicTime, useDesk } from '../context';
import { minutesOf } from '../hours/shifts';
import { ColumnHead, useColumnWords } from './column-head';
import { ColumnLane } from './column-lane';
import { type Column, type Item, isVisit, minuteOfDay, STEP, snapped, withinDay } from './columns';
import { Axis, Head, Outline, PIXELS_A_MINUTE, placed, Scroller } from './grid-styles';
import { isSlotIn, type Slot, slotIn } from './slot';
import { useCalendarText } from './text';
import { type Carried, useMove } from './use-move';
import { CallBlock, VisitBlock } from './visit-block';

const HOURS = Array.from({ length: 24 }, (_, hour) => hour);
const USUAL_OPENING = 8 * 60;

const nothing = () => undefined;
/** The library would speak English of ids. The grid says where a visit is itself. */
const silence = {
  announcements: { onDragStart: nothing, onDragOver: nothing, onDragEnd: nothing, onDragCancel: nothing },
  screenReaderInstructions: { draggable: '' },
};
const byMouse = { activationConstraint: { distance: 6 } };
// A finger that moves at once is scrolling.
const byTouch = { activationConstraint: { delay: 300, tolerance: 8 } };
const nearEdges = { threshold: { x: 0.04, y: 0.04 }, layoutShiftCompensation: false };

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
  const sensors = useSensors(useSensor(MouseSensor, byMouse), useSensor(TouchSensor, byTouch));
  const { carried, carry, drop, describe, startOf, question } = useMove();
  const mayChange = may(staff, 'bookings.change');
  const minuteOf = (day: Interval, start: number) =>
    minuteOfDay(Math.max(start, day.start), business.timeZone);
  const hourText = new Intl.DateTimeFormat(localeOf(language), { hour: 'numeric', timeZone: 'UTC' });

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
  });
  const range = calendar.days.map(({ date }) => date).join();
  useLayoutEffect(() => scrollToWork(range), [range]);

  /** Which room a visit needs follows from its services, so it stays in that room's column. */
  const accepts = (from: Column, to: Column | undefined): to is Column => !!to && to.room === from.room;

  function draggedTo({ active, over, delta }: DragMoveEvent): Carried | undefined {
    const from = columns.find(({ items }) => items.some(({ id }) => id === active.id));
    const item = from?.items.find(({ id }) => id === active.id);
    if (!from || !item || !isVisit(item.subject) || !over) return undefined;
    const pointed = columns.find(({ key }) => key === over.id);
    const to = accepts(from, pointed) ? pointed : from;
    const shift = delta.y / PIXELS_A_MINUTE;
    const minute = Math.abs(shift) < STEP / 2 ? item.minute : snapped(to, item.minute + shift, item.id);
    return { item, visit: item.subject, to, minute };
  }

  function follow(event: DragMoveEvent) {
    const next = draggedTo(event);
    if (next?.to.key !== carried?.to.key || next?.minute !== carried?.minute) carry(next);
  }

  function letGo(event: DragMoveEvent) {
    const wanted = draggedTo(event);
    if (wanted) void drop(wanted);
    else carry(undefined);
  }

  function steer(event: KeyboardEvent, picked: Carried) {
    const { key, shiftKey } = event;
    const step = shiftKey ? 5 : STEP;
    const beside = (by: number) => {
      const to = columns[columns.findIndex((column) => column.key === carried?.to.key) + by];
      return carried && accepts(picked.to, to) && carry({ ...carried, to });
    };
    const acts: Record<string, () => unknown> = carried
      ? {
          ArrowUp: () => carry({ ...carried, minute: withinDay(carried.minute - step) }),
          ArrowDown: () => carry({ ...carried, minute: withinDay(carried.minute + step) }),
          ArrowLeft: () => beside(-1),
          ArrowRight: () => beside(1),
          Enter: () => drop(carried),
          ' ': () => drop(carried),
          Escape: () => carry(undefined),
        }
      : { ' ': () => carry(picked) };
    if (!acts[key]) return;
    event.preventDefault();
    event.stopPropagation();
    if (!carried?.isDropped) acts[key]();
    requestAnimationFrame(() =>
      scroller.current
        ?.querySelector('[data-ghost]')
        ?.scrollIntoView({ block: 'nearest', inline: 'nearest' }),
    );
  }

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
      <section key={key} aria-label={columnWords(column).title}>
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
    <DndContext
      sensors={sensors}
      collisionDetection={pointerWithin}
      autoScroll={nearEdges}
      accessibility={silence}
      onDragMove={follow}
      onDragOver={follow}
      onDragEnd={letGo}
      onDragCancel={() => carry(undefined)}
    >
      <Scroller ref={scroller} role="group" aria-label={words('grid')} tabIndex={0}>
        <div>
          <Axis aria-hidden="true">
            <Head />
            {HOURS.map((hour) => (
              <p key={hour}>{hourText.format(hour * HOUR)}</p>
            ))}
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
