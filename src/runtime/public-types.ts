// What a host page can give an element, and hear from it. This file has no code, and needs only the DOM's types.
import type { Language } from '../domain/language';

/**
 * The events that an element fires, with their details. The host's trackers hear them, so a detail holds
 * opaque ids, step names, amounts and error codes, and never a name, a service or an answer.
 */
export interface EventDetails {
  /** The first screen is usable. */
  'wellness-ready': null;
  'wellness-step': { step: string };
  /** `total` is in cents. */
  'wellness-booked': { bookingId: string; total: number; currency: string };
  'wellness-cancelled': { bookingId: string; fee: number; currency: string };
  /** Cancel it to keep the browser from opening `url`. */
  'wellness-state-selected': { code: string; state: string; url: string };
  /** Cancel it to keep the choice from being booked. */
  'wellness-selected': { choice: 'service' | 'time' };
  /** `clash` is a yes from a doctor who is no longer free. */
  'wellness-rsvp-answered': { answer: 'yes' | 'no' | 'clash' };
  'wellness-error': { code: string };
}

/** What the host already knows of the client. It fills in fields, and is never stored. */
export interface Prefill {
  /** Split at its last space, unless `firstName` or `lastName` is given. */
  name?: string;
  firstName?: string;
  lastName?: string;
  email?: string;
  phone?: string;
  address?: { line1?: string; line2?: string; city?: string; state?: string; zip?: string };
}

/** Texts by their file and key in `locales`, such as `booking.kind.title`. */
export type Wording = { [key: `${string}.${string}`]: string };

/** Wording for every language, and under a language's code for that one alone. */
export type Messages = Wording & { [Code in Language]?: Wording };
