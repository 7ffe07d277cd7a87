import { useEffect, useState } from 'react';

const TYPING_PAUSE = 300;

/** What was typed, as it stood at the last pause. */
export function useSettled(typed: string): string {
  const [settled, setSettled] = useState(typed);
  useEffect(() => {
    const timer = setTimeout(setSettled, TYPING_PAUSE, typed);
    return () => clearTimeout(timer);
  }, [typed]);
  return settled;
}
