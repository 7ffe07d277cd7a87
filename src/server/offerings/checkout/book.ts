import type { RequestOf } from '../../../contract/call';
import type { createBooking } from '../../../contract/checkout';
import type { Source } from '../../../contract/sources';
import { dateAt } from '../../../domain/availability/wall-clock';
import { depositByCard, dueUpFront } from '../../../domain/cancellation';
import type { Provider } from '../../../domain/catalog/business-file';
import { affiliateToCredit } from '../../clinic/benefits/affiliate-codes';
import { countCodes, normalizeCode } from '../../clinic/benefits/codes';
import { redeem, termsAsUsed, usesOf } from '../../clinic/benefits/redemptions';
import { claim, keepReservation, reservationOf } from '../../clinic/calendar/calendar-entries';
import { addressAt } from '../../clinic/calendar/place';
import { requireRoom } from '../../clinic/calendar/upcoming-limit';
import type { Leeway } from '../../clinic/calendar/visit-plan';
import { locksFor, type PricedPlan, partySize, planVisit } from '../../clinic/calendar/visit-plan';
import type { Seat } from '../../clinic/clients/attendees';
import { seatsFor } from '../../clinic/clients/attendees';
import { requireGoodStanding } from '../../clinic/clients/clients';
import { requireAccountDetails } from '../../clinic/clients/details';
import { countLettersTo } from '../../clinic/clients/people';
import { isAnyoneTooYoung, requireFormsToBook } from '../../clinic/forms/eligibility';
import type { Party } from '../../clinic/forms/requirements';
import { findRow } from '../../clinic/rows/rows';
import { addSale } from '../../clinic/sales/sale';
import { openSale, resumeSale } from '../../clinic/sales/settle';
import type { ClientScope, Handler } from '../../platform/api/endpoint';
import type { Work } from '../../platform/context/context';
import { raise } from '../../platform/context/events';
import { unusedReference } from '../../platform/context/references';
import type { BookedVisit, BookingRow } from '../../platform/db/booking-tables';
import type { CalendarEntryRow } from '../../platform/db/tables';
import { newId } from '../../platform/ids';
import { toJson } from '../../platform/json';
import { refuse } from '../../platform/refusal';
import { requireNoClash } from '../visits/clashes';
import { servicesToClear } from '../visits/clearance';
import { type DoseOverride, requireDoseSpacing } from '../visits/doses/spacing';
import { addBooking, readBooking, timesOf, UNTOUCHED } from '../visits/records';
import { saleOfVisit } from '../visits/sale';
import { partyTextOf, searchTextOf } from '../visits/search-texts';
import { viewOf } from '../visits/views';
import { arrangePayment } from './payment-method';
import { packageUsesOf, quote } from './quote';

type Request = Omit<RequestOf<typeof createBooking>, 'acceptsRequirements'>;
type Scope = ClientScope & {
  idempotencyKey: string;
  doseOverride?: DoseOverride | undefined;
  leeway?: Leeway | undefined;
  /** Only for a client who books online. */
  source?: Source;
  /** Gives the visit if they are free. The default is whoever the client has reserved. */
  preferredId?: string;
};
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
  findRow(db, 'bookings', { clientId, idempotencyKey });

/** The quote, if it is in every respect what the client agreed to. */
async function agreedQuote(work: Work, plan: PricedPlan, clientId: string, request: Request) {
  const quoted = await quote(work, plan, clientId, request);
  const problem = quoted.codes.find((code) => code.problem)?.problem ?? quoted.creditsProblem;
  if (problem) refuse(problem);
  if (packageUsesOf(quoted.consumed) < (request.expectedPackageUses ?? 0)) refuse('checkout.packageUsed');
  const { total, due } = quoted.bill;
  const { deposit = 0 } = quoted.policy;
  const { expectedTotal, expectedDue, expectedDeposit = deposit } = request;
  return total === expectedTotal && due === expectedDue && deposit === expectedDeposit
    ? quoted
    : refuse('checkout.totalChanged');
}

/** Checks who comes, takes the time, and has the booking written down. */
export async function place(
  work: Work,
  scope: Scope,
  asked: PricedPlan,
  request: Request,
  vet: Vet,
  session?: Session,
): Promise<BookingRow> {
  const { business, client } = scope;
  const { start } = request;
  const whereabouts = addressAt(asked.place, request.address);
  const seats = await seatsFor(work, client, asked.lines, request.attendees);
  await vet(work, { seats, lines: asked.lines });
  const visitDate = dateAt(start, asked.place.timeZone);
  if (await isAnyoneTooYoung(work, business, client, { seats, lines: asked.lines, visitDate }))
    refuse('form.underAge');
  const plan = { ...asked, people: partySize(asked.lines, seats.length), leeway: scope.leeway };

  const id = newId();
  const wish = { plan, start, clientId: client.id, providerId: scope.preferredId };
  const booking = await claim(work, id, wish, (provider) =>
    record(work, scope, request, { id, plan, seats, provider, whereabouts, session }),
  );
  await requireNoClash(work, booking);
  await requireDoseSpacing(work, business, booking, scope.doseOverride);
  await session?.claim(work, id);
  return booking;
}

interface Arranged {
  id: string;
  plan: PricedPlan;
  seats: Seat[];
  provider: Provider;
  whereabouts: ReturnType<typeof addressAt>;
  session: Session | undefined;
}

/** Prices the visit, spends its codes and credits, and writes it down with its sale. */
async function record(work: Work, scope: Scope, request: Request, arranged: Arranged): Promise<BookingRow> {
  const { business, client, idempotencyKey } = scope;
  const { start, note, language, affiliateId } = request;
  const { id, plan, seats, provider, whereabouts, session } = arranged;
  const { order, sources, bill, consumed, policy } = await agreedQuote(work, plan, client.id, request);
  const reference = await unusedReference(work, 'bookings');
  const payment = await arrangePayment(work, scope, request, {
    bookingId: id,
    due: dueUpFront(policy.deposit, bill),
    deposit: depositByCard(policy.deposit, bill),
  });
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
    ...UNTOUCHED,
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
    cameFrom: scope.source ? toJson(scope.source) : null,
    createdAt: work.now(),
  };

  await addBooking(work, booking, seats);
  await addSale(work, saleOfVisit(business, booking));
  await redeem(work, booking, usesOf(consumed), sources);
  await raise(work, business, 'visit.placed', { booking, affiliate });
  return booking;
}

export async function placeAndPay(
  scope: Scope,
  request: Request,
  vet: Vet,
  session?: Session,
): Promise<BookingRow> {
  const { business, client, idempotencyKey } = scope;
  const listed = planVisit(scope, request.visit);
  const plan = session
    ? {
        ...listed,
        lines: listed.lines.map((line) => ({ ...line, unitPrice: 0, priceFrom: undefined, unit: undefined })),
      }
    : listed;
  await countCodes(scope, client, request.codes);

  const locks = { ...locksFor(plan), client: client.id, codes: request.codes.map(normalizeCode) };
  let reservation: CalendarEntryRow | undefined;
  const { id } = await openSale(scope, locks, {
    earlier: (work) => bookedWith(work, client.id, idempotencyKey),
    async place(work) {
      reservation = await reservationOf(work, client.id);
      return place(work, scope, plan, request, vet, session);
    },
    saleOf: (booking) => saleOfVisit(business, booking),
    afterAnswer: async (work, { id }) => keepReservation(work, reservation, await readBooking(work, id)),
  });
  return readBooking(scope, id);
}

export const book: Handler<typeof createBooking> = async (request, scope) => {
  const { business, client, idempotencyKey } = scope;
  // Before anything is judged, since the business file may have changed since the first request.
  const earlier = await bookedWith(scope, client.id, idempotencyKey);
  if (earlier) {
    await resumeSale(scope, saleOfVisit(business, earlier));
    return viewOf(scope, await readBooking(scope, earlier.id));
  }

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
  const { site, ...tags } = request.source ?? {};
  // One of our own pages, such as the state picker, is no source.
  const isOwn = site === new URL(scope.publicUrl).hostname.replace(/^www\./, '');
  const source = { ...tags, site: isOwn ? undefined : site };
  return viewOf(scope, await placeAndPay({ ...scope, source }, request, vet));
};
