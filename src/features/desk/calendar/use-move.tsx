import { useEffect, useEffectEvent, useState } from 'react';
import { failureCode } from '../../../client/api-error';
import { getDeskBooking, moveBooking } from '../../../contract/desk/bookings';
import type { CalendarVisit } from '../../../contract/desk/calendar';
import { getCalendar, listInTheWay } from '../../../contract/desk/calendar';
import { getDeskSeries } from '../../../contract/desk/series';
import { wallClock } from '../../../domain/availability/wall-clock';
import { dayOf } from '../../../domain/time';
import { useErrorText } from '../../../runtime/error-text';
import { outdating } from '../../../runtime/use-query';
import { useSend } from '../../../runtime/use-send';
import { ActFrame } from '../act-frame';
import { useClinicTime, useDesk } from '../context';
import { type Column, type Item, isVisit } from './columns';
import { useTell } from './news';
import { useCalendarText } from './text';

/** A visit that has been picked up, and where it would land. */
export interface Carried {
  item: Item;
  visit: CalendarVisit;
  to: Column;
  minute: number;
  /** It has been let go, and waits for an answer. */
  isDropped?: boolean;
}

const moving = outdating({ shown: [getCalendar, getDeskBooking, getDeskSeries, listInTheWay] });

export const blockOf = (visitId: string) => document.querySelector<HTMLElement>(`[data-visit="${visitId}"]`);

/** Slides a visit home from where it was dropped. */
function springBack(visitId: string) {
  const block = blockOf(visitId)?.parentElement;
  const from = document.querySelector('[data-ghost]')?.getBoundingClientRect();
  if (!block || !from || matchMedia('(prefers-reduced-motion: reduce)').matches) return;
  const { left, top } = block.getBoundingClientRect();
  block.animate(
    { translate: [`${from.left - left}px ${from.top - top}px`, '0 0'] },
    { duration: 190, easing: 'ease-out' },
  );
}

const isStillThere = ({ item, visit }: Carried, columns: Column[]) =>
  columns
    .flatMap(({ items }) => items)
    .some(
      ({ id, subject }) =>
        id === item.id &&
        isVisit(subject) &&
        subject.status === visit.status &&
        subject.provider.id === visit.provider.id,
    );

/** Carries a visit about, and moves it where it is dropped. */
export function useMove(columns: Column[]) {
  const words = useCalendarText();
  const errorText = useErrorText();
  const time = useClinicTime();
  const send = useSend();
  const tell = useTell();
  const clock = wallClock(useDesk().business.timeZone);
  const [carried, carry] = useState<Carried>();
  const [isAsking, setAsking] = useState(false);

  // Its block has gone, and with it the keys that would have put it down.
  const isOvertaken = !!carried && !carried.isDropped && !isStillThere(carried, columns);
  const giveUp = useEffectEvent(() => {
    carry(undefined);
    tell({ isFailure: true, text: words('move.overtaken') });
    if (carried) blockOf(carried.visit.id)?.focus();
  });
  useEffect(() => {
    if (isOvertaken) giveUp();
  }, [isOvertaken]);

  // In a room's column, an item may be a later part of its visit.
  const startOf = ({ item, visit, to, minute }: Carried) =>
    clock.instantAt(dayOf(to.day.date), minute) - (item.start - visit.start);

  function describe(wanted: Carried) {
    const start = startOf(wanted);
    return {
      name: wanted.visit.patients.join(', '),
      time: `${time(start, 'shortDay')}, ${time(start, 'time')}`,
      provider: (wanted.to.provider ?? wanted.visit.provider).name,
    };
  }

  function putBack(visit: CalendarVisit) {
    springBack(visit.id);
    setAsking(false);
    carry(undefined);
  }

  function tellWhy(error: unknown) {
    const code = failureCode(error);
    const reason = code === 'time.taken' ? words('move.taken') : errorText(code);
    tell({ isFailure: true, text: words('move.refused', { reason }) });
  }

  function undo({ id: bookingId, start, provider }: CalendarVisit) {
    const back = send(moveBooking, {
      bookingId,
      start,
      providerId: provider.id,
      leeway: 'anyTime',
      canUndo: true,
    });
    moving(back).then(() => tell({ text: words('move.undone') }), tellWhy);
  }

  async function drop(wanted: Carried, leeway: 'workingHours' | 'anyTime' = 'workingHours') {
    const { visit, to } = wanted;
    const [start, providerId] = [startOf(wanted), (to.provider ?? visit.provider).id];
    if (start === visit.start && providerId === visit.provider.id) return carry(undefined);
    setAsking(false);
    carry({ ...wanted, isDropped: true });
    try {
      const moved = await moving(
        send(moveBooking, { bookingId: visit.id, start, providerId, leeway, canUndo: true }),
      );
      carry(undefined);
      tell({
        text: words(moved.client.email ? 'move.done' : 'move.doneUntold', describe(wanted)),
        undo: () => undo(visit),
      });
      // In another column it is another element, and the focus went with the old one.
      requestAnimationFrame(() => document.activeElement === document.body && blockOf(visit.id)?.focus());
    } catch (error) {
      if (failureCode(error) === 'desk.outsideHours') return setAsking(true);
      putBack(visit);
      tellWhy(error);
    }
  }

  const question = isAsking && carried && (
    <ActFrame
      title={words('outside.title')}
      action={words('outside.move')}
      onClose={() => putBack(carried.visit)}
      onSubmit={() => drop(carried, 'anyTime')}
    >
      <p>{words('outside.text', describe(carried))}</p>
    </ActFrame>
  );

  return { carried, carry, drop, describe, startOf, question };
}
