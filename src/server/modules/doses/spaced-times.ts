import type { MonthOfTimes } from '../../../contract/availability';
import { dateAt } from '../../../domain/availability/wall-clock';
import { dateOf, dayOf } from '../../../domain/time';
import { spacingsOf } from '../../catalog/dose-spacing';
import type { Work } from '../../context';
import type { BookingRow, ClientRow } from '../../db/tables';
import type { Overlooking } from '../availability/calendar-records';
import { freeTimes } from '../availability/free-times';
import type { VisitPlan } from '../availability/visit-plan';
import { attendeesOf } from '../bookings/records';
import { takersOf } from '../consultations/patient';
import { peopleOf } from '../people/people';
import { dosesOf, isSpaced } from './doses';

type Assignment = { serviceId: string; personId: string };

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
  const doses = await dosesOf(work, business, client.id, [client.email]);
  const dates = new Set<string>();
  for (const { serviceId, personId } of wanted) {
    const theirs = doses.filter((dose) =>
      personId === client.id ? dose.patient === client.email : dose.personId === personId,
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

/** To this client, those dates are as closed as a holiday. */
function timesWithout(work: Work, plan: VisitPlan, dates: string[], overlooking: Overlooking) {
  const business = { ...plan.business, holidays: [...plan.business.holidays, ...dates] };
  const times = freeTimes(work, { ...plan, business }, overlooking);
  return {
    nextStarts: times.nextStarts,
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

/** The free times for a new visit, less the days that are too close to its people's other doses. */
export async function spacedTimes(
  asker: Work & { client: ClientRow | null },
  plan: VisitPlan,
  attendees?: Assignment[],
) {
  const { client } = asker;
  const dates =
    client && isSpaced(plan.business, plan.lines)
      ? await datesTooClose(asker, plan, client, await whoHasWhat(asker, plan, client, attendees))
      : [];
  return timesWithout(asker, plan, dates, { clientId: client?.id });
}

/** The same for moving a booking, which may always stay on its own day. */
export async function spacedTimesToMove(
  asker: Work & { client: ClientRow },
  plan: VisitPlan,
  booking: BookingRow,
) {
  const { id: bookingId, clientId, localDate } = booking;
  const seats = isSpaced(plan.business, plan.lines) ? await attendeesOf(asker, bookingId) : [];
  const wanted = plan.lines.flatMap(({ id }) =>
    takersOf(seats, id).map(({ personId }) => ({ serviceId: id, personId })),
  );
  const dates = wanted.length > 0 ? await datesTooClose(asker, plan, asker.client, wanted, bookingId) : [];
  return timesWithout(
    asker,
    plan,
    dates.filter((date) => date !== localDate),
    { bookingId, clientId },
  );
}
