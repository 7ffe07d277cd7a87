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

const owned = v.object({ api: id });
const saved = v.object({ version: v.literal(VERSION), api: id, state: lasting });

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

/**
 * Two servers may use one code. A record names its server, and the first to save keeps the plain key. What 0.1.0
 * saved names none. `elements/early.ts` finds a draft in the same way.
 */
function storageAt(api: string): PersistStorage<WidgetState> {
  const keyOf = (code: string) =>
    (readStored('localStorage', code, owned)?.api ?? api) === api ? code : `${code} ${api}`;
  return {
    getItem(code) {
      const key = keyOf(code);
      const state = readStored('localStorage', key, saved)?.state;
      if (!state) return null;
      const hasLapsed = Date.now() - state.changedAt > DRAFT_LIFETIME;
      const isOurs = readStored('sessionStorage', key, owned)?.api === api;
      const typed = (isOurs && readStored('sessionStorage', key, entries)) || {};
      return { version: VERSION, state: { ...state, ...(hasLapsed ? blankState() : { entries: typed }) } };
    },
    setItem: (code, { state }) => code && save(keyOf(code), api, state),
    // Only `clearStorage` would call it, which a `WidgetStore` does not have.
    removeItem() {},
  };
}

function save(key: string, api: string | undefined, state: WidgetState): void {
  const hasEntries = Object.values(state.entries).some((value) => value !== undefined);
  writeStored('localStorage', key, { version: VERSION, api, state: v.parse(lasting, state) });
  writeStored('sessionStorage', key, hasEntries ? { ...state.entries, api } : null);
}

const stores = new Map<string, WidgetStore>();

/** The store that all elements with this server and code share. */
export function storeFor(api: string, code: string): WidgetStore {
  const name = `${code} ${api}`;
  const store =
    stores.get(name) ??
    createStore(persist<WidgetState>(blankState, { name: code, version: VERSION, storage: storageAt(api) }));
  stores.set(name, store);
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

/**
 * Leaves nothing of a client behind but their language, under any code of this server, since one sign-in covers them
 * all. Another server has its own. What 0.1.0 saved may be either's, and so goes.
 */
export function forgetClient(api: string): void {
  const blank = { ...blankState(), affiliateId: undefined, promoCode: undefined };
  for (const [name, store] of stores) if (name.endsWith(` ${api}`)) store.setState(blank);
  for (const key of storedKeys()) {
    const found = readStored('localStorage', key, saved);
    if (found && (found.api ?? api) === api) save(key, found.api, { ...found.state, ...blank });
  }
}
