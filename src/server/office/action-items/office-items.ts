import type { ActionItem } from '../../../contract/desk/action-items';
import { may, maySetHoursOf } from '../../../domain/permissions';
import { outsideCalendarState } from '../../clinic/calendar/outside/outside-calendar';
import type { DeskScope } from '../../platform/api/endpoint';
import { itemOf } from './item';

/** Events in outside calendars that may leave a provider bookable, for those who can give them time off. */
export async function calendarItems(scope: DeskScope): Promise<ActionItem[]> {
  const items: ActionItem[] = [];
  for (const { key: providerId, name, outsideCalendarEnv } of scope.business.providers) {
    if (!outsideCalendarEnv || !maySetHoursOf(scope.staff, providerId)) continue;
    const { readAt, flagged } = await outsideCalendarState(scope, providerId);
    for (const { id, kind, span } of flagged) {
      const details = { since: readAt ?? scope.now(), name, outsideEvent: { providerId, span } };
      items.push(itemOf(kind, `${providerId} ${id}`, details));
    }
  }
  return items;
}

export async function payoutItems({ db, staff, business }: DeskScope): Promise<ActionItem[]> {
  if (!may(staff, 'payouts.settle')) return [];
  const waiting = await db
    .selectFrom('payouts')
    .selectAll()
    .where((eb) => eb.and({ businessId: business.code, status: 'pending' }))
    .execute();
  return waiting.map(({ id, name, amount, requestedAt }) =>
    itemOf('payoutRequested', id, { since: requestedAt, name, amount }),
  );
}

const MOST_ITEMS = 100;

export async function supportItems({ db, staff, business }: DeskScope): Promise<ActionItem[]> {
  if (!may(staff, 'support.answer')) return [];
  const open = await db
    .selectFrom('supportRequests')
    .select(['id', 'reference', 'createdAt'])
    .where('businessId', '=', business.code)
    .where('closedAt', 'is', null)
    .orderBy('createdAt', 'desc')
    .limit(MOST_ITEMS)
    .execute();
  return open.map(({ id, reference, createdAt }) =>
    itemOf('supportRequest', id, { since: createdAt, name: reference }),
  );
}
