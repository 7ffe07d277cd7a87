import { useEffectEvent, useLayoutEffect, useState } from 'react';
import { useLocation, useSearch } from 'wouter';
import { useText } from '../../blocks/booking-draft/booking-text';
import { isAddOn, preselection } from '../../blocks/booking-draft/selection';
import { changeVisit } from '../../blocks/booking-draft/use-selection';
import { paths } from '../../contract/paths';
import { virtualPaths } from '../../contract/virtual-paths';
import { AFFILIATE_PARAMETER, carryAffiliate } from '../../runtime/affiliate';
import { useHost, useWidget } from '../../runtime/context';
import { useScope } from '../../runtime/scope';
import { changeDraft, changeEntries } from '../../runtime/store';

/**
 * Applies what is asked for: the `service-id`, `facility-id` and `promo-code` attributes, a route's
 * `serviceids`, `facilityid` and `start`, and an affiliate's link. It is false until the draft reflects them.
 */
export function usePreselection(): boolean {
  const t = useText();
  const host = useHost();
  const widget = useWidget();
  const { store, session, element } = host;
  const { toast } = useScope();
  const [path, navigate] = useLocation();
  const search = useSearch();
  const query = new URLSearchParams(search);
  const fromQuery = (name: string) => query.get(name)?.split(',')[0]?.trim() || null;
  // On `wellness-consultation`, the attribute names a consultation and not a visit.
  const serviceId = element.localName === 'wellness-consultation' ? null : host.serviceId;
  const { facilityId } = host;
  const linked = [fromQuery('serviceids'), fromQuery('facilityid')] as const;
  const [applied, setApplied] = useState(!serviceId && !facilityId);
  const [appliedSearch, setAppliedSearch] = useState<string>();

  const bookable = widget.services
    .filter((each) => !isAddOn(each))
    .map(({ id }) => id)
    .concat(widget.programIds);

  function complain(attribute: string, value: string, known: string[], message: string) {
    if (known.includes(value)) return;
    toast(message);
    console.error(
      `<${element.localName}>: ${attribute}="${value}" is not valid. Use one of: ${known.join(', ')}.`,
    );
  }

  function apply(service: string | null, facility: string | null, isResumed = false) {
    const facilities = widget.facilities.map(({ id }) => id);
    if (service) complain('service-id', service, bookable, t('unknownService'));
    if (facility) complain('facility-id', facility, facilities, t('unknownFacility'));

    const change = preselection(widget, store.getState().draft, service, facility);
    const isChange = !isResumed && Object.keys(change).length > 0;
    if (isChange) changeVisit(store, change);
    return { isChange, program: widget.programIds.find((id) => id === service) };
  }

  const applyAttributes = useEffectEvent((service: string | null, facility: string | null) => {
    // It may be a hidden one, which the element has to ask the server for.
    if (applied && service && !bookable.includes(service)) return host.retry();
    const beganFrom = `${service} ${facility}`;
    const isResumed = !applied && store.getState().entries.beganFrom === beganFrom;
    const { isChange, program } = apply(service, facility, isResumed);
    if (service || facility) changeEntries(store, { beganFrom });
    // A route that is resumed after a reload stays.
    const isAtStart = path === paths.home || path === paths.business(host.code);
    if (program && (applied || isAtStart))
      navigate(virtualPaths.programOffer(program), { replace: !applied });
    else if (isChange && applied) navigate(paths.home);
    setApplied(true);
  });

  const applyQuery = useEffectEvent((given: string) => {
    if (!linked.some(Boolean)) return setAppliedSearch(undefined);
    const { program } = apply(linked[0], linked[1]);
    const start = Number(fromQuery('start'));
    if (Number.isInteger(start) && start > 0 && start < 1e14) changeDraft(store, { start, providerId: null });
    if (program) navigate(virtualPaths.programOffer(program), { replace: true });
    setAppliedSearch(given);
  });

  useLayoutEffect(() => applyAttributes(serviceId, facilityId), [serviceId, facilityId]);
  useLayoutEffect(() => applyQuery(search), [search]);

  const [affiliate] = useState(() => host.page.address().searchParams.get(AFFILIATE_PARAMETER));
  useLayoutEffect(() => {
    // After a sign-out the link is the last client's, though it is still in the address.
    if (session.getState().epoch === 0) carryAffiliate(store, affiliate);
    if (host.promoCode) store.setState({ promoCode: host.promoCode });
  }, [store, session, affiliate, host.promoCode]);

  return applied && (!linked.some(Boolean) || appliedSearch === search);
}
