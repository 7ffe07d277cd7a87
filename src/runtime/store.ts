import * as v from 'valibot';
import { createStore, type StoreApi } from 'zustand';
import { type PersistStorage, persist } from 'zustand/middleware';
import { languages } from '../domain/language';
import { type Draft, draft, type Entries, entries } from './draft';
import { readStored, storedKeys, writeStored } from './storage';

const VERSION = 1;
const DRAFT_LIFETIME = 24 * 60 * 60 * 1000;

const id = v.optional(v.string());

/** The allow-list: whatever it does not name never reaches localStorage, which outlives the client's visit. */
const lasting = v.object({
  language: v.optional(v.picklist(languages)),
  /** The `lang` attribute that the client chose their language in place of. */
  languageOver: id,
  affiliateId: id,
  promoCode: id,
  /** An affiliate's link brought the promo code, and the client has yet to be told. */
  offerUnseen: v.optional(v.boolean()),
  draft,
  changedAt: v.number(),
});

const saved = v.object({ version: v.literal(VERSION), state: lasting });

export interface WidgetState extends v.InferOutput<typeof lasting> {
  entries: Entries;
  /** It may tell of the client's health, and so is in no storage. */
  note?: string | undefined;
}

export type WidgetStore = StoreApi<WidgetState>;

export const blankState = () => ({
  draft: { lines: [] },
  entries: {},
  note: undefined,
  changedAt: Date.now(),
});

const storage: PersistStorage<WidgetState> = {
  getItem(code) {
    const state = readStored('localStorage', code, saved)?.state;
    if (!state) return null;
    const hasLapsed = Date.now() - state.changedAt > DRAFT_LIFETIME;
    const rest = hasLapsed ? blankState() : { entries: readStored('sessionStorage', code, entries) ?? {} };
    return { version: VERSION, state: { ...state, ...rest } };
  },
  setItem(code, { state }) {
    if (!code) return;
    const hasEntries = Object.values(state.entries).some((value) => value !== undefined);
    writeStored('localStorage', code, { version: VERSION, state: v.parse(lasting, state) });
    writeStored('sessionStorage', code, hasEntries ? state.entries : null);
  },
  removeItem(code) {
    writeStored('localStorage', code, null);
    writeStored('sessionStorage', code, null);
  },
};

const stores = new Map<string, WidgetStore>();

/** The store that all elements with this code share. */
export function storeFor(code: string): WidgetStore {
  const store =
    stores.get(code) ??
    createStore(persist<WidgetState>(blankState, { name: code, version: VERSION, storage }));
  stores.set(code, store);
  return store;
}

export function changeDraft(store: WidgetStore, change: Partial<Draft>): void {
  store.setState((state) => ({ draft: { ...state.draft, ...change }, changedAt: Date.now() }));
}

export function changeEntries(store: WidgetStore, change: Entries): void {
  store.setState((state) => ({ entries: { ...state.entries, ...change }, changedAt: Date.now() }));
}

export function clearDraft(store: WidgetStore): void {
  store.setState(blankState());
}

/** Leaves nothing of a client behind but their language, under any code. */
export function forgetClient(): void {
  // Keys that start with a colon are not codes.
  const codes = [...stores.keys(), ...storedKeys().filter((key) => !key.startsWith(':'))];
  for (const code of codes) {
    storeFor(code).setState({ ...blankState(), affiliateId: undefined, promoCode: undefined });
  }
}
