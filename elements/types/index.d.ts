// The package's types, and the source of its custom elements manifest and of docs/reference.md.
// They import nothing, so they ship as they are. `agreement.ts` and the manifest's test hold them to the code.

/** What the page already knows about the client. They can change all of it. */
export interface Prefill {
  /** Split at its last space, unless `firstName` or `lastName` is given. */
  name?: string;
  firstName?: string;
  lastName?: string;
  email?: string;
  phone?: string;
  address?: { line1?: string; line2?: string; city?: string; state?: string; zip?: string };
}

export type Language = 'en' | 'es' | 'fr' | 'pt';

/** Texts by their file and key in `locales`, such as `booking.kind.title`. */
export type Wording = { [key: `${string}.${string}`]: string };

/** Wording for every language, and under a language's code for that one alone. */
export type Messages = Wording & { [Code in Language]?: Wording };

/** Each event's `detail`. Trackers can hear these, so none holds a name, a service or an answer. */
export interface WellnessEventDetails {
  /** The first screen is usable. */
  'wellness-ready': null;
  /** A screen has appeared, such as `services`, `time` or `checkout`. */
  'wellness-step': { step: string };
  /** A visit or a consultation is booked. `total` is in cents. */
  'wellness-booked': { bookingId: string; total: number; currency: string };
  /** The client has cancelled one. `fee` is in cents. */
  'wellness-cancelled': { bookingId: string; fee: number; currency: string };
  /** Continue is pressed in a state picker. `preventDefault()` keeps the browser from opening `url`. */
  'wellness-state-selected': { code: string; state: string; url: string };
  /** A service or a time is pressed in a small element. `preventDefault()` keeps booking from starting. */
  'wellness-selected': { choice: 'service' | 'time' };
  /** A doctor has answered. `clash` is a yes from one who is no longer free. */
  'wellness-rsvp-answered': { answer: 'yes' | 'no' | 'clash' };
  /** A call or a download has failed, with a code such as `time.taken` or `network.unreachable`. */
  'wellness-error': { code: string };
}

export type WellnessEventMap = {
  [Name in keyof WellnessEventDetails]: CustomEvent<WellnessEventDetails[Name]>;
};

/**
 * What every tag has.
 *
 * @slot - The label of a pop-up's button.
 *
 * @cssprop --wellness-accent - Buttons, links and what is selected. The default is the business's color.
 * @cssprop --wellness-on-accent - Text on the accent.
 * @cssprop --wellness-surface - The background.
 * @cssprop --wellness-text - Text.
 * @cssprop --wellness-muted - Hints and lesser text.
 * @cssprop --wellness-border - Hairlines.
 * @cssprop --wellness-danger - Errors, and buttons that destroy something.
 * @cssprop --wellness-font - The font family.
 * @cssprop --wellness-radius - The corners of controls. Those of cards follow.
 *
 * @csspart base - The whole app.
 * @csspart header - The navigation.
 * @csspart banner - The business's name and logo.
 * @csspart summary - The booking so far.
 * @csspart dialog - A dialog.
 * @csspart launcher - The button that opens a pop-up.
 * @csspart popup - The pop-up.
 * @csspart frame - The `iframe` of an isolated element.
 * @csspart field - A control with its label, hint and error.
 * @csspart input - A control to type in or choose from.
 * @csspart signature - The signature pad.
 * @csspart button - A button.
 * @csspart primary - Added to a screen's main button.
 * @csspart choice - A card to pick.
 * @csspart service - A service to pick.
 * @csspart provider - A provider to pick.
 * @csspart day - A day of the calendar.
 * @csspart time - A time to pick.
 * @csspart again - Book again, on a signed-in client's first screen.
 * @csspart next-visit - Their next visit, beside it.
 * @csspart state - A business in the state picker.
 * @csspart selected - Added to whatever is picked.
 */
declare class WellnessElement extends HTMLElement {
  /**
   * Whose widget this is. Each tag says what it takes.
   * @attr code
   */
  code: string | null;
  /**
   * The server's address. The default is the script's origin or, when you bundle the package, the page's.
   * @attr api
   */
  api: string | null;
  /**
   * `en`, `es`, `fr` or `pt`, until the client picks another. The default is their saved choice, then the page's, then the browser's.
   * @attr lang
   */
  lang: string;
  /**
   * `auto` follows the device.
   * @attr theme
   * @default light
   */
  theme: 'light' | 'dark' | 'auto' | null;
  /**
   * `popup` shows a button, which opens the app in a dialog.
   * @attr display
   * @default inline
   */
  display: 'inline' | 'popup' | null;
  /**
   * `hash` keeps the screen in the page's address, so that Back goes back a step.
   * @attr routing
   * @default memory
   */
  routing: 'memory' | 'hash' | null;
  /**
   * A service's key in the business file, to preselect, or a program's, to open. It beats a saved draft.
   * @attr service-id
   */
  serviceId: string | null;
  /**
   * A facility's key in the business file, to preselect.
   * @attr facility-id
   */
  facilityId: string | null;
  /**
   * A category's key in the business file, on `wellness-services`, to show its services alone.
   * @attr category-id
   */
  categoryId: string | null;
  /**
   * Applied at checkout.
   * @attr promo-code
   */
  promoCode: string | null;
  /**
   * The form's id, on `wellness-form`.
   * @attr form
   */
  form: string | null;
  /**
   * One of the client's consultations, on `wellness-consultation`.
   * @attr consultation-id
   */
  consultationId: string | null;
  /**
   * Leaves out the banner and the navigation.
   * @attr no-header
   */
  noHeader: boolean;
  /**
   * Runs the app in a frame on the server's origin, which the page's scripts cannot read.
   * @attr isolated
   */
  isolated: boolean;

  /** The client's name, email, phone and address, to start the forms with. */
  prefill: Prefill | null;
  /** Your own wording, by keys such as `booking.kind.title`. Under `es` and the like, for one language. */
  messages: Messages | null;

  /** Opens a route, such as `/widget/my-Appointments`. */
  navigate(path: string): void;
  /** Clears the draft booking and returns to the first step. */
  reset(): void;
  /** Signs the client out of every element on this server, and clears what is cached. */
  signOut(): void;
  /** Opens the pop-up. */
  open(): void;
  /** Closes the pop-up. */
  close(): void;
}

/**
 * The whole client app, opening on booking. `code` is a business's or a provider's widget code.
 * @tag wellness-booking
 */
declare class WellnessBooking extends WellnessElement {}

/**
 * The same app, opening on My appointments.
 * @tag wellness-appointments
 */
declare class WellnessAppointments extends WellnessElement {}

/**
 * The same app, opening on virtual services, or on the one that `service-id` or `consultation-id` names.
 * @tag wellness-consultation
 */
declare class WellnessConsultation extends WellnessElement {}

/**
 * The same app, opening on the shop: gift cards, packages and memberships to buy.
 * @tag wellness-shop
 */
declare class WellnessShop extends WellnessElement {}

/**
 * The one form that `form` names. It asks for a sign-in only on saving.
 * @tag wellness-form
 */
declare class WellnessForm extends WellnessElement {}

/**
 * A parent brand's businesses, by state. `code` is the parent brand's code, or an affiliate code.
 * @tag wellness-state-picker
 */
declare class WellnessStatePicker extends WellnessElement {}

/**
 * A doctor's answer to a consultation. `code` is the token from their mail.
 * @tag wellness-rsvp
 */
declare class WellnessRsvp extends WellnessElement {}

/**
 * A menu of services for a landing page. A press starts booking that one.
 * @tag wellness-services
 */
declare class WellnessServices extends WellnessElement {}

/**
 * The next few free times, for `service-id` or the first service. A press starts booking that time.
 * @tag wellness-next-available
 */
declare class WellnessNextAvailable extends WellnessElement {}

export interface WellnessTagNameMap {
  'wellness-booking': WellnessBooking;
  'wellness-appointments': WellnessAppointments;
  'wellness-consultation': WellnessConsultation;
  'wellness-shop': WellnessShop;
  'wellness-form': WellnessForm;
  'wellness-state-picker': WellnessStatePicker;
  'wellness-rsvp': WellnessRsvp;
  'wellness-services': WellnessServices;
  'wellness-next-available': WellnessNextAvailable;
}

type Settable = Exclude<keyof WellnessElement, keyof HTMLElement>;

/** What a template may set on an element, by property name. */
export type WellnessProperties = { code: string; lang?: Language } & {
  [Name in Settable as WellnessElement[Name] extends CallableFunction ? never : Name]?:
    | WellnessElement[Name]
    | undefined;
};

export type {
  WellnessAppointments,
  WellnessBooking,
  WellnessConsultation,
  WellnessElement,
  WellnessForm,
  WellnessNextAvailable,
  WellnessRsvp,
  WellnessServices,
  WellnessShop,
  WellnessStatePicker,
};

declare global {
  interface HTMLElementTagNameMap extends WellnessTagNameMap {}
  // The events bubble, so any element, the document and the window can listen for them.
  interface GlobalEventHandlersEventMap extends WellnessEventMap {}
}
