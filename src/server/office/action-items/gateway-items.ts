import type { ActionItem } from '../../../contract/desk/action-items';
import { textIn } from '../../../domain/language';
import { may } from '../../../domain/permissions';
import { fullName } from '../../clinic/clients/clients';
import { listRows } from '../../clinic/rows/rows';
import { statementOf } from '../../clinic/sales/ledger';
import type { DeskScope } from '../../platform/api/endpoint';
import { itemOf, LOOK_BACK } from './item';
import { linkToSale } from './payment-items';

const MOST_ITEMS = 500;

async function restoreItems({ db, business }: DeskScope): Promise<ActionItem[]> {
  const restores = await listRows(db, 'restores', { businessId: business.code });
  return restores.map(({ takenAt }) => itemOf('restored', String(takenAt), { since: takenAt }));
}

async function differenceItems({ db, business }: DeskScope): Promise<ActionItem[]> {
  const rows = await db
    .selectFrom('gatewayDifferences as difference')
    .leftJoin('clients', 'clients.id', 'difference.clientId')
    .leftJoin('bookings', 'bookings.id', 'difference.saleId')
    .selectAll('difference')
    .select(['firstName', 'lastName', 'reference', 'startsAt'])
    .where('difference.businessId', '=', business.code)
    .orderBy('madeAt')
    .orderBy('transactionId')
    .limit(MOST_ITEMS)
    .execute();
  return rows.map(
    ({ id, kind, madeAt, amount, transactionId, saleId, reference, startsAt, firstName, lastName }) => ({
      ...itemOf(kind, id, {
        since: madeAt,
        amount,
        name: [firstName, lastName].join(' ').trim(),
        booking: saleId && reference && startsAt ? { id: saleId, reference, start: startsAt } : null,
        transaction: { id: transactionId, currency: business.currency },
      }),
      id,
    }),
  );
}

async function unmatchedItems({ db, business, now }: DeskScope): Promise<ActionItem[]> {
  const rows = await db
    .selectFrom('unmatchedPayments')
    .selectAll()
    .where('businessId', '=', business.code)
    .where('receivedAt', '>', now() - LOOK_BACK)
    .orderBy('receivedAt', 'desc')
    .limit(MOST_ITEMS)
    .execute();
  return rows.map(({ reason, checkout, kind, transactionId, orderId, amount, currency, receivedAt }) =>
    itemOf(reason, `${checkout} ${kind} ${transactionId}`, {
      since: receivedAt,
      amount: kind === 'refund' ? -amount : amount,
      name: textIn(
        business.payments.hostedCheckouts.find(({ key }) => key === checkout)?.name ?? checkout,
        business.language,
      ),
      transaction: { id: orderId, currency },
    }),
  );
}

async function alertItems(scope: DeskScope): Promise<ActionItem[]> {
  const { db, business, now } = scope;
  const rows = await db
    .selectFrom('gatewayAlerts as alert')
    .innerJoin('sales', 'sales.id', 'alert.saleId')
    .innerJoin('clients', 'clients.id', 'sales.clientId')
    .selectAll('alert')
    .select(['sales.kind as saleKind', 'clientId', 'firstName', 'lastName'])
    .where('alert.businessId', '=', business.code)
    .where((eb) => eb('raisedAt', '>', now() - LOOK_BACK).or('alert.kind', '=', 'disputed'))
    .orderBy('raisedAt', 'desc')
    .limit(MOST_ITEMS)
    .execute();

  const items: ActionItem[] = [];
  for (const { kind, ref, amount, raisedAt: since, answerBy, ...row } of rows) {
    const sale = { id: row.saleId, kind: row.saleKind, clientId: row.clientId, business };
    const link = linkToSale(sale, (await statementOf(scope, sale)).terms.about);
    const transaction = { id: ref, currency: business.currency };
    items.push(itemOf(kind, ref, { ...link, since, amount, answerBy, transaction, name: fullName(row) }));
  }
  return items;
}

/** Money that a gateway or a hosted checkout knows of, and the books do not. */
export async function gatewayItems(scope: DeskScope): Promise<ActionItem[]> {
  if (!may(scope.staff, 'payments.refund')) return [];
  return [
    ...(await restoreItems(scope)),
    ...(await differenceItems(scope)),
    ...(await unmatchedItems(scope)),
    ...(await alertItems(scope)),
  ];
}
