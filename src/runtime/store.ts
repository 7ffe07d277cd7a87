import * as v from 'valibot';
import { createStore, type StoreApi } from 'zustand';
import type { TypedAddress } from '../contract/inputs';
import { languages } from '../domain/language';
import { MAX_PARTY_SIZE, visitKinds } from '../domain/visit';
import { readStored, storedKeys, writeStored } from './storage';

const VERSION = 1;
const DRAFT_LIFETIME = 24 * 60 * 60 * 1000;

const id = v.optional(v.string());
const between = (least: number, most: number) =>
  v.custom<number>((value) => Number.isInteger(value) && Number(value) >= least && Number(value) <= most);

const draft = v.object({
  kind: v.optional(v.picklist(visitKinds)),
  facilityId: id,
  lines: v.array(v.object({ id: v.string(), quantity: between(1, MAX_PARTY_SIZE) })),
  /** Null means any provider. */
  providerId: v.optional(v.nullable(v.string())),
  /** There was only one provider to choose from. */
  soleProvider: v.optional(v.boolean()),
  start: v.optional(between(0, 1e14)),
  /** The client has asked to choose who it is for. A reload forgets who, and so must ask again. */
  forOthers: v.optional(v.boolean()),
  /** Stays until the server answers, so that trying again, even after a reload, cannot book twice. */
  idempotencyKey: id,
  /** The booking that this draft became, while its payment is unsettled. */
  bookingId: id,
});

/** The allow-list: whatever it does not name never reaches storage, which the host's scripts can read. */
const persisted = v.object({
  language: v.optional(v.picklist(languages)),
  affiliateId: id,
  promoCode: id,
  /** An affiliate's link brought the promo code, and the client has yet to be told. */
  offerUnseen: v.optional(v.boolean()),
  draft,
  changedAt: v.number(),
});

const saved = v.object({ version: v.literal(VERSION), state: persisted });

export type Draft = v.InferOutput<typeof draft>;

/** The rest of a booking in the making, which is personal and so lives in memory alone. */
export interface Entries {
  address?: TypedAddress;
  travelFee?: number;
  note?: string;
  /** People's ids by service id, one for each of its quantity. */
  attendees?: Record<string, string[]>;
  /** The choice of people and services that was found to need no form before checkout. */
  formsClearFor?: string;
  codes?: string[];
  skipMembership?: boolean;
  credits?: number;
  /** A percentage follows the price when the services change. */
  tip?: { percent: number } | { amount: number };
  /** `card:{id}`, `hosted:{id}`, `newCard` or `atVisit`. */
  payment?: string;
  acceptsRequirements?: boolean;
  /** The time that the client had chosen, if somebody else took it first. */
  takenStart?: number;
  /** Why that was refused. */
  takenCode?: string;
  /** The draft's booking was made by an earlier try, whose reply was lost. */
  bookedEarlier?: boolean;
}

export interface WidgetState extends v.InferOutput<typeof persisted> {
  entries: Entries;
}

export type WidgetStore = StoreApi<WidgetState>;

const stores = new Map<string, WidgetStore>();
const blank = () => ({ draft: { lines: [] }, entries: {}, changedAt: Date.now() });

/** The store that all elements with this code share. */
export function storeFor(code: string): WidgetStore {
  let store = stores.get(code);
  if (!store) {
    const state = readStored('localStorage', code, saved)?.state;
    const lapsed = !state || Date.now() - state.changedAt > DRAFT_LIFETIME;
    store = createStore<WidgetState>(() => (lapsed ? { ...state, ...blank() } : { ...state, entries: {} }));
    store.subscribe(
      (next) =>
        code && writeStored('localStorage', code, { version: VERSION, state: v.parse(persisted, next) }),
    );
    stores.set(code, store);
  }
  return store;
}

export function changeDraft(store: WidgetStore, change: Partial<Draft>): void {
  store.setState((state) => ({ draft: { ...state.draft, ...change }, changedAt: Date.now() }));
}

export function changeEntries(store: WidgetStore, change: Entries): void {
  store.setState((state) => ({ entries: { ...state.entries, ...change } }));
}

export function clearDraft(store: WidgetStore): void {
  store.setState(blank());
}

/** Leaves nothing of a client behind but their language, under any code. */
export function forgetClient(): void {
  // Keys that start with a colon are not codes.
  const codes = [...stores.keys(), ...storedKeys().filter((key) => !key.startsWith(':'))];
  for (const code of codes) {
    storeFor(code).setState({ ...blank(), affiliateId: undefined, promoCode: undefined });
  }
}
