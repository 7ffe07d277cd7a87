import { paths } from '../../contract/paths';
import { LANGUAGE_PARAMETER } from '../../domain/language';
import { AFFILIATE_PARAMETER, carryAffiliate } from '../../runtime/affiliate';
import { useHost, useWidget } from '../../runtime/context';
import { type Controls, emit, type ShellLink } from '../../runtime/host';
import { typedValue } from '../../runtime/page-hints';
import { withSource } from '../../runtime/source';
import { changeDraft } from '../../runtime/store';
import { useLanguage } from '../../runtime/text';

interface Choice {
  serviceId: string;
  /** A time is at one facility. */
  facilityId?: string | undefined;
  start?: number;
}

/** Tells the host of a choice, saves it, and goes on in a booking element: on this page if there is one. */
export function useHandOver() {
  const { element, api, code, page, store, promoCode } = useHost();
  const { bookingUrl } = useWidget().business;
  const language = useLanguage();

  function bookingElement() {
    const roots = [element.getRootNode() as ParentNode, document];
    return roots
      .flatMap((root) => [...root.querySelectorAll<ShellLink['element'] & Controls>('wellness-booking')])
      .find((each) => typedValue(each, 'code') === code && !each.hidden);
  }

  return ({ serviceId, facilityId, start }: Choice) => {
    if (!emit(element, 'wellness-selected', { choice: start ? 'time' : 'service' })) return;

    const here = page.address();
    const affiliate = here.searchParams.get(AFFILIATE_PARAMETER);
    carryAffiliate(store, affiliate);
    if (promoCode) store.setState({ promoCode });
    changeDraft(store, {
      lines: [{ id: serviceId, quantity: 1 }],
      givenServiceId: serviceId,
      providerId: null,
      start,
      ...(facilityId && { kind: 'facility', facilityId }),
    });

    // An isolated element and another site have their own storage, so they are told in the route.
    const query = new URLSearchParams({
      serviceids: serviceId,
      ...(facilityId && { facilityid: facilityId }),
      ...(start && { start: String(start) }),
    });
    const booking = bookingElement();
    if (booking) {
      booking.navigate(booking.hasAttribute('isolated') ? `${paths.home}?${query}` : paths.home);
      if (typedValue(booking, 'display') === 'popup') return booking.open?.();
      booking.scrollIntoView({ block: 'start' });
      // The element then moves the focus to each new heading, as it does once it has been pressed.
      return booking.shadowRoot
        ?.querySelector<HTMLElement>('h2[tabindex], iframe')
        ?.focus({ preventScroll: true });
    }

    const own = bookingUrl && new URL(bookingUrl, here);
    if (own && own.origin === here.origin && own.pathname !== here.pathname) return page.leave(own);
    query.set(LANGUAGE_PARAMETER, language);
    if (affiliate) query.set(AFFILIATE_PARAMETER, affiliate);
    page.leave(withSource(new URL(`${api}${paths.business(code)}?${query}`, here), page));
  };
}
