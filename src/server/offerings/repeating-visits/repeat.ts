import type { RequestOf } from '../../../contract/call';
import type { planSeries } from '../../../contract/series';
import { OPEN_STATUSES } from '../../../domain/booking-status';
import { daysLater, MOST_VISITS, MOST_WEEKS } from '../../../domain/series';
import { DAY } from '../../../domain/time';
import { withNoCardNeeded } from '../../clinic/calendar/staff-terms';
import { requireRoom } from '../../clinic/calendar/upcoming-limit';
import { locksFor, planVisit } from '../../clinic/calendar/visit-plan';
import { requireGoodStanding } from '../../clinic/clients/clients';
import { requireAccountDetails } from '../../clinic/clients/details';
import { requireFormsToBook } from '../../clinic/forms/eligibility';
import type { Party } from '../../clinic/forms/requirements';
import { savedCards } from '../../clinic/payments/saved-cards';
import { spacingsOf } from '../../platform/catalog/dose-spacing';
import type { Work } from '../../platform/context/context';
import type { BookingRow } from '../../platform/db/booking-tables';
import { fromJson } from '../../platform/json';
import { refuse } from '../../platform/refusal';
import { place } from '../checkout/book';
import { requireNobodyRuledOut } from '../checkout/phone-booking';
import { quote } from '../checkout/quote';
import { clearanceOf } from '../visits/outcomes';
import { agreedOn, attendeesOf, updateBooking } from '../visits/records';
import { bookingsOfSeries, isRepeatable, seriesIdOf } from './records';
import { type Asker, type Change, clashAt, type Step, termsShown } from './steps';

type Pattern = NonNullable<RequestOf<typeof planSeries>['repeat']>;

const AT_VISIT = 'atVisit';

async function paymentFor(asker: Asker, source: BookingRow, wanted: string | undefined) {
  const { business, client } = asker;
  const { atVisit, cardOnFile } = business.payments;
  const gateway = asker.gatewayOf(business);
  const cards = gateway ? await savedCards(asker, gateway, client.id).execute() : [];
  const own = cards.find(({ id }) => id === source.cardId)?.id;
  const usual = atVisit && (source.method !== 'card' || !own) ? AT_VISIT : (own ?? cards[0]?.id);
  const payWith = wanted ?? usual ?? AT_VISIT;
  // A card that stood behind the first visit stands behind the others.
  const behind = source.method === 'atVisit' ? own : undefined;
  return {
    payWith,
    atVisit,
    cards,
    cardId: payWith === AT_VISIT ? (behind ?? null) : payWith,
    isByCard: payWith !== AT_VISIT && !cardOnFile,
  };
}

/** The same services, people and place at today's prices, with no code, credit, tip or note. */
async function orderLike(asker: Asker, source: BookingRow) {
  const { kind, facility, zip, lines, people, isAnyProvider } = fromJson(source.visit);
  const { address, placeId } = asker.sealer.open(source.confidential);
  const seats = await attendeesOf(asker, source.id);
  const isAlone = seats.every(({ personId }) => personId === source.clientId);
  return {
    visit: {
      ...{ kind, zip, people },
      facilityId: facility?.id,
      lines: lines.map(({ id, quantity }) => ({ id, quantity })),
      providerId: isAnyProvider ? undefined : source.providerId,
    },
    address: { ...address, placeId },
    attendees: isAlone
      ? []
      : seats.flatMap(({ personId, serviceIds }) =>
          fromJson(serviceIds).map((serviceId) => ({ serviceId, personId })),
        ),
    language: source.language,
    ...{ codes: [], useMembership: true, usePackages: true, credits: 0, tip: 0, note: '' },
  };
}

async function usualWeeks(asker: Asker, source: BookingRow): Promise<number> {
  const starts = (await bookingsOfSeries(asker, seriesIdOf(source))).map(({ startsAt }) => startsAt);
  // A date that was left out makes a longer gap, so the shortest is the pace.
  const gaps = starts.map((start, at) => Math.round((start - (starts[at - 1] ?? start)) / (7 * DAY)));
  const [pace = 1] = gaps.filter(Boolean).sort((a, b) => a - b);
  const doses = fromJson(source.visit).lines.flatMap(({ id }) => spacingsOf(asker.business, id));
  return Math.min(MOST_WEEKS, Math.max(pace, ...doses.map(({ days }) => Math.ceil(days / 7))));
}

/** Books a visit again every so many weeks. Each booking's `idempotencyKey` begins with `requestKey`. */
export async function repeating(
  asker: Asker,
  source: BookingRow,
  pattern: Pattern,
  requestKey: string,
): Promise<Change> {
  const { client, desk } = asker;
  const order = await orderLike(asker, source);
  if (client.status === 'inactive') refuse('account.inactive');
  if (!desk) {
    requireGoodStanding(asker);
    await requireAccountDetails(
      asker,
      order.visit.lines.map(({ id }) => id),
    );
  }
  const payment = await paymentFor(asker, source, pattern.payWith);
  const business = desk && !payment.cardId ? withNoCardNeeded(asker.business) : asker.business;
  const scope = { ...asker, business, leeway: desk?.leeway, preferredId: source.providerId };
  const plan = planVisit(scope, order.visit);
  const seriesId = seriesIdOf(source);
  const everyWeeks = pattern.everyWeeks ?? (await usualWeeks(asker, source));
  const method = payment.payWith === AT_VISIT ? ('atVisit' as const) : ('card' as const);

  async function vet(work: Work, party: Party) {
    if (desk) return requireNobodyRuledOut(work, business, party);
    await requireRoom(work, asker);
    await requireFormsToBook(work, business, client.id, party);
  }

  async function bookAt(work: Work, time: ReturnType<typeof daysLater>): ReturnType<Step['take']> {
    const { start } = time;
    const open = (await bookingsOfSeries(work, seriesId)).filter(({ status }) =>
      OPEN_STATUSES.includes(status),
    );
    if (open.some(({ startsAt }) => startsAt === start)) return 'alreadyBooked';
    const clash = open.length >= MOST_VISITS ? 'full' : await clashAt(work, asker, plan, time);
    if (clash) return clash;

    const { bill } = await quote(work, plan, client.id, { ...order, start });
    const request = {
      ...order,
      start,
      expectedTotal: bill.total,
      expectedDue: bill.due,
      payment: { method, cardId: payment.cardId ?? undefined, returnUrl: '' },
    };
    const placed = await place(
      work,
      { ...scope, idempotencyKey: `${requestKey} ${start}` },
      plan,
      request,
      vet,
    );
    // Alone it would be a request, waiting for a consultation of its own.
    if (!(await clearanceOf(work, placed))) refuse('desk.pastApproval');
    const booking = await updateBooking(work, placed.id, { seriesId, awaitsSeries: 1 });
    return { booking, shown: { ...termsShown(booking, work.now()), chargedNow: agreedOn(booking).deposit } };
  }

  return {
    news: 'booked',
    locks: locksFor(plan),
    payment,
    everyWeeks,
    async stepsFrom(work, booking) {
      if (!isRepeatable(booking))
        refuse(booking.status === 'cancelled' ? 'booking.cancelled' : 'booking.locked');
      await updateBooking(work, booking.id, { seriesId });
      return Array.from({ length: pattern.times - 1 }, (_, index) => {
        const time = daysLater(booking.startsAt, 7 * everyWeeks * (index + 1), plan.place.timeZone);
        return { date: { start: time.start }, take: () => bookAt(work, time) };
      });
    },
  };
}
