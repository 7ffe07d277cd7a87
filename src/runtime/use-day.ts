import type { TimeStyle } from '../domain/format-time';
import { useTimeFormat } from './use-time-format';

/** Shows a calendar date, which is the same day in every zone. */
export function useDay() {
  const time = useTimeFormat('UTC');
  return (date: string, style: TimeStyle = 'date') => time(Date.parse(date), style);
}
