import type { VisitRequest } from '../../contract/availability';
import type { Service, Widget } from '../../contract/widget';
import type { VisitKind } from '../../domain/visit';
import type { Draft, Entries } from '../../runtime/store';

export const priceOf = (service: Service, kind: VisitKind | undefined) =>
  kind === 'mobile' ? service.mobilePrice : service.facilityPrice;

export const isAddOn = (service: Service) => service.categoryId === null;

const onlyOne = <Item>(items: readonly Item[]) => (items.length === 1 ? items[0] : undefined);

/**
 * What a draft means at this business today: ids that the catalog no longer has are left out, and a
 * choice with one option is made.
 */
export function selectionOf(widget: Widget, draft: Draft, entries: Entries) {
  const kind = widget.kinds.find((each) => each === draft.kind) ?? onlyOne(widget.kinds);
  const facility =
    kind === 'facility'
      ? (widget.facilities.find(({ id }) => id === draft.facilityId) ?? onlyOne(widget.facilities))
      : undefined;
  const address = kind === 'mobile' ? entries.address : undefined;
  const services = widget.services.filter(
    (service) => priceOf(service, kind) !== null && (facility?.serviceIds.includes(service.id) ?? true),
  );

  const sole = onlyOne(services);
  const wanted = draft.lines.length === 0 && sole ? [{ id: sole.id, quantity: 1 }] : draft.lines;
  const lines = services.flatMap((service) => {
    const quantity = wanted.find(({ id }) => id === service.id)?.quantity;
    return quantity ? [{ service, quantity, price: quantity * (priceOf(service, kind) ?? 0) }] : [];
  });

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

  const isWhole = kind && (facility || address) && lines.some(({ service }) => !isAddOn(service));
  const visit: VisitRequest | null = isWhole
    ? {
        kind,
        facilityId: facility?.id,
        zip: address?.zip,
        lines: lines.map(({ service, quantity }) => ({ id: service.id, quantity })),
        people: Math.max(1, new Set(attendees.map(({ personId }) => personId)).size),
        providerId: providerId ?? undefined,
      }
    : null;

  return {
    kind,
    facility,
    address,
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
