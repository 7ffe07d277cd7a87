// A sign-out is announced as an instant in localStorage. The site's other tabs hear of it at once, and one that
// was away finds it on its return. An isolated element passes it between its host's storage and its frame's.

const keyOf = (api: string) => `wellness::signed-out:${api}`;

/** For a browser that refuses storage. */
const heard = new Map<string, number>();

export function lastSignOut(api: string): number {
  let stored = 0;
  try {
    stored = Number(localStorage.getItem(keyOf(api))) || 0;
  } catch {}
  return Math.max(stored, heard.get(api) ?? 0);
}

/** The clock, unless it has been put back since the last sign-out. */
export const sinceSignOut = (api: string) => Math.max(Date.now(), lastSignOut(api));

export function announceSignOut(api: string, at = sinceSignOut(api) + 1): void {
  if (at <= lastSignOut(api)) return;
  const [key, newValue] = [keyOf(api), String(at)];
  heard.set(api, at);
  try {
    localStorage.setItem(key, newValue);
  } catch {}
  // The browser tells every page but the one that wrote.
  dispatchEvent(new StorageEvent('storage', { key, newValue }));
}

/** Calls back with the last sign-out now, and whenever there may have been another. */
export function followSignOuts(api: string, hear: (at: number) => void, signal?: AbortSignal): void {
  const options = signal && { signal };
  addEventListener('storage', ({ key, newValue }) => key === keyOf(api) && hear(Number(newValue)), options);
  addEventListener('pageshow', () => hear(lastSignOut(api)), options);
  hear(lastSignOut(api));
}
