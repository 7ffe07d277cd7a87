import type { RequestOf } from '../../../contract/call';
import type { createBooking } from '../../../contract/checkout';
import { dateAt } from '../../../domain/availability/wall-clock';
import type { Work } from '../../context';
import { toJson } from '../../db/json';
import type { BookedVisit, BookingRow, CalendarEntryRow } from '../../db/tables';
import type { ClientScope, Handler } from '../../http/endpoint';
import { newId } from '../../ids';
import { unusedReference } from '../../references';
import { refuse, refuseField } from '../../refusal';
import { inTransaction } from '../../transaction';
import { requireAccountDetails } from '../account/details';
import { affiliateToCredit } from '../affiliates/credit';
import { addVisit, claimTime, reservationOf, restoreReservation } from '../availability/calendar-entries';
import { locksFor, type PricedPlan, partySize, planVisit } from '../availability/visit-plan';
import { redeem, termsAsUsed } from '../benefits/redemptions';
import { confirm } from '../bookings/outcomes';
import { readBooking } from '../bookings/records';
import { partyTextOf, searchTextOf } from '../bookings/search-texts';
import { viewOf } from '../bookings/views';
import { timesOf } from '../bookings/visit-times';
import { addShare } from '../commission/shares';
import { servicesToClear } from '../consultations/patient';
import { type DoseOverride, requireDoseSpacing } from '../doses/spacing';
import { isAnyoneTooYoung, requireFormsToBook } from '../forms/eligibility';
import type { Party } from '../forms/requirements';
import { bookingDebt } from '../payments/booking-debt';
import { type Debt, nextErrand, settle, settleAt } from '../payments/settle';
import { requireNoClash } from '../people/clashes';
import { countLettersTo } from '../people/people';
import { requireGoodStanding } from '../sign-in/clients';
import { seatsFor } from './attendees';
import { countCodes, normalizeCode } from './codes';
import { arrangePayment } from './payment-method';
import { quote } from './quote';
import { requireRoom } from './upcoming-limit';

type Request = Omit<RequestOf<typeof createBooking>, 'acceptsRequirements'>;
type Scope = ClientScope & { idempotencyKey: string; doseOverride?: DoseOverride | undefined };
/** Refuses a party whom this way of booking does not allow, such as for their forms. */
type Vet = (work: Work, party: Party) => Promise<void>;

/** A visit that a program has paid for, and its doctor has approved up to `lastDay`. */
interface Session {
  programId: string;
  lastDay: string;
  /** Uses up one of the approved sessions, or refuses. */
  claim(work: Work, bookingId: string): Promise<void>;
}

export const bookedWith = ({ db }: Work, clientId: string, idempotencyKey: string) =>
  db
    .selectFrom('bookings')
    .selectAll()
    .where((eb) => eb.and({ clientId, idempotencyKey }))
    .executeTakeFirst();

function addressOf({ place }: PricedPlan, { address: typed }: Request) {
  if (place.facility) return { address: place.facility.address, placeId: '' };
  const { placeId, ...address } = typed ?? refuseField('address', 'field.required');
  if (!address.zip.startsWith(place.zip)) refuseField('address.zipcode', 'field.zip');
  if (address.state !== place.state) refuseField('address.state', 'field.state');
  return { address, placeId };
}

/** The quote, if it is in every respect what the client agreed to. */
async function agreedQuote(work: Work, plan: PricedPlan, clientId: string, request: Request) {
  const quoted = await quote(work, plan, clientId, request);
  const problem = quoted.codes.find((code) => code.problem)?.problem ?? quoted.creditsProblem;
  if (problem) refuse(problem);
  const { total, due } = quoted.bill;
  return total === request.expectedTotal && due === request.expectedDue
    ? quoted
    : refuse('checkout.totalChanged');
}

/** Takes the time, the codes and the credits, and writes the booking down. */
async function place(
  work: Work,
  scope: Scope,
  asked: PricedPlan,
  request: Request,
  vet: Vet,
  session?: Session,
): Promise<BookingRow> {
  const { business, client, idempotencyKey } = scope;
  const { start, note, language, affiliateId } = request;
  const whereabouts = addressOf(asked, request);
  const seats = await seatsFor(work, client, asked.lines, request.attendees);
  await vet(work, { seats, lines: asked.lines });
  const visitDate = dateAt(start, asked.place.timeZone);
  if (await isAnyoneTooYoung(work, business, client, { seats, lines: asked.lines, visitDate }))
    refuse('form.underAge');
  const plan = { ...asked, people: partySize(asked.lines, seats.length) };

  const provider = await claimTime(work, plan, start, client.id);
  const { order, sources, bill, consumed, policy } = await agreedQuote(work, plan, client.id, request);
  const [id, reference] = [newId(), await unusedReference(work, 'bookings')];
  const payment = await arrangePayment(work, scope, request, { bookingId: id, due: bill.due });

  const affiliate = affiliateToCredit(scope, affiliateId, sources.promo);
  const { facility, zip, timeZone } = plan.place;
  const visit: BookedVisit = {
    kind: request.visit.kind,
    lines: plan.lines,
    people: plan.people,
    providerName: provider.name,
    isAnyProvider: !request.visit.providerId && !scope.provider,
    facility: facility && { id: facility.key, name: facility.name },
    currency: business.currency,
    zip,
    timeZone,
    ...(session
      ? { programId: session.programId, lastDay: session.lastDay }
      : { toClear: servicesToClear(scope, seats, plan.lines) }),
  };
  const booking: BookingRow = {
    ...payment,
    ...timesOf(visit, start),
    id,
    reference,
    idempotencyKey,
    language,
    businessId: business.code,
    clientId: client.id,
    providerId: provider.key,
    status: payment.method === 'hosted' ? 'pendingPayment' : 'confirming',
    searchText: searchTextOf(reference, visit),
    partyText: partyTextOf(seats),
    visit: toJson(visit),
    confidential: work.sealer.seal({ ...whereabouts, note }),
    pricing: toJson({ order: termsAsUsed(order, consumed), sources }),
    bill: toJson(bill),
    policy: toJson(policy),
    affiliateId: affiliate?.key ?? null,
    declineCode: null,
    sequence: 0,
    movedByClinic: 0,
    isAttending: 0,
    needsCard: 0,
    collectible: 0,
    fee: 0,
    confirmedAt: null,
    createdAt: work.now(),
  };

  await work.db.insertInto('bookings').values(booking).execute();
  await work.db
    .insertInto('attendees')
    .values(seats.map((seat) => ({ ...seat, bookingId: id })))
    .execute();
  await requireNoClash(work, booking);
  await requireDoseSpacing(work, business, booking, scope.doseOverride);
  await addVisit(work, plan, booking);
  await redeem(work, booking, consumed, sources);
  // With no rate, their sales are still reported.
  if (affiliate)
    await addShare(work, id, `affiliate ${affiliate.key}`, affiliate.commission ?? { percent: 0 });
  await session?.claim(work, id);
  return booking;
}

/** A client whose card is declined goes on to try another, and keeps the reservation that the booking used up. */
function keepingReservation(debt: Debt, booking: BookingRow, reservation?: CalendarEntryRow): Debt {
  if (reservation?.startsAt !== booking.startsAt || reservation.providerId !== booking.providerId)
    return debt;
  return {
    ...debt,
    async onAnswer(work, attempt) {
      await debt.onAnswer(work, attempt);
      if ((await readBooking(work, booking.id)).status === 'declined')
        await restoreReservation(work, reservation);
    },
  };
}

/**
 * Three steps: a transaction places the booking and writes down the payment attempt; the gateway is
 * called outside it; another transaction confirms the booking or lets it go. `settle` does the last two.
 */
export async function placeAndPay(
  scope: Scope,
  request: Request,
  vet: Vet,
  session?: Session,
): Promise<BookingRow> {
  const { business, client, idempotencyKey } = scope;
  const listed = planVisit(scope, request.visit);
  const plan = session
    ? { ...listed, lines: listed.lines.map((line) => ({ ...line, unitPrice: 0 })) }
    : listed;
  await countCodes(scope, client, request.codes);

  const locks = { ...locksFor(plan), client: client.id, codes: request.codes.map(normalizeCode) };
  const { booking, errand, reservation } = await inTransaction(scope, locks, async (work) => {
    const twin = await bookedWith(work, client.id, idempotencyKey);
    if (twin) return { booking: twin, errand: null };

    const reservation = await reservationOf(work, client.id);
    const booking = await place(work, scope, plan, request, vet, session);
    const debt = bookingDebt(business, booking);
    if (booking.authorizeAt !== null) await settleAt(work, debt, booking.authorizeAt);
    const errand = await nextErrand(work, debt);
    if (!errand && booking.status === 'confirming') await confirm(work, business, booking);
    return { booking, errand, reservation };
  });

  await settle(scope, keepingReservation(bookingDebt(business, booking), booking, reservation), errand);
  return readBooking(scope, booking.id);
}

export const book: Handler<typeof createBooking> = async (request, scope) => {
  const { business, client, idempotencyKey } = scope;
  // Before anything is judged, since the business file may have changed since the first request.
  const earlier = await bookedWith(scope, client.id, idempotencyKey);
  if (earlier) return viewOf(scope, earlier);

  requireGoodStanding(scope);
  await requireAccountDetails(
    scope,
    request.visit.lines.map(({ id }) => id),
  );
  if (business.requirements.length > 0 && !request.acceptsRequirements) refuse('checkout.requirements');
  const vet: Vet = async (work, party) => {
    await requireRoom(work, scope);
    await countLettersTo(
      work,
      client,
      party.seats.map(({ guestEmail }) => guestEmail),
    );
    await requireFormsToBook(work, business, client.id, party);
  };
  return viewOf(scope, await placeAndPay(scope, request, vet));
};
