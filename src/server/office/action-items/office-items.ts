import type { ActionItem } from '../../../contract/desk/action-items';
import { may, maySetHoursOf } from '../../../domain/permissions';
import { outsideCalendarState } from '../../clinic/calendar/outside/outside-calendar';
import { fullName } from '../../clinic/clients/clients';
import { listRows } from '../../clinic/rows/rows';
import type { DeskScope } from '../../platform/api/endpoint';
import { FOR_STAFF } from '../messages/records';
import { itemOf, LOOK_BACK } from './item';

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
  const waiting = await listRows(db, 'payouts', { businessId: business.code, status: 'pending' });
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

export async function replyItems({ db, now, sealer, staff, business }: DeskScope): Promise<ActionItem[]> {
  if (!may(staff, 'support.answer')) return [];
  const replies = await db
    .selectFrom('messages')
    .innerJoin('clients', 'clients.id', 'messages.clientId')
    .select(['messages.id', 'clients.id as clientId', 'firstName', 'lastName', 'content', 'at'])
    .where('messages.businessId', '=', business.code)
    .where('messages.phone', 'is not', null)
    .where('at', '>', now() - LOOK_BACK)
    .where('topic', '=', FOR_STAFF)
    .execute();
  return replies.map(({ id, clientId, content, at, ...client }) => {
    const { summary: words, to: phone } = sealer.open(content);
    return itemOf('textReply', id, { since: at, name: fullName(client), clientId, reply: { words, phone } });
  });
}
