import type { Calendar } from '../../../contract/desk/calendar';
import * as contract from '../../../contract/desk/calendar';
import { dateAt } from '../../../domain/availability/wall-clock';
import type { Business } from '../../../domain/catalog/business-file';
import { CALL_OUTS } from '../../../domain/catalog/business-file';
import { VIRTUAL } from '../../../domain/catalog/virtual-care';
import { dayOf } from '../../../domain/time';
import { auditRead } from '../../clinic/audit/audit';
import { hoursKeyOf } from '../../clinic/calendar/dated-hours';
import { resourcesHeldBy } from '../../clinic/calendar/resources';
import { fullName } from '../../clinic/clients/clients';
import { noteArrival, noteSettingOff } from '../../offerings/visits/arrivals';
import { listed } from '../../offerings/visits/desk-views';
import { priceOfRevision, reviseAtDesk } from '../../offerings/visits/revise';
import { type DeskScope, serving } from '../../platform/api/endpoint';
import { offers } from '../../platform/catalog/widget-codes';
import { fromJson } from '../../platform/json';
import { bookingsWithin, hoursOn } from './day';
import { type Glance, glanceAt, type Range, rangeOf } from './glance';
import { handOverAtDesk, whatIsInTheWay } from './hand-over';
import { strandedAppointments } from './stranded';

async function visitsIn(
  scope: DeskScope,
  range: Range,
  entries: Glance['entries'],
): Promise<Calendar['visits']> {
  const { business, sealer } = scope;
  const rows = await bookingsWithin(scope, range).selectAll().execute();
  const summaries = new Map((await listed(scope, rows)).map((each) => [each.id, each]));
  return rows.flatMap((row) => {
    const summary = summaries.get(row.id);
    if (!summary) return [];
    const { lines, facility } = fromJson(row.visit);
    const main = lines.find(({ addOn }) => !addOn);
    return {
      ...summary,
      placeId: hoursKeyOf(row),
      busyUntil: entries.find(({ bookingId }) => bookingId === row.id)?.end ?? row.endsAt,
      categoryId: business.services.find(({ key }) => key === main?.id)?.category ?? null,
      address: facility ? null : sealer.open(row.confidential).address,
      rooms: resourcesHeldBy(business, row).map(({ key, ...span }) => ({
        id: `${facility?.id}/${key}`,
        ...span,
      })),
    };
  });
}

function providersOf(
  business: Business,
  { days }: Range,
  glance: Glance,
  visits: Calendar['visits'],
): Calendar['providers'] {
  const shown = new Set([...visits, ...glance.calls].map(({ id }) => id));
  const blocks = glance.entries.filter(
    ({ bookingId, consultationId }) => !shown.has(bookingId ?? consultationId ?? ''),
  );
  const current = business.providers.map((provider) => ({
    id: provider.key,
    name: provider.name,
    portrait: provider.portrait ?? null,
    placeIds: Object.keys(provider.hours),
    serviceIds: business.services.map(({ key }) => key).filter((key) => offers(provider, key)),
    openings: days
      .filter(({ isHoliday }) => !isHoliday)
      .flatMap(({ date }) =>
        hoursOn(
          business,
          provider,
          dayOf(date),
          glance.datedHours.filter((each) => each.date === date),
        ),
      )
      .flatMap(({ placeId, openings }) => openings.map((opening) => ({ placeId, ...opening }))),
    blocks: blocks
      .filter(({ providerId }) => providerId === provider.key)
      .map(({ kind, ...block }) => ({
        ...block,
        kind: kind === 'timeOff' ? kind : kind === 'reservation' ? ('held' as const) : ('busy' as const),
      })),
  }));
  const former = new Map(visits.map(({ provider }) => [provider.id, provider]));
  for (const { id } of current) former.delete(id);
  const nothing = { portrait: null, placeIds: [], serviceIds: [], openings: [], blocks: [] };
  return [...current, ...[...former.values()].map((provider) => ({ ...provider, ...nothing }))];
}

function placesOf({ facilities, providers }: Business): Calendar['places'] {
  const nameless = [CALL_OUTS, VIRTUAL].filter((id) =>
    providers.some(({ hours }) => Object.hasOwn(hours, id)),
  );
  return [
    ...facilities.map(({ key, name }) => ({ id: key, name })),
    ...nameless.map((id) => ({ id, name: null })),
  ];
}

const roomsOf = ({ facilities, services }: Business): Calendar['rooms'] =>
  facilities.flatMap(({ key: placeId, resources }) =>
    resources.map(({ key, name, count }) => ({
      id: `${placeId}/${key}`,
      name,
      count,
      placeId,
      serviceIds: services.filter(({ needs }) => needs.includes(key)).map((service) => service.key),
    })),
  );

export const calendarHandlers = serving(contract, {
  async getCalendar(request, scope) {
    const { business } = scope;
    const range = rangeOf(scope, request);
    // The stamp is read first, so that a change meanwhile makes it stale.
    const glance = await glanceAt(scope, range);
    const visits = await visitsIn(scope, range, glance.entries);
    const calls = glance.calls.map((call) => ({ ...call, name: fullName(call) }));
    const shown = [...visits, ...calls].map(({ id }) => id);
    const dates = range.days.map(({ date }) => date);
    if (shown.length > 0)
      await auditRead(scope, 'viewedDay', { subject: [...new Set([dates[0], dates.at(-1)])].join(' – ') });
    const stranded = await strandedAppointments(scope);
    return {
      visits,
      calls,
      stamp: glance.stamp,
      now: scope.now(),
      today: dateAt(scope.now(), business.timeZone),
      days: range.days,
      places: placesOf(business),
      rooms: roomsOf(business),
      categories: business.categories.map(({ key, name }) => ({ id: key, name })),
      providers: providersOf(business, range, glance, visits),
      inTheWay: [...stranded.visits, ...stranded.calls]
        .map(({ id }) => id)
        .filter((id) => shown.includes(id)),
    };
  },

  getCalendarStamp: (request, scope) => glanceAt(scope, rangeOf(scope, request)),
  markArrived: noteArrival,
  markOnTheWay: noteSettingOff,
  priceRevision: priceOfRevision,
  reviseVisit: reviseAtDesk,
  listInTheWay: whatIsInTheWay,
  handOver: handOverAtDesk,
});
