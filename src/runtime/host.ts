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
  /** `clash` is a yes from a doctor who is no longer free. */
  'wellness-rsvp-answered': { answer: 'yes' | 'no' | 'clash' };
  'wellness-error': { code: string };
}

/** The element's methods, as the app carries them out. */
export interface Controls {
  navigate(path: string): void;
  reset(): void;
  signOut(): void;
}

/** What the element hands to the React app inside it, anew whenever an attribute changes. */
export interface ShellLink {
  element: HTMLElement;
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
}

/** Adds the attributes that only the app cares about, which keeps their reading out of the loader. */
export function hostOf(link: ShellLink) {
  const { element } = link;
  const read = (name: string) => element.getAttribute(name)?.trim() || null;
  return {
    ...link,
    language: read('lang'),
    theme: read('theme'),
    serviceId: read('service-id'),
    facilityId: read('facility-id'),
    promoCode: read('promo-code'),
    consultationId: read('consultation-id'),
    form: read('form'),
    noHeader: element.hasAttribute('no-header'),
    /** The page is ours, so the app may use its address bar. */
    standalone: element.hasAttribute('standalone'),
  };
}

export type Host = ReturnType<typeof hostOf>;

/** Fires an event at the host page. False means that a listener cancelled it. */
export function emit<Name extends keyof EventDetails>(
  element: HTMLElement,
  name: Name,
  detail: EventDetails[Name],
): boolean {
  const cancelable = name === 'wellness-state-selected';
  return element.dispatchEvent(new CustomEvent(name, { detail, bubbles: true, composed: true, cancelable }));
}
