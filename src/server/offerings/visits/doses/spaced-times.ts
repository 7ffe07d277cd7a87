import type { MonthOfTimes } from '../../../../contract/availability';
import { dateAt } from '../../../../domain/availability/wall-clock';
import { dateOf, dayOf, type Interval } from '../../../../domain/time';
import { busyTimesOf, closedBy } from '../../../clinic/calendar/busy-people';
import type { Overlooking } from '../../../clinic/calendar/calendar-records';
import { freeTimes } from '../../../clinic/calendar/free-times';
import type { VisitPlan } from '../../../clinic/calendar/visit-plan';
import type { Assignment } from '../../../clinic/clients/attendees';
import { peopleOf } from '../../../clinic/clients/people';
import { spacingsOf } from '../../../platform/catalog/dose-spacing';
import type { Work } from '../../../platform/context/context';
import type { BookingRow } from '../../../platform/db/booking-tables';
import type { ClientRow } from '../../../platform/db/tables';
import { takersOf } from '../clearance';
import { attendeesOf } from '../records';
import { dosesOf, householdOf, isSpaced } from './doses';

/** The dates still to come on which `requireDoseSpacing` would refuse these services for these people. */
async function datesTooClose(
  work: Work,
  plan: VisitPlan,
  client: ClientRow,
  wanted: Assignment[],
  movingId?: string,
) {
  const { business, place } = plan;
  const today = dayOf(dateAt(work.now(), place.timeZone));
  const household = await householdOf(work, business, client.id);
  const doses = await dosesOf(work, business, household, [client.email]);
  const dates = new Set<string>();
  for (const { serviceId, personId } of wanted) {
    const theirs = doses.filter(
      (dose) => dose.personId === personId || dose.patient === household.patients.get(personId),
    );
    for (const { treatment, days } of spacingsOf(business, serviceId)) {
      for (const dose of theirs.filter(
        (each) => each.treatment === treatment && each.bookingId !== movingId,
      )) {
        const reach = Math.max(days, dose.days) - 1;
        for (let day = Math.max(today, dose.day - reach); day <= dose.day + reach; day++)
          dates.add(dateOf(day));
      }
    }
  }
  return [...dates];
}

interface Closed {
  dates: string[];
  busy: Interval[];
}

/** The days and times at which these people could not have the visit. With no one named, it is the client. */
export async function closedTo(
  work: Work,
  plan: VisitPlan,
  client: ClientRow,
  said: Assignment[] | undefined,
  movingId?: string,
): Promise<Closed> {
  const wanted = await whoHasWhat(work, plan, client, said);
  return {
    dates: isSpaced(plan.business, plan.lines)
      ? await datesTooClose(work, plan, client, wanted, movingId)
      : [],
    busy: await busyTimesOf(
      work,
      client.id,
      wanted.map(({ personId }) => personId),
      { bookingId: movingId },
    ),
  };
}

/** To this client, those dates are as closed as a holiday. */
function timesWithout(work: Work, plan: VisitPlan, { dates, busy }: Closed, overlooking: Overlooking) {
  const business = { ...plan.business, holidays: [...plan.business.holidays, ...dates] };
  const times = freeTimes(work, { ...plan, business, closed: closedBy(plan, busy) }, overlooking);
  return {
    ...times,
    inMonth: async (month: string | undefined): Promise<MonthOfTimes> => ({
      ...(await times.inMonth(month)),
      ...(dates.length > 0 && { spacesDoses: true }),
    }),
  };
}

/** Until the client has said who comes, that is known only if they have nobody else to book for. */
async function whoHasWhat(
  work: Work,
  { lines }: VisitPlan,
  client: ClientRow,
  said: Assignment[] | undefined,
) {
  if (said?.length) return said;
  const isAlone = said || (await peopleOf(work, client)).filter(({ removedAt }) => !removedAt).length === 1;
  return isAlone ? lines.map(({ id }) => ({ serviceId: id, personId: client.id })) : [];
}

/** The free times for a new visit, less those that clash with its people's other visits and doses. */
export async function spacedTimes(
  asker: Work & { client: ClientRow | null },
  plan: VisitPlan,
  attendees?: Assignment[],
) {
  const { client } = asker;
  const closed = client ? await closedTo(asker, plan, client, attendees) : { dates: [], busy: [] };
  return timesWithout(asker, plan, closed, { clientId: client?.id });
}

/** The same for staff. A clinician may overrule the spacing of doses, so only clashes are left out. */
export async function timesAtDesk(
  work: Work,
  plan: VisitPlan,
  client: ClientRow,
  attendees: Assignment[] | undefined,
  movingId?: string,
) {
  const people = (await whoHasWhat(work, plan, client, attendees)).map(({ personId }) => personId);
  const overlooking = { clientId: client.id, bookingId: movingId };
  const busy = await busyTimesOf(work, client.id, people, overlooking);
  return timesWithout(work, plan, { dates: [], busy }, overlooking);
}

export async function assignmentsOf(work: Work, plan: VisitPlan, bookingId: string): Promise<Assignment[]> {
  const seats = await attendeesOf(work, bookingId);
  return plan.lines.flatMap(({ id }) =>
    takersOf(seats, id).map(({ personId }) => ({ serviceId: id, personId })),
  );
}

/** The free times for a client's own move of a booking, which may always stay on its own day. */
export async function spacedTimesToMove(
  asker: Work & { client: ClientRow },
  plan: VisitPlan,
  booking: BookingRow,
) {
  const { id: bookingId, clientId, localDate } = booking;
  const wanted = await assignmentsOf(asker, plan, bookingId);
  const { dates, busy } = await closedTo(asker, plan, asker.client, wanted, bookingId);
  return timesWithout(
    asker,
    plan,
    { busy, dates: dates.filter((date) => date !== localDate) },
    { bookingId, clientId },
  );
}
