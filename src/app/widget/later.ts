import { formatMoney } from '../../domain/format-money';
import type { Language } from '../../domain/language';
import { lazyPart } from '../../runtime/lazy-part';
import { preloadTexts } from '../../runtime/text';

/** What is kept out of the first download, and fetched right after it. */
export const later = {
  Summary: lazyPart(async () => (await import('../../blocks/booking-draft/summary')).Summary),
  RunningTotal: lazyPart(async () => (await import('../../blocks/booking-draft/summary')).RunningTotal),
  StepCount: lazyPart(async () => (await import('../../blocks/booking-draft/step-count')).StepCount),
  AddressStep: lazyPart(async () => (await import('../../features/booking/address-step')).AddressStep),
  TimeStep: lazyPart(async () => (await import('../../features/booking/time-step')).TimeStep),
  UsualVisit: lazyPart(async () => (await import('../../features/booking/usual-visit')).UsualVisit),
  SignInStep: lazyPart(async () => (await import('../../features/booking/sign-in-step')).SignInStep),
  PeopleStep: lazyPart(async () => (await import('../../features/people/people-step')).PeopleStep),
  CheckoutStep: lazyPart(async () => (await import('../../features/checkout/checkout-step')).CheckoutStep),
  CheckoutReads: lazyPart(async () => (await import('../../features/checkout/checkout-reads')).CheckoutReads),
  OtherRoutes: lazyPart(async () => (await import('./routes/other-routes')).OtherRoutes),
};

/** What many clients never open, and so is fetched only once they are heading for it. */
export const onDemand = {
  ConsentStep: lazyPart(async () => (await import('../../features/forms/consent-step')).ConsentStep),
  NotAllowed: lazyPart(async () => (await import('./not-allowed')).NotAllowed),
  RsvpElement: lazyPart(async () => (await import('./rsvp-element')).RsvpElement),
  TaskPanel: lazyPart(async () => (await import('../../features/client-tasks/task-panel')).TaskPanel),
  FormElement: lazyPart(async () => (await import('./form-element')).FormElement),
};

/** Fetches the code of these parts, and then their texts. */
export async function fetchParts(
  parts: { preload(): Promise<unknown> }[],
  language: Language,
): Promise<void> {
  await Promise.all(parts.map((part) => part.preload()));
  await preloadTexts(language);
}

/** Fetches the later screens while the client reads the first. */
export async function fetchAhead(language: Language): Promise<void> {
  // What is needed soonest comes first, and does not share a slow line with the rest.
  const { Summary, RunningTotal, AddressStep, TimeStep } = later;
  const soonest = fetchParts([Summary, RunningTotal, AddressStep, TimeStep], language);
  // The first use of a locale's money loads its data, which is better done now than under a press.
  formatMoney(0, 'USD', language, 'tag');
  await soonest;
  await fetchParts(Object.values(later), language);
}
