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
  'wellness-error': { code: string };
}

/** The element's methods, as the app carries them out. */
export interface Controls {
  navigate(path: string): void;
  reset(): void;
  signOut(): void;
}

/** What the element hands to the React app inside it, anew whenever an attribute changes. */
export interface Host {
  element: HTMLElement;
  /** The server's address, with no trailing slash. */
  api: string;
  code: string;
  language: string | null;
  theme: string | null;
  serviceId: string | null;
  facilityId: string | null;
  promoCode: string | null;
  noHeader: boolean;
  /** The page is ours, so the app may use its address bar. */
  standalone: boolean;
  /** The reply to `openWidget`, which the element asks for without waiting for the app. */
  reply: Promise<Response> | undefined;
  /** Starts again, with a new `reply`. */
  retry(): void;
  /** Shows the element's own message, for when the app has no words to explain itself with. */
  fail(): void;
  connect(controls: Controls | undefined): void;
}

/** Fires an event at the host page. False means that a listener cancelled it. */
export function emit<Name extends keyof EventDetails>(
  element: HTMLElement,
  name: Name,
  detail: EventDetails[Name],
): boolean {
  const cancelable = name === 'wellness-state-selected';
  return element.dispatchEvent(new CustomEvent(name, { detail, bubbles: true, composed: true, cancelable }));
}
