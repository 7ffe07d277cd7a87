import type { ActionItem } from '../../../contract/desk/action-items';
import { may } from '../../../domain/permissions';
import type { DeskScope } from '../../platform/api/endpoint';
import { itemOf } from './item';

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
