import { useState } from 'react';

/** The value as it was when `key` last changed. A `key` on the component would replace its live region too. */
export function useHeld<Value>(key: string, value: Value): Value {
  const [held, hold] = useState({ key, value });
  if (held.key === key) return held.value;
  hold({ key, value });
  return value;
}
