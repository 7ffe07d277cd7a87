import type { ActionItem } from '../../../contract/desk/action-items';
import { MINUTE } from '../../../domain/time';
import { fullName } from '../../clinic/clients/clients';
import { statementOf, troubleWith } from '../../clinic/sales/ledger';
import type { Sale } from '../../clinic/sales/sale';
import type { DeskScope } from '../../platform/api/endpoint';
import type { SaleHeading } from '../../platform/context/events';
import { itemOf, LOOK_BACK } from './item';

/** Longer than a request to the gateway can be in flight. */
const PATIENCE = 2 * MINUTE;
const MOST_ITEMS = 500;

export function linkToSale(
  { id, kind, clientId }: Sale,
  { reference, start }: SaleHeading,
): Partial<ActionItem> {
  if (start === null) return kind === 'program' ? { programId: id } : { clientId };
  return { [kind === 'visit' ? 'booking' : 'call']: { id, reference, start } };
}

/** Each sale whose money needs staff. A client who is declined at checkout sees it then, and leaves none. */
export async function paymentItems(scope: DeskScope): Promise<ActionItem[]> {
  const { db, business } = scope;
  const now = scope.now();
  const troubled = db
    .selectFrom('sales')
    .select('id')
    .where('troubleAt', '>', now - LOOK_BACK);
  const unanswered = db
    .selectFrom('paymentAttempts')
    .select('subjectId as id')
    .where('state', '=', 'pending')
    .where('createdAt', '<=', now - PATIENCE);
  const rows = await db
    .selectFrom('sales')
    .innerJoin('clients', 'clients.id', 'sales.clientId')
    .select(['sales.id', 'kind', 'clientId', 'troubleAt', 'firstName', 'lastName'])
    // Given an `or`, both databases would read every sale that there has ever been.
    .where('sales.id', 'in', troubled.unionAll(unanswered))
    .where('businessId', '=', business.code)
    .orderBy('sales.id', 'desc')
    .limit(MOST_ITEMS)
    .execute();

  const items: ActionItem[] = [];
  for (const row of rows) {
    const sale = { ...row, business };
    const statement = await statementOf(scope, sale);
    const last = statement.attempts.at(-1);
    const trouble = troubleWith(statement);
    if (!trouble || (last?.state === 'pending' && now - last.createdAt < PATIENCE)) continue;
    const [kind, amount] = trouble;
    const since = last?.createdAt ?? Math.min(row.troubleAt ?? now, now);
    const details = { ...linkToSale(sale, statement.terms.about), since, amount, name: fullName(row) };
    items.push(itemOf(kind, `${row.id} ${statement.attempts.length}`, details));
  }
  return items;
}
