import type { ActionItem } from '../../../contract/desk/action-items';
import { may } from '../../../domain/permissions';
import type { DeskScope } from '../../platform/api/endpoint';
import { itemOf } from './item';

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
