import { dateAt } from '../../../domain/availability/wall-clock';
import { MINUTE } from '../../../domain/time';
import { visitMinutes } from '../../../domain/visit';
import type { BookedVisit } from '../../db/tables';

/** The times as the client sees them: they are done before the last buffer. */
export function timesOf({ lines, timeZone }: Pick<BookedVisit, 'lines' | 'timeZone'>, startsAt: number) {
  const minutes = visitMinutes(lines) - (lines.at(-1)?.buffer ?? 0);
  return {
    startsAt,
    endsAt: startsAt + minutes * MINUTE,
    localDate: dateAt(startsAt, timeZone),
  };
}
