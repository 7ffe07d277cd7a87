import { useState } from 'react';
import type { Calendar } from '../../../contract/desk/calendar';
import { maySetHoursOf } from '../../../domain/permissions';
import { Avatar } from '../../../ui/avatar';
import { Stack } from '../../../ui/layout';
import { useClinicTime, useDesk } from '../context';
import { TimeOffDialog } from '../hours/time-off-dialog';
import { usePlaceName } from '../hours/use-place-name';
import { useText } from '../text';
import type { Column } from './columns';
import { isVisit } from './columns';
import { Head, KeyboardWay } from './grid-styles';
import { useCalendarText } from './text';

interface ColumnHeadProps {
  readonly calendar: Calendar;
  readonly column: Column;
  onDay(date: string): void;
  readonly onBook: (() => void) | undefined;
}

/** What a column is of, and a few words more. */
export function useColumnWords({ days, places }: Calendar) {
  const t = useText();
  const time = useClinicTime();
  const placeName = usePlaceName();
  return ({ day, provider, room, openings, items }: Column) => {
    if (days.length > 1) {
      const count = items.filter(({ subject }) => isVisit(subject)).length;
      return { title: time(day.start, 'shortDay'), detail: t('day.visits', { count }) };
    }
    const placeIds = room ? [room.placeId] : [...new Set(openings.map(({ placeId }) => placeId))];
    const names = places.filter(({ id }) => placeIds.includes(id)).map(({ id, name }) => placeName(id, name));
    return {
      title: room ? `${room.name}${room.count > 1 ? ` × ${room.count}` : ''}` : (provider?.name ?? ''),
      detail: names.join(', ') || t('hours.closed'),
    };
  };
}

/** A day's heading opens that day, and a provider's gives them time off. */
export function ColumnHead({ calendar, column, onDay, onBook }: ColumnHeadProps) {
  const t = useText();
  const words = useCalendarText();
  const { staff } = useDesk();
  const [isAdding, setAdding] = useState(false);
  const { title, detail } = useColumnWords(calendar)(column);
  const { day, provider } = column;
  const isWeek = calendar.days.length > 1;
  const takesTimeOff =
    provider && provider.placeIds.length > 0 && day.end > calendar.now && maySetHoursOf(staff, provider.id);
  const content = (
    <>
      {provider && !isWeek && (
        <Avatar name={provider.name} picture={provider.portrait ?? undefined} size={26} />
      )}
      <Stack as="span" gap={0}>
        <b>{title}</b>
        <small>{detail}</small>
      </Stack>
    </>
  );

  return (
    <Head isToday={isWeek && day.date === calendar.today}>
      <h3>
        {isWeek || takesTimeOff ? (
          <button
            type="button"
            title={isWeek ? undefined : [title, detail, t('hours.addTimeOff')].join('\n')}
            onClick={() => (isWeek ? onDay(day.date) : setAdding(true))}
          >
            {content}
          </button>
        ) : (
          <span title={`${title}\n${detail}`}>{content}</span>
        )}
      </h3>
      {onBook && (
        <KeyboardWay type="button" aria-label={`${words('book.here')} (${title})`} onClick={onBook}>
          {words('book.here')}
        </KeyboardWay>
      )}
      {isAdding && provider && (
        <TimeOffDialog
          providerId={provider.id}
          name={provider.name}
          days={day}
          onClose={() => setAdding(false)}
        />
      )}
    </Head>
  );
}
