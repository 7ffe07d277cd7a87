import type { FlaggedEvent } from '../../contract/desk/flagged-event';
import { useClinicTime } from './context';
import { useText } from './text';

/** The day, or the first and last days, of an event in an outside calendar. */
export function useDaysText() {
  const t = useText();
  const time = useClinicTime();
  return (span: FlaggedEvent['span']) => {
    if (!span) return t('calendars.noDate');
    const days = [span.start, Math.max(span.start, span.end - 1)].map((at) => time(at, 'date'));
    return [...new Set(days)].join(' – ');
  };
}
