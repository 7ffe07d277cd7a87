import * as contract from '../../../contract/desk/schedule';
import { dateAt } from '../../../domain/availability/wall-clock';
import { OPEN_STATUSES } from '../../../domain/booking-status';
import type { Provider } from '../../../domain/catalog/business-file';
import { VIRTUAL } from '../../../domain/catalog/virtual-care';
import { maySetHoursOf } from '../../../domain/permissions';
import { DAY, dateOf, dayOf } from '../../../domain/time';
import { audit, auditRead } from '../../clinic/audit/audit';
import { dropTimeOff, giveTimeOff } from '../../clinic/calendar/calendar-entries';
import {
  hoursKeyOf,
  leftOutBy,
  type Span,
  scheduledCalls,
  writeDatedHours,
} from '../../clinic/calendar/dated-hours';
import { noteFreedTime } from '../../clinic/calendar/freed-times';
import { calendarsOf, outsideCalendarState } from '../../clinic/calendar/outside/outside-calendar';
import { workplacesOf } from '../../clinic/calendar/place';
import { fullName } from '../../clinic/clients/clients';
import { bookingsAtDesk, listed } from '../../offerings/visits/desk-views';
import { type DeskScope, serving } from '../../platform/api/endpoint';
import { inTransaction } from '../../platform/context/context';
import { fromJson } from '../../platform/json';
import { refuse, refuseField } from '../../platform/refusal';
import { dayAtDesk } from './day';
import { feedUrlOf, forgetFeed } from './feed';

export function providerFor({ business, staff }: DeskScope, providerId: string): Provider {
  if (!maySetHoursOf(staff, providerId)) refuse('desk.forbidden');
  return business.providers.find(({ key }) => key === providerId) ?? refuse('request.notFound');
}

const openBookingsOf = (scope: DeskScope, providerId: string) =>
  bookingsAtDesk(scope)
    .selectAll()
    .where('providerId', '=', providerId)
    .where('status', 'in', OPEN_STATUSES)
    .orderBy('startsAt');

/** The provider's video calls for which `isInTheWay` holds. */
async function callsOf(scope: DeskScope, providerId: string, isInTheWay: (call: Span) => boolean) {
  const calls = await scheduledCalls(scope).where('providerId', '=', providerId).execute();
  return calls.filter(isInTheWay).map((call) => ({ ...call, start: call.startsAt, name: fullName(call) }));
}

export const scheduleHandlers = serving(contract, {
  getDay: dayAtDesk,

  async getProviderSchedule({ providerId }, scope) {
    const { db, business, now } = scope;
    const provider = providerFor(scope, providerId);
    const places = workplacesOf(business, provider);
    const calendars = calendarsOf(scope.staff, providerId).length;
    const dated = await db
      .selectFrom('datedHours')
      .selectAll()
      .where('providerId', '=', providerId)
      .where('date', '>=', dateAt(now(), business.timeZone))
      .orderBy('date')
      .execute();
    return {
      places: places.map(({ hoursKey, name, weekly }) => ({ id: hoursKey, name, weekly })),
      timeOff: await db
        .selectFrom('calendarEntries')
        .select(['id', 'startsAt as start', 'endsAt as end', 'note'])
        .where((eb) => eb.and({ providerId, kind: 'timeOff' }))
        .where('endsAt', '>', now())
        .orderBy('startsAt')
        .execute(),
      datedHours: dated.flatMap(({ place, date, shifts }) =>
        places
          .filter(({ id }) => id === place)
          .map(({ hoursKey }) => ({ placeId: hoursKey, date, shifts: fromJson(shifts) })),
      ),
      closures: [
        { name: null, holidays: business.holidays },
        ...business.facilities.filter(({ key }) => key in provider.hours),
      ]
        .map(({ name, holidays }) => ({
          name,
          dates: holidays.filter((date) => date >= dateAt(now(), business.timeZone)),
        }))
        .filter(({ dates }) => dates.length > 0),
      feedUrl: await feedUrlOf(scope, providerId),
      outsideCalendar: calendars > 0 ? await outsideCalendarState(scope, providerId) : null,
      hasCalendarElsewhere: calendarsOf(scope.catalog, providerId).length > calendars,
    };
  },

  async addTimeOff({ providerId, start, end, note, dryRun }, scope) {
    providerFor(scope, providerId);
    if (end <= Math.max(start, scope.now()) || end - start > 366 * DAY) refuseField('end', 'field.invalid');

    const clashes = await inTransaction(scope, { providers: [providerId] }, async (work) => {
      const locked = { ...scope, ...work };
      if (!dryRun) {
        await giveTimeOff(work, { providerId, startsAt: start, endsAt: end }, note);
        await audit(locked, 'changedHours', { subject: providerId });
      }
      return openBookingsOf(locked, providerId)
        .where('startsAt', '<', end)
        .where('endsAt', '>', start)
        .execute();
    });
    const calls = await callsOf(
      scope,
      providerId,
      ({ startsAt, endsAt }) => startsAt < end && endsAt > start,
    );
    if (dryRun && clashes.length + calls.length > 0)
      await auditRead(scope, 'viewedDay', { subject: providerId });
    return { clashes: await listed(scope, clashes), calls };
  },

  async removeTimeOff({ providerId, timeOffId }, scope) {
    providerFor(scope, providerId);
    await inTransaction(scope, {}, async (work) => {
      if (!(await dropTimeOff(work, { id: timeOffId, providerId }))) return;
      await audit({ ...scope, ...work }, 'changedHours', { subject: providerId });
      await noteFreedTime(work);
    });
    return {};
  },

  async setDatedHours({ providerId, placeId, date, dryRun, ...request }, scope) {
    const place =
      workplacesOf(scope.business, providerFor(scope, providerId)).find(
        ({ hoursKey }) => hoursKey === placeId,
      ) ?? refuse('facility.notFound');
    if (date < dateAt(scope.now(), place.timeZone)) refuseField('date', 'field.invalid');
    const shifts = request.shifts?.toSorted((a, b) => a.opens - b.opens) ?? null;
    if (shifts?.some(({ opens }, at) => opens < (shifts[at - 1]?.closes ?? 0)))
      refuseField('shifts', 'field.invalid');
    const change = { providerId, place, date, shifts };
    const { clashes, calls } = await inTransaction(scope, { providers: [providerId] }, async (work) => {
      const locked = { ...scope, ...work };
      const near = await openBookingsOf(locked, providerId)
        .where('localDate', 'in', [dateOf(dayOf(date) - 1), date, dateOf(dayOf(date) + 1)])
        .execute();
      const isLeftOut = await leftOutBy(work, change);
      const outside = {
        clashes: near.filter((booking) => hoursKeyOf(booking) === placeId && isLeftOut(booking)),
        calls: placeId === VIRTUAL ? await callsOf(locked, providerId, isLeftOut) : [],
      };
      if (dryRun) return outside;
      await writeDatedHours(work, change);
      await noteFreedTime(work);
      await audit(locked, 'changedHours', { subject: providerId });
      return outside;
    });
    if (dryRun && clashes.length + calls.length > 0)
      await auditRead(scope, 'viewedDay', { subject: providerId });
    return { clashes: await listed(scope, clashes), calls };
  },

  async resetCalendarFeed({ providerId }, scope) {
    providerFor(scope, providerId);
    await forgetFeed(scope, scope.business, providerId);
    await audit(scope, 'resetCalendarFeed', { subject: providerId });
    return { feedUrl: await feedUrlOf(scope, providerId) };
  },
});
