import { formatTime, type TimeStyle } from '../domain/format-time';
import { useLanguage } from './text';

/** Shows instants in one zone, by default the viewer's. */
export function useTimeFormat(timeZone?: string) {
  const language = useLanguage();
  return (instant: number, style: TimeStyle) => formatTime(instant, timeZone, language, style);
}
