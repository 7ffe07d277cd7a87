import * as v from 'valibot';
import { revision, type Settings, settings } from '../../../../contract/desk/settings';
import { readStored, writeStored } from '../../../../runtime/storage';

// What was typed outlasts a reload, a visit to another page and a sign-in that lapses.

export interface Edit {
  /** The revision from which it began. */
  base: number;
  settings: Settings;
}

const KEY = ':desk-drafts';
const read = () =>
  readStored('sessionStorage', KEY, v.record(v.string(), v.object({ base: revision, settings }))) ?? {};

export const storedEdit = (name: string): Edit | undefined => read()[name];

/** A secret that was typed is never stored, and has to be typed again. */
export function storeEdit(name: string, edit: Edit | undefined): void {
  const text = JSON.stringify({ ...read(), [name]: edit }, (key, value) =>
    key === 'secret' && typeof value === 'string' ? '' : value,
  );
  writeStored('sessionStorage', KEY, JSON.parse(text));
}

export const forgetEdits = () => writeStored('sessionStorage', KEY, null);
