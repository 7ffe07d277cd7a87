import * as v from 'valibot';

type Area = 'localStorage' | 'sessionStorage';

export const KEY_PREFIX = 'wellness:';

// Browsers can refuse storage outright or be out of room. The widget then works from memory.

/** What is stored under one of our keys, unless it is missing, unreadable or not of this shape. */
export function readStored<Schema extends v.GenericSchema>(area: Area, key: string, schema: Schema) {
  try {
    const stored = window[area].getItem(KEY_PREFIX + key);
    return stored ? v.parse(schema, JSON.parse(stored)) : undefined;
  } catch {
    return undefined;
  }
}

/** Stores a value, or with `null` removes it. */
export function writeStored(area: Area, key: string, value: unknown): void {
  try {
    if (value === null) window[area].removeItem(KEY_PREFIX + key);
    else window[area].setItem(KEY_PREFIX + key, JSON.stringify(value));
  } catch {}
}

/** Our keys in localStorage, without their prefix. */
export function storedKeys(): string[] {
  try {
    return Object.keys(localStorage)
      .filter((key) => key.startsWith(KEY_PREFIX))
      .map((key) => key.slice(KEY_PREFIX.length));
  } catch {
    return [];
  }
}
