import { useTimeFormat } from '../../runtime/use-time-format';

/** Shows a calendar date, which is the same day in every zone. */
export function useDay() {
  const time = useTimeFormat('UTC');
  return (date: string) => time(Date.parse(date), 'date');
}
