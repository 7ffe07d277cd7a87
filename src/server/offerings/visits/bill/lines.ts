import type { BillChange } from '../../../../contract/desk/visit-bill';
import type { Business, Service } from '../../../../domain/catalog/business-file';
import type { Order, OrderLine } from '../../../../domain/pricing/order';
import { lineOf, priceAt } from '../../../clinic/calendar/visit-plan';
import { clientWithId } from '../../../clinic/clients/clients';
import { isAnyoneTooYoung } from '../../../clinic/forms/eligibility';
import type { DeskScope } from '../../../platform/api/endpoint';
import { offers } from '../../../platform/catalog/widget-codes';
import type { Work } from '../../../platform/context/context';
import type { AttendeeRow, BookedVisit, BookingRow } from '../../../platform/db/booking-tables';
import { fromJson, toJson } from '../../../platform/json';
import { refuse, refuseField } from '../../../platform/refusal';
import { type Amendment, recounted, withTerms } from '../amend';
import { clearedUntil, servicesToClear, takersOf } from '../clearance';
import { isSpaced } from '../doses/doses';
import { overrideBy, requireDoseSpacing } from '../doses/spacing';
import { formsOfBooking, isRuledOut } from '../party-forms';
import { attendeesOf, updateBooking } from '../records';

type Change<Kind> = Extract<BillChange, { kind: Kind }>;

/** The services that a booking's provider gives at its place. An add-on needs a service that takes it. */
export function servicesToAdd(
  { services, providers }: Business,
  providerId: string,
  visit: BookedVisit,
): Service[] {
  const provider = providers.find(({ key }) => key === providerId);
  const main = services.filter(({ key, addOn }) => !addOn && visit.lines.some(({ id }) => id === key));
  return services.filter(
    (service) =>
      provider &&
      offers(provider, service.key) &&
      priceAt(service, visit.kind) !== undefined &&
      (!service.addOn || main.some(({ addOns }) => addOns?.includes(service.key) ?? true)),
  );
}

const seatOf = (seats: AttendeeRow[], personId: string | undefined) =>
  seats.find((each) => each.personId === (personId ?? each.personId)) ?? refuse('person.notInBooking');

const withServices = (seats: AttendeeRow[], seat: AttendeeRow, serviceIds: string[]) =>
  seats.map((each) => (each === seat ? { ...each, serviceIds: toJson(serviceIds) } : each));

function addRetail(amendment: Amendment, { key: id, name, price, taxable }: Business['retail'][number]) {
  const { lines } = amendment.order;
  return withTerms(amendment, {
    lines: lines.some((line) => line.id === id)
      ? lines.map((line) => (line.id === id ? { ...line, quantity: line.quantity + 1 } : line))
      : [...lines, { id, name, unitPrice: price, taxable, quantity: 1, isRetail: true }],
  });
}

export function addLine(
  business: Business,
  booking: BookingRow,
  before: Amendment,
  { id, personId }: Change<'add'>,
): Amendment {
  const { attendees, visit, order } = before;
  const item = business.retail.find(({ key }) => key === id);
  if (item) return addRetail(before, item);

  const service =
    servicesToAdd(business, booking.providerId, visit).find(({ key }) => key === id) ??
    refuse('service.notFound');
  const seat = seatOf(attendees, personId);
  const isOnBill = visit.lines.some((line) => line.id === id);
  if (isOnBill && takersOf(attendees, id).includes(seat)) refuse('bill.hasIt');
  const added = isOnBill ? [] : [lineOf(service, visit.kind, 0)];
  const longer = {
    ...before,
    visit: { ...visit, lines: [...visit.lines, ...added] },
    order: { ...order, lines: [...order.lines, ...added] },
  };
  const seats = withServices(attendees, seat, [...fromJson(seat.serviceIds), id]);
  return recounted(longer, seats, (each, count) => count + Number(each === id)) ?? refuse('bill.lastService');
}

export function removeLine(before: Amendment, { id, personId }: Change<'remove'>): Amendment {
  const { attendees, visit, order } = before;
  const line = order.lines.find((each) => each.id === id) ?? refuse('service.notFound');
  if (line.isRetail) return withTerms(before, { lines: order.lines.filter((each) => each !== line) });
  // A program's session is what the visit is for.
  if (visit.programId && line === order.lines[0]) refuse('bill.lastService');

  const takers = attendees.filter(({ serviceIds }) => fromJson(serviceIds).includes(id));
  // Of a party whose people were not named, one fewer has it.
  const seat = takers.length === line.quantity ? seatOf(takers.toReversed(), personId) : undefined;
  const seats = seat
    ? withServices(
        attendees,
        seat,
        fromJson(seat.serviceIds).filter((each) => each !== id),
      )
    : attendees;
  const staying = seats.filter(({ serviceIds }) => fromJson(serviceIds).length > 0);
  return (
    recounted(before, staying, (each, count) => count - Number(each === id)) ?? refuse('bill.lastService')
  );
}

/** The least that a line with no fixed price can cost. */
export const leastPriceOf = ({ priceFrom, unitPrice, leastPrice }: OrderLine) =>
  priceFrom ? unitPrice : leastPrice;

/** Whether this price is one that the menu does not allow. */
export function isOffMenu(order: Order, { id, price }: Change<'line'>): boolean {
  const line = order.lines.find((each) => each.id === id);
  if (!line || price === undefined || price === line.unitPrice) return false;
  return price < (leastPriceOf(line) ?? Infinity);
}

export function setLine(before: Amendment, { id, count, price }: Change<'line'>): Amendment {
  const { lines } = before.order;
  const line = lines.find((each) => each.id === id) ?? refuse('service.notFound');
  if (count !== undefined && !line.unit && !line.isRetail) refuseField('change.count', 'field.invalid');
  const changed = {
    ...line,
    ...(count !== undefined && (line.isRetail ? { quantity: count } : { units: count })),
    ...(price !== undefined && { unitPrice: price, priceFrom: undefined, leastPrice: leastPriceOf(line) }),
  };
  return withTerms(before, { lines: lines.map((each) => (each === line ? changed : each)) });
}

/** Adds a service to those that a doctor has allowed for the visit, or refuses. */
async function requireClearance(
  work: Work,
  scope: DeskScope,
  booking: BookingRow,
  id: string,
): Promise<void> {
  const visit = fromJson(booking.visit);
  const lines = visit.lines.filter((line) => line.id === id || visit.toClear?.includes(line.id));
  const toClear = servicesToClear(scope, await attendeesOf(work, booking.id), lines);
  const lastDay = await clearedUntil(work, { ...booking, visit: toJson({ ...visit, toClear }) });
  if (lastDay < booking.localDate) refuse('bill.needsConsultation');
  const cleared = { ...visit, toClear, lastDay: [lastDay, visit.lastDay ?? lastDay].sort()[0] };
  await updateBooking(work, booking.id, { visit: toJson(cleared) });
}

/** Holds a service, as just written down, to the rules that booking it would have met. */
export async function vetAdded(
  work: Work,
  scope: DeskScope,
  booking: BookingRow,
  { id, personId, doseReason }: Change<'add'>,
) {
  const { business } = scope;
  const service = business.services.find(({ key }) => key === id);
  if (!service) return;
  const seat = seatOf(await attendeesOf(work, booking.id), personId);
  const forms = (await formsOfBooking(work, business, booking)).filter(
    (form) => form.seat.personId === seat.personId && service.forms.some((need) => need.form === form.formId),
  );
  if (forms.some(isRuledOut)) refuse('desk.needsClinician');
  const party = { seats: [seat], lines: [{ id }], visitDate: booking.localDate };
  if (await isAnyoneTooYoung(work, business, await clientWithId(work, booking.clientId), party))
    refuse('form.underAge');
  if (service.consultation) await requireClearance(work, scope, booking, id);
  if (isSpaced(business, party.lines)) {
    const guests = seat.guestEmail ? [seat.guestEmail] : [];
    await requireDoseSpacing(work, business, booking, overrideBy(scope, doseReason), guests);
  }
}
