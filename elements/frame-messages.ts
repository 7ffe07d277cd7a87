// What an isolated element and the page in its frame tell each other.
import type { Source } from '../src/contract/sources';
import type { Move } from '../src/runtime/history';
import type { Controls, ShellLink } from '../src/runtime/host';
import type { EventDetails, Messages, Prefill } from '../src/runtime/public-types';

/** `code` and `api` are in the frame's address instead, where the server checks them. */
export const forwarded = [
  'lang',
  'theme',
  'service-id',
  'facility-id',
  'promo-code',
  'form',
  'consultation-id',
  'no-header',
];

/** `null` removes an attribute. */
export type Attributes = Record<string, string | null>;

/** How many pixels of the frame cannot be seen, at its top and at its bottom. */
export interface Unseen {
  above: number;
  below: number;
}

export interface Configuration {
  attributes: Attributes;
  prefill: Prefill | null;
  messages: Messages | null;
  /** The host's values of the theme's custom properties, without their prefix. */
  theme: Record<string, string>;
  pageLanguage: string;
  popup: ShellLink['popup'];
  /** Missing unless the host keeps the route. */
  route: string | undefined;
}

/** Goes both ways, since the host's page and the frame do not share their storage. */
type SignedOut = { type: 'signedOut'; at: number };

export type ToFrame =
  | SignedOut
  | ({ type: 'configure' } & Configuration)
  | { type: 'address'; address: string }
  | { type: 'source'; source: Source }
  | ({ type: 'sight'; scrolls: boolean } & Unseen)
  | { type: 'call'; method: keyof Controls; path: string }
  | { type: 'route'; path: string }
  | { type: 'stateAnswer'; allowed: boolean };

export type FromFrame =
  | SignedOut
  | { type: 'loaded' }
  | { type: 'refused' }
  | { type: 'height'; pixels: number }
  | { type: 'event'; name: keyof EventDetails; detail: EventDetails[keyof EventDetails] }
  | { type: 'stateQuestion'; detail: EventDetails['wellness-state-selected'] }
  | { type: 'attributes'; attributes: Attributes }
  | { type: 'route'; path: string; move: Move }
  | { type: 'leave'; url: string; how: 'assign' | 'replace' }
  | { type: 'rewrite'; url: string }
  | { type: 'reveal'; block: 'start' | 'nearest' }
  | { type: 'escape' };
