import type { VisitRequest } from '../../contract/availability';
import type { Service, Widget } from '../../contract/widget';
import type { VisitKind } from '../../domain/visit';
import type { Draft, Entries } from '../../runtime/draft';

export const priceOf = (service: Service, kind: VisitKind | undefined) =>
  kind === 'mobile' ? service.mobilePrice : service.facilityPrice;

export const isAddOn = (service: Service) => service.categoryId === null;

/** Whether a service may have this add-on. */
export const takes = (service: Service, addOn: Service) =>
  !isAddOn(service) && (service.addOnIds?.includes(addOn.id) ?? true);

const onlyOne = <Item>(items: readonly Item[]) => (items.length === 1 ? items[0] : undefined);

/**
 * What a draft means at this business today: ids that the catalog no longer has are left out, and a
 * choice with one option is made.
 */
export function selectionOf(widget: Widget, draft: Draft, entries: Entries) {
  const given = widget.services.find(
    ({ id }) => id === draft.givenServiceId && draft.lines.some((line) => line.id === id),
  );
  // Somebody who came for one service is offered only the ways to have it.
  const kinds = widget.kinds.filter((each) => !given || priceOf(given, each) !== null);
  const facilities = widget.facilities.filter(({ serviceIds }) => !given || serviceIds.includes(given.id));
  const offersVirtual = widget.hasVirtual && !given;

  const kind = kinds.find((each) => each === draft.kind) ?? onlyOne(kinds);
  const facility =
    kind === 'facility'
      ? (facilities.find(({ id }) => id === draft.facilityId) ?? onlyOne(facilities))
      : undefined;
  const address = kind === 'mobile' ? entries.address : undefined;
  const services = widget.services.filter(
    (service) => priceOf(service, kind) !== null && (facility?.serviceIds.includes(service.id) ?? true),
  );

  const sole = onlyOne(services);
  const wanted = draft.lines.length === 0 && sole ? [{ id: sole.id, quantity: 1 }] : draft.lines;
  const asked = services.flatMap((service) => {
    const quantity = wanted.find(({ id }) => id === service.id)?.quantity;
    return quantity ? [{ service, quantity, unitPrice: priceOf(service, kind) ?? 0 }] : [];
  });
  const lines = asked.filter(
    ({ service }) => !isAddOn(service) || asked.some((other) => takes(other.service, service)),
  );
  const providerId = widget.provider?.id ?? draft.providerId;
  // A form is the patient's, so who that is must be settled before one is shown.
  const asksWho =
    !!draft.forOthers || lines.some(({ service, quantity }) => quantity > 1 || service.hasForms);
  const attendees = lines.flatMap(({ service, quantity }) =>
    (asksWho ? (entries.attendees?.[service.id] ?? []) : [])
      .slice(0, quantity)
      .filter(Boolean)
      .map((personId) => ({ serviceId: service.id, personId })),
  );

  const whoHasWhat = JSON.stringify([lines.map(({ service }) => service.id), attendees]);
  const checksForms = lines.some(({ service }) => service.hasForms) && entries.formsClearFor !== whoHasWhat;

  const isWhole = kind && (facility || address) && lines.length > 0;
  const visit: VisitRequest | null = isWhole
    ? {
        kind,
        facilityId: facility?.id,
        zip: address?.zip,
        lines: lines.map(({ service, quantity }) => ({ id: service.id, quantity })),
        people: Math.max(
          new Set(attendees.map(({ personId }) => personId)).size,
          ...lines.map(({ service, quantity }) => (isAddOn(service) ? 1 : quantity)),
        ),
        providerId: providerId ?? undefined,
      }
    : null;

  return {
    given,
    kinds,
    offersVirtual,
    kind,
    facilities,
    facility,
    address,
    travelFee: address ? (entries.travelFee ?? 0) : 0,
    services,
    lines,
    providerId,
    asksWho,
    attendees,
    whoHasWhat,
    checksForms,
    visit,
  };
}

export type Selection = ReturnType<typeof selectionOf>;

/** What a draft has to become to be for this service and facility. It is empty if it is for them already. */
export function preselection(
  { services, facilities }: Widget,
  draft: Draft,
  serviceId: string | null | undefined,
  facilityId: string | null | undefined,
): Partial<Draft> {
  const service = services.find((each) => each.id === serviceId && !isAddOn(each));
  const facility = facilities.find(({ id }) => id === facilityId);
  const isNewService = service && !draft.lines.some(({ id }) => id === service.id);
  const isNewFacility = facility && (draft.kind !== 'facility' || draft.facilityId !== facility.id);
  return {
    ...(isNewService && { lines: [{ id: service.id, quantity: 1 }], givenServiceId: service.id }),
    ...(isNewFacility && { kind: 'facility', facilityId: facility.id }),
  };
}
