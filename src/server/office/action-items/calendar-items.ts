import type { ActionItem } from '../../../contract/desk/action-items';
import { maySetHoursOf } from '../../../domain/permissions';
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
