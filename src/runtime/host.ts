import type { Move } from './history';
import { type Page, pageAround } from './page';
import { typedValue } from './page-hints';
import type { Messages, Prefill } from './public-types';
import { sessionFor } from './session';
import { storeFor } from './store';

export { emit } from './page';

/** The element's methods, as the app carries them out. */
export interface Controls {
  navigate(path: string): void;
  reset(): void;
  signOut(): void;
}

/** A record of the route outside the app, in the host's history. An empty path means the opening screen. */
export interface Trail {
  path(): string;
  /** A move `back` is the trail's to make, and its followers hear of it. */
  record(path: string, move: Move): void;
  /** Hears of moves through the history, until the function that it returns is called. */
  follow(listener: (path: string) => void): () => void;
}

/** Where the client is. The element holds it, so that it outlasts a restart of the views. */
export interface Position {
  /** Whether a pop-up is open. */
  open?: boolean;
  /** A newer version has been started, and has not yet resumed at `path`. */
  renewed?: boolean;
  path?: string;
}

/** What the element hands to the React app inside it, anew whenever an attribute changes. */
export interface ShellLink {
  element: HTMLElement & {
    prefill?: Prefill | null;
    messages?: Messages | null;
    open?(): void;
    close?(): void;
  };
  /** The server's address, with no trailing slash. */
  api: string;
  code: string;
  /** The reply to `openWidget`, which the element asks for without waiting for the app. */
  reply: Promise<Response> | undefined;
  /** Starts again, with a new `reply`. */
  retry(): void;
  /** Shows the element's own message, for when the app has no words to explain itself with. */
  fail(): void;
  connect(controls: Controls | undefined): void;
  /** Starts again with a newer version, if there is one, and says whether it did. */
  renew?(): Promise<boolean>;
  kept?: Position;
  /** Given only with `routing="hash"`. */
  trail?: Trail | undefined;
  /** Given by a layer that stands between the app and the host's page. */
  page?: Page;
  /** The app is in an isolated element's frame, which the host's scripts cannot read. */
  isFramed?: boolean;
  /** Given only in a pop-up, whose app stays mounted while it is closed. */
  popup?: 'open' | 'closed' | undefined;
}

/** Adds the attributes that only the app cares about, which keeps their reading out of the loader. */
export function hostOf(link: ShellLink) {
  const { element } = link;
  const read = (name: string) => typedValue(element, name) || null;
  return {
    ...link,
    page: link.page ?? pageAround(element),
    store: storeFor(link.api, link.code),
    session: sessionFor(link.api),
    prefill: readPrefill(element.prefill),
    messages: element.messages,
    language: read('lang'),
    theme: read('theme'),
    serviceId: read('service-id'),
    facilityId: read('facility-id'),
    categoryId: read('category-id'),
    promoCode: read('promo-code'),
    consultationId: read('consultation-id'),
    form: read('form'),
    noHeader: element.hasAttribute('no-header'),
    /** The page is ours, so the app may use its address bar. */
    standalone: element.hasAttribute('standalone'),
  };
}

export type Host = ReturnType<typeof hostOf>;

/** A page's script may hand over anything, so only texts are kept. */
const textsOf = (given: unknown): Record<string, string> =>
  Object.fromEntries(Object.entries(given ?? {}).filter(([, value]) => typeof value === 'string'));

function readPrefill(given: Prefill | null | undefined): Prefill {
  const texts = textsOf(given);
  const [, firstName, lastName] = /^(.+?)(?:\s+(\S+))?$/.exec(texts.name?.trim() ?? '') ?? [];
  const split = texts.firstName || texts.lastName ? {} : textsOf({ firstName, lastName });
  return { ...texts, ...split, address: textsOf(given?.address) };
}
