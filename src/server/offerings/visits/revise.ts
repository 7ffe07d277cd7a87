import type { RequestOf } from '../../../contract/call';
import type { priceRevision, reviseVisit } from '../../../contract/desk/calendar';
import type { Business } from '../../../domain/catalog/business-file';
import { price } from '../../../domain/pricing/price';
import { taxPercentAt } from '../../../domain/pricing/tax';
import { about, auditRead } from '../../clinic/audit/audit';
import { codesOf } from '../../clinic/benefits/spend-again';
import { addressAt, callOutPlace, facilityPlace, type Place } from '../../clinic/calendar/place';
import { onStaffTerms } from '../../clinic/calendar/staff-terms';
import { lineOf } from '../../clinic/calendar/visit-plan';
import type { DeskScope, Handler } from '../../platform/api/endpoint';
import type { Work } from '../../platform/context/context';
import { raise } from '../../platform/context/events';
import type { BookingRow } from '../../platform/db/booking-tables';
import { refuse, refuseField } from '../../platform/refusal';
import { type Amendment, amend, unamended } from './amend';
import { withAllowances, withGiftCards } from './bill/balances';
import { addLine, removeLine, vetAdded } from './bill/lines';
import { standingOfBill } from './bill/standing';
import { act, givenBy } from './desk-handlers';
import { bookingAtDesk } from './desk-views';
import { overrideBy, requireDoseSpacing } from './doses/spacing';
import { announceMove, asLastTold } from './move-news';
import { attendeesOf, readBooking, requireStatus, updateBooking } from './records';
import { move, planOf, takeTime } from './reschedule';

type Revision = RequestOf<typeof priceRevision>;

function placeAsked(business: Business, { place }: Revision): Place | undefined {
  if (!place) return undefined;
  if (place.facilityId) return facilityPlace(business, place.facilityId);
  return callOutPlace(business, place.address?.zip ?? refuseField('place.address', 'field.required'));
}

function atPlace(
  business: Business,
  before: Amendment,
  { facility, zip, timeZone, travelFee }: Place,
): Amendment {
  return {
    ...before,
    visit: {
      ...before.visit,
      zip,
      timeZone,
      kind: facility ? 'facility' : 'mobile',
      facility: facility && { id: facility.key, name: facility.name },
    },
    order: { ...before.order, travelFee, taxPercent: taxPercentAt(business, facility) },
  };
}

/** A service has one price at a facility, and another as a call-out. A program has paid for its session. */
function repriced({ services }: Business, amendment: Amendment): Amendment {
  const { order, visit } = amendment;
  const lines = order.lines.map((line, index) => {
    if (line.isRetail) return line;
    const service = services.find(({ key }) => key === line.id) ?? refuse('service.notFound');
    const { unitPrice, priceFrom } = lineOf(service, visit.kind, 1);
    return visit.programId && index === 0 ? line : { ...line, unitPrice, priceFrom, leastPrice: undefined };
  });
  return { ...amendment, order: { ...order, lines } };
}

async function amendmentFor(work: Work, business: Business, booking: BookingRow, revision: Revision) {
  requireStatus(booking, 'upcoming');
  const { add, remove, providerId = booking.providerId } = revision;
  const before = unamended(booking, await attendeesOf(work, booking.id));
  const place = placeAsked(business, revision);
  if (!place && add.length + remove.length === 0) return before;

  let next = place ? atPlace(business, before, place) : before;
  // Additions come first, so that an only service can be swapped.
  for (const each of add)
    next = addLine(business, { ...booking, providerId }, next, { ...each, kind: 'add', doseReason: '' });
  for (const each of remove) next = removeLine(next, { ...each, kind: 'remove' });
  if (next.visit.kind !== before.visit.kind) next = repriced(business, next);
  next = await withAllowances(work, business, booking, next);
  return withGiftCards(work, business, booking, next, (await standingOfBill(work, booking)).kept);
}

async function revise(
  work: Work,
  scope: DeskScope,
  before: BookingRow,
  request: RequestOf<typeof reviseVisit>,
) {
  const business = onStaffTerms(scope.business);
  const { add, remove, providerId, start = before.startsAt, leeway = 'workingHours', doseReason } = request;
  const override = overrideBy(scope, doseReason);
  const planFor = (booking: BookingRow) => ({
    ...planOf(business, givenBy(business, booking, providerId)),
    leeway,
  });
  const place = placeAsked(business, request);
  if (!place && add.length + remove.length === 0)
    return move(work, planFor(before), before, { start, by: 'clinic' }, override);

  const amendment = await amendmentFor(work, business, before, request);
  if (price(amendment.order).bill.total !== request.expectedTotal) refuse('checkout.totalChanged');
  if (place) {
    const kept = { ...work.sealer.open(before.confidential), ...addressAt(place, request.place?.address) };
    await updateBooking(work, before.id, { confidential: work.sealer.seal(kept) });
  }
  const amended = await amend(work, scope.business, before, amendment, {});
  const placed = await takeTime(work, planFor(amended), amended, { start, by: 'clinic' });
  for (const each of add)
    await vetAdded(work, scope, await readBooking(work, before.id), { ...each, kind: 'add', doseReason });
  if (placed.localDate !== before.localDate) await requireDoseSpacing(work, business, placed, override);

  const booking = await updateBooking(work, before.id, { untoldMove: null });
  const told = asLastTold(before);
  if (place || booking.startsAt !== told.startsAt || booking.providerId !== told.providerId)
    await announceMove(work, business, booking, told, { isRevised: true });
  await raise(work, business, 'visit.revised', { booking });
}

export const priceOfRevision: Handler<typeof priceRevision> = async (revision, scope) => {
  const booking = await bookingAtDesk(scope, revision.bookingId);
  await auditRead(scope, 'viewedBooking', about(booking));
  return price((await amendmentFor(scope, onStaffTerms(scope.business), booking, revision)).order);
};

export const reviseAtDesk: Handler<typeof reviseVisit> = async (request, scope) => {
  const { bookingId, expectedTotal: amount } = request;
  const target = await bookingAtDesk(scope, bookingId);
  const { providerId = target.providerId } = request;
  const place = placeAsked(scope.business, request) ?? planOf(scope.business, target).place;
  const locks = {
    facility: place.facility && place.id,
    providers: [...new Set([target.providerId, providerId])],
    codes: await codesOf(scope, target),
  };
  return act(scope, 'revised', { bookingId, amount, locks }, (work, _, booking) =>
    revise(work, scope, booking, { ...request, providerId }),
  );
};
