import type { RemarkCode } from '../../../../contract/desk/import-remarks';
import { fullTimes } from '../../../../domain/availability/capacity';
import { openingsOf } from '../../../../domain/availability/hours';
import { dateAt, wallClock } from '../../../../domain/availability/wall-clock';
import type { Business } from '../../../../domain/catalog/business-file';
import { reminderTimes } from '../../../../domain/reminders';
import { DAY, dateOf, dayOf } from '../../../../domain/time';
import { readCalendarRecords } from '../../../clinic/calendar/calendar-records';
import { barredStarts, needsOf } from '../../../clinic/calendar/resources';
import { standingAt } from '../../../clinic/clients/client-lists';
import { findClient } from '../../../clinic/clients/clients';
import { anyRuledOut, isAnyoneTooYoung } from '../../../clinic/forms/eligibility';
import { asBooker, formsOfParty } from '../../../clinic/forms/requirements';
import { dosesOf, householdOf } from '../../../offerings/visits/doses/doses';
import {
  draftOf,
  type PromisedVisit,
  planOfPromised,
  seatOf,
  type Visitor,
} from '../../../offerings/visits/imported';
import { spacingsOf } from '../../../platform/catalog/dose-spacing';
import { offers } from '../../../platform/catalog/widget-codes';
import type { Work } from '../../../platform/context/context';
import { entriesDuring, overlap } from './obstacles';

// What would have stopped a booking made here. The client has been promised this one, so staff are only told.

export interface Planned {
  visit: PromisedVisit;
  visitor: Visitor;
}

/** `others` are the file's visits that will be added before it. */
export async function* cautionsOfTime(
  work: Work,
  business: Business,
  visit: PromisedVisit,
  others: Planned[],
): AsyncGenerator<RemarkCode> {
  const { provider, facility, service, start, end } = visit;
  const plan = planOfPromised(business, visit);
  const clock = wallClock(plan.place.timeZone);
  const day = clock.dayAt(start);
  const { stops, holders, datedHours } = await readCalendarRecords(work, plan, visit, {});
  const hours = { weekly: provider.hours[facility.key] ?? [], dated: datedHours.get(provider.key) };

  if ([...business.holidays, ...facility.holidays].includes(dateOf(day))) yield 'closedDay';
  else if (!openingsOf(hours, clock, day - 1, day + 1).some((open) => open.start <= start && end <= open.end))
    yield 'outsideHours';
  if (day > clock.dayAt(work.now()) + business.scheduling.horizonDays) yield 'beyondHorizon';
  if (reminderTimes(business.scheduling.reminderHours, start).every((time) => time <= work.now()))
    yield 'tooSoonToRemind';
  if (!offers(provider, service.key)) yield 'notOffered';
  if ((await entriesDuring(work, visit)).some(({ kind }) => kind === 'outside')) yield 'busyElsewhere';
  const earlier = others
    .filter((other) => other.visit.facility === facility && Math.abs(other.visit.start - start) < DAY)
    .map((other) => ({ uses: needsOf(planOfPromised(business, other.visit)), starts: [other.visit.start] }));
  if (barredStarts(plan, [...holders, ...earlier], { start, end: start + 1 }).length > 0)
    yield 'resourceTaken';

  if (!facility.capacity) return;
  const seated = [
    ...stops
      .filter((stop) => stop.facility === plan.place.id)
      .flatMap(({ times, people }) => times.map((time) => ({ ...time, people }))),
    ...others
      .filter((other) => other.visit.facility === facility && overlap(other.visit, visit))
      .map((other) => ({ ...other.visit, people: 1 })),
  ];
  if (fullTimes(seated, facility.capacity, 1).some((full) => overlap(full, visit))) yield 'placeFull';
}

async function isDoseTooClose(
  work: Work,
  business: Business,
  { visit, visitor }: Planned,
  others: Planned[],
) {
  const spacings = spacingsOf(business, visit.service.key);
  if (spacings.length === 0) return false;
  const dayOfVisit = ({ start, facility }: PromisedVisit) =>
    dayOf(dateAt(start, facility.timeZone ?? business.timeZone));
  const household = await householdOf(work, business, visitor.client.id);
  const patient = household.patients.get(visitor.personId);
  const booked = patient ? await dosesOf(work, business, household, [patient]) : [];
  const doses = [
    ...booked.filter((dose) => dose.patient === patient),
    ...others
      .filter((other) => other.visitor.personId === visitor.personId)
      .flatMap((other) =>
        spacingsOf(business, other.visit.service.key).map((spacing) => ({
          ...spacing,
          day: dayOfVisit(other.visit),
        })),
      ),
  ];
  const day = dayOfVisit(visit);
  return spacings.some(({ treatment, days }) =>
    doses.some(
      (dose) => dose.treatment === treatment && Math.abs(dose.day - day) < Math.max(days, dose.days),
    ),
  );
}

export async function* cautionsOfPatient(
  work: Work,
  business: Business,
  planned: Planned,
  others: Planned[],
): AsyncGenerator<RemarkCode> {
  const { visit, visitor } = planned;
  const { status, localDate } = await draftOf(work, business, visit, visitor);
  if (status === 'requested') yield 'needsConsultation';
  if (await isDoseTooClose(work, business, planned, others)) yield 'doseTooClose';
  const client = await findClient(work, visitor.client.id);
  if (!client) return;
  const party = { seats: [seatOf(visitor, visit)], lines: [{ id: visit.service.key }], visitDate: localDate };
  if (anyRuledOut(await formsOfParty(work, business, party, asBooker))) yield 'notEligible';
  if (await isAnyoneTooYoung(work, business, client, party)) yield 'underAge';
  if ((await standingAt(work, business.code, client.id)) === 'inactive') yield 'bannedClient';
}
