import type { Day, getDay } from '../../../contract/desk/schedule';
import { openingsOf, shiftsOn } from '../../../domain/availability/hours';
import { dateAt, wallClock } from '../../../domain/availability/wall-clock';
import type { Business, Provider } from '../../../domain/catalog/business-file';
import type { Interval } from '../../../domain/time';
import { DAY, dateOf, dayOf } from '../../../domain/time';
import { auditRead } from '../../clinic/audit/audit';
import { workplacesOf } from '../../clinic/calendar/place';
import { listRows } from '../../clinic/rows/rows';
import { bookingsAtDesk, listed } from '../../offerings/visits/desk-views';
import type { DeskScope, Handler } from '../../platform/api/endpoint';
import type { Tables } from '../../platform/db/tables';
import { fromJson } from '../../platform/json';

type Column = Day['providers'][number];

export const closedOn = ({ facilities }: Business, date: string) =>
  facilities.filter(({ holidays }) => holidays.includes(date));

export function hoursOn(
  business: Business,
  provider: Provider,
  day: number,
  overrides: Tables['datedHours'][],
): Column['hours'] {
  return workplacesOf(business, provider).map(({ id, hoursKey, name, timeZone, weekly }) => {
    const override = overrides.find(({ place, providerId }) => place === id && providerId === provider.key);
    const isClosed = closedOn(business, dateOf(day)).some(({ key }) => key === hoursKey);
    const hours = isClosed
      ? { weekly: [] }
      : { weekly, dated: override && new Map([[day, fromJson(override.shifts)]]) };
    return {
      placeId: hoursKey,
      placeName: name,
      shifts: [...shiftsOn(hours, day)],
      openings: openingsOf(hours, wallClock(timeZone), day, day),
      isDated: override !== undefined,
    };
  });
}

export const bookingsWithin = (scope: DeskScope, { start, end }: Interval) =>
  bookingsAtDesk(scope)
    // A visit from the evening before may run past midnight.
    .where('startsAt', '>=', start - DAY)
    .where('startsAt', '<', end)
    .where('endsAt', '>', start)
    .orderBy('startsAt')
    .orderBy('id');

export const dayAtDesk: Handler<typeof getDay> = async (request, scope) => {
  const { db, business } = scope;
  const { timeZone } = business;
  const now = scope.now();
  const today = dateAt(now, timeZone);
  const date = request.date ?? today;
  const [day, clock] = [dayOf(date), wallClock(timeZone)];
  const [start, end] = [clock.instantAt(day), clock.instantAt(day + 1)];

  const rows = await bookingsWithin(scope, { start, end }).selectAll().execute();
  const bookings = await listed(scope, rows);
  if (bookings.length > 0) await auditRead(scope, 'viewedDay', { subject: date });

  const overrides = await listRows(db, 'datedHours', { date });
  const columns = new Map<string, Pick<Column, 'name' | 'portrait' | 'hours'>>();
  for (const provider of business.providers) {
    const { key, name, portrait = null } = provider;
    columns.set(key, { name, portrait, hours: hoursOn(business, provider, day, overrides) });
  }
  for (const { provider } of bookings) {
    if (!columns.has(provider.id))
      columns.set(provider.id, { name: provider.name, portrait: null, hours: [] });
  }

  const entries = await db
    .selectFrom('calendarEntries as entry')
    .leftJoin('bookings', 'bookings.id', 'entry.bookingId')
    .select([
      'entry.id',
      'kind',
      'entry.providerId',
      'entry.startsAt as start',
      'entry.endsAt as end',
      'note',
    ])
    .where('entry.providerId', 'in', ['', ...columns.keys()])
    .where('entry.endsAt', '>', start)
    .where('entry.startsAt', '<', end)
    .where((eb) =>
      eb('kind', 'in', ['timeOff', 'outside', 'consultation']).or('bookings.businessId', '!=', business.code),
    )
    .orderBy('entry.startsAt')
    .execute();

  const providers = [...columns].map(([id, column]) => ({
    id,
    ...column,
    bookings: bookings.filter(({ provider }) => provider.id === id),
    timeOff: entries.filter(({ providerId, kind }) => providerId === id && kind === 'timeOff'),
    busy: entries.filter(({ providerId, kind }) => providerId === id && kind !== 'timeOff'),
  }));
  return {
    date,
    start,
    end,
    timeZone,
    now,
    today,
    isHoliday: business.holidays.includes(date),
    closedPlaces: closedOn(business, date).map(({ name }) => name),
    providers,
  };
};
