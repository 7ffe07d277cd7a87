import type { ActionItem } from '../../../contract/desk/action-items';
import { dateAt } from '../../../domain/availability/wall-clock';
import { DAY, HOUR } from '../../../domain/time';
import { fullName } from '../../clinic/clients/clients';
import type { DeskScope } from '../../platform/api/endpoint';
import { fromJson } from '../../platform/json';
import { strandedAppointments, visitsWithClients } from '../schedule/stranded';
import { bookingOf, itemOf, LOOK_BACK } from './item';

/** Time for a visit to run over, and for its provider to get back to the desk. */
const GRACE = 2 * HOUR;
const MOST_ITEMS = 500;

/** Completing a visit is what charges for it. A request that nobody decides on lapses by itself. */
async function unclosedVisits(scope: DeskScope): Promise<ActionItem[]> {
  const now = scope.now();
  const date = (instant: number) => dateAt(instant, scope.business.timeZone);
  const visits = await visitsWithClients(scope)
    .where('localDate', '>', date(now - LOOK_BACK))
    .where('localDate', '<=', date(now + DAY))
    .where('bookings.status', '!=', 'requested')
    .where('endsAt', '<=', now - GRACE)
    .orderBy('localDate', 'desc')
    .limit(MOST_ITEMS)
    .execute();
  return visits.map((visit) =>
    itemOf('visitNotClosed', `${visit.id} ${visit.startsAt}`, {
      since: visit.endsAt,
      name: fullName(visit),
      amount: fromJson(visit.bill).due || null,
      booking: bookingOf(visit),
    }),
  );
}

async function strandedItems(scope: DeskScope): Promise<ActionItem[]> {
  const { visits, calls } = await strandedAppointments(scope);
  const item = (
    kind: ActionItem['kind'],
    each: (typeof visits | typeof calls)[number],
    link: Partial<ActionItem>,
  ) =>
    itemOf(kind, `${each.id} ${each.providerId} ${each.startsAt}`, {
      since: each.createdAt,
      name: fullName(each),
      ...link,
    });
  return [
    ...visits.map((visit) => item('visitInTimeOff', visit, { booking: bookingOf(visit) })),
    ...calls.map((call) => item('callInTimeOff', call, { call: bookingOf(call) })),
  ];
}

export const scheduleItems = async (scope: DeskScope): Promise<ActionItem[]> => [
  ...(await unclosedVisits(scope)),
  ...(await strandedItems(scope)),
];
