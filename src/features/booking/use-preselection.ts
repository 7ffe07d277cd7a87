import { useEffectEvent, useLayoutEffect, useState } from 'react';
import { useLocation } from 'wouter';
import { isAddOn, priceOf } from '../../blocks/visit/selection';
import { useSelection } from '../../blocks/visit/use-selection';
import { paths } from '../../contract/paths';
import { virtualPaths } from '../../contract/virtual-paths';
import type { Widget } from '../../contract/widget';
import { AFFILIATE_PARAMETER, carryAffiliate } from '../../runtime/affiliate';
import { useHost, useWidget, useWidgetStore } from '../../runtime/context';
import { useScope } from '../../runtime/scope';
import type { Draft } from '../../runtime/store';
import { useText } from './text';

/** What a draft has to become to be for this service and facility. It is empty if it is for them already. */
function preselect(widget: Widget, draft: Draft, serviceId: string | null, facilityId: string | null) {
  const service = widget.services.find((each) => each.id === serviceId && !isAddOn(each));
  const facility = widget.facilities.find(({ id }) => id === facilityId);
  const change: Partial<Draft> = {};

  if (service && !draft.lines.some(({ id }) => id === service.id)) {
    const places = widget.facilities.filter(({ serviceIds }) => serviceIds.includes(service.id));
    const kinds = widget.kinds.filter((kind) => priceOf(service, kind) !== null);
    const keptOrOnly = <Id>(options: Id[], chosen: Id | undefined) =>
      options.length === 1 ? options[0] : options.find((option) => option === chosen);
    change.lines = [{ id: service.id, quantity: 1 }];
    change.kind = keptOrOnly(kinds, draft.kind);
    change.facilityId = keptOrOnly(
      places.map(({ id }) => id),
      draft.facilityId,
    );
  }
  const after = { ...draft, ...change };
  if (facility && (after.kind !== 'facility' || after.facilityId !== facility.id)) {
    Object.assign(change, { kind: 'facility', facilityId: facility.id });
  }
  const isProgram = widget.programIds.some((id) => id === serviceId);
  return {
    change,
    isProgram,
    unknownService: !!serviceId && !service && !isProgram,
    unknownFacility: !!facilityId && !facility,
  };
}

/**
 * Applies what the page asks for: the `service-id`, `facility-id` and `promo-code` attributes, the query of a
 * standalone page, and an affiliate's link. It is false until the draft reflects them.
 */
export function usePreselection(): boolean {
  const t = useText();
  const host = useHost();
  const widget = useWidget();
  const store = useWidgetStore();
  const { toast } = useScope();
  const { changeVisit } = useSelection();
  const [path, navigate] = useLocation();
  const [query] = useState(() => host.page.address().searchParams);

  const fromQuery = (name: string) => (host.standalone && query.get(name)?.split(',')[0]?.trim()) || null;
  // On `wellness-consultation`, the attribute names a consultation and not a visit.
  const serviceId =
    host.element.localName === 'wellness-consultation' ? null : (host.serviceId ?? fromQuery('serviceids'));
  const facilityId = host.facilityId ?? fromQuery('facilityid');
  const [applied, setApplied] = useState(!serviceId && !facilityId);

  function logUnknown(attribute: string, value: string | null, known: { id: string }[]) {
    const ids = known.map(({ id }) => id).join(', ');
    console.error(`<${host.element.localName}>: ${attribute}="${value}" is not valid. Use one of: ${ids}.`);
  }

  const apply = useEffectEvent((service: string | null, facility: string | null) => {
    const { change, isProgram, unknownService, unknownFacility } = preselect(
      widget,
      store.getState().draft,
      service,
      facility,
    );
    if (unknownService) {
      toast(t('unknownService'));
      const programs = widget.programIds.map((id) => ({ id }));
      logUnknown('service-id', service, [...widget.services.filter((each) => !isAddOn(each)), ...programs]);
    }
    if (unknownFacility) {
      toast(t('unknownFacility'));
      logUnknown('facility-id', facility, widget.facilities);
    }
    const isChange = Object.keys(change).length > 0;
    if (isChange) changeVisit(change);
    // A route that is resumed after a reload stays.
    const isAtStart = path === paths.home || path === paths.business(host.code);
    if (service && isProgram && (applied || isAtStart))
      navigate(virtualPaths.programOffer(service), { replace: !applied });
    else if (isChange && applied) navigate(paths.home);
    setApplied(true);
  });
  useLayoutEffect(() => apply(serviceId, facilityId), [serviceId, facilityId]);

  useLayoutEffect(() => {
    carryAffiliate(store, query.get(AFFILIATE_PARAMETER));
    if (host.promoCode) store.setState({ promoCode: host.promoCode });
  }, [store, query, host.promoCode]);

  return applied;
}
