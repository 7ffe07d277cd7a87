import { useDroppable } from '@dnd-kit/core';
import { type MouseEvent, type ReactNode, useState } from 'react';
import type { Interval } from '../../../domain/time';
import { joined, MINUTE } from '../../../domain/time';
import { useTimeFormat } from '../../../runtime/use-time-format';
import { useDesk } from '../context';
import { useText } from '../text';
import { type Column, extentOn, overlaps, STEP, withinDay } from './columns';
import { Away, Lane, Now, Opening, Outline, PIXELS_A_MINUTE, placed, Rules } from './grid-styles';
import { useCalendarText } from './text';

interface ColumnLaneProps {
  readonly column: Column;
  readonly now: number;
  /** The time that is being booked. */
  readonly chosen: number | undefined;
  readonly onBook: ((minute: number) => void) | undefined;
  readonly children: ReactNode;
}

/** One column's hours, absences and free times, beneath its visits. */
export function ColumnLane({ column, now, chosen, onBook, children }: ColumnLaneProps) {
  const t = useText();
  const words = useCalendarText();
  const clock = useTimeFormat('UTC');
  const { timeZone } = useDesk().business;
  const { setNodeRef } = useDroppable({ id: column.key });
  const [pointed, point] = useState<number>();
  const { day, openings, blocks, items } = column;
  const place = (span: Interval) => placed(extentOn(day, span, timeZone));
  const labels = {
    timeOff: t('hours.timeOff'),
    busy: t('day.busy'),
    held: words('held'),
    elsewhere: words('elsewhere'),
  };

  /** The quarter of an hour under the pointer, from where any visit in it ends. */
  function minuteAt({ target, currentTarget, clientY }: MouseEvent) {
    if (!onBook || target !== currentTarget) return undefined;
    const minute = (clientY - currentTarget.getBoundingClientRect().top) / PIXELS_A_MINUTE;
    const ends = items.map((item) => item.minute + item.minutes).filter((end) => end <= minute);
    return withinDay(Math.max(Math.floor(minute / STEP) * STEP, ...ends));
  }

  function book(event: MouseEvent) {
    const minute = minuteAt(event);
    // The panel that a first click opens shifts the columns under a second.
    if (minute !== undefined && event.detail < 2) onBook?.(minute);
  }

  return (
    <Lane
      ref={setNodeRef}
      data-lane
      isBookable={!!onBook}
      onClick={book}
      onMouseMove={(event) => point(minuteAt(event))}
      onMouseLeave={() => point(undefined)}
    >
      {joined(openings).map((opening) => (
        <Opening key={opening.start} style={place(opening)} />
      ))}
      <Rules />
      {blocks.map((block) => (
        <Away key={`${block.kind} ${block.start} ${block.end}`} style={place(block)}>
          <span>{block.note || labels[block.kind]}</span>
        </Away>
      ))}
      {overlaps(day, { start: now, end: now + 1 }) && (
        <Now style={{ top: place({ start: now, end: now }).top }} />
      )}
      {children}
      {[...new Set([chosen, onBook && pointed])].map(
        (minute) =>
          minute !== undefined && (
            <Outline
              key={minute}
              data-chosen={minute === chosen || undefined}
              aria-hidden="true"
              style={placed({ minute, minutes: STEP })}
            >
              + {clock(minute * MINUTE, 'time')}
            </Outline>
          ),
      )}
    </Lane>
  );
}
