import type { Purchase } from '../../../contract/shop-shapes';
import { dateAt } from '../../../domain/availability/wall-clock';
import type { Business } from '../../../domain/catalog/business-file';
import { heldPackages } from '../../clinic/benefits/packages';
import { readSale } from '../../clinic/sales/sale';
import type { Work } from '../../platform/context/context';
import type { PurchaseRow } from '../../platform/db/sale-tables';
import { fromJson } from '../../platform/json';
import { giftCardOf } from './gifts';

type AtBusiness = Work & { business: Business };

export async function purchaseView(scope: AtBusiness, row: PurchaseRow, showsCode = true): Promise<Purchase> {
  const card = await giftCardOf(scope, row);
  const isVoid = card !== null && card.voidedAt !== null;
  const sendAt = row.sentAt ?? row.sendAt;
  return {
    ...row,
    problem: row.declineCode,
    name: row.package && fromJson(row.package).name,
    total: row.price + row.tax,
    refunded: (await readSale(scope, row.id)).forgiven,
    boughtAt: row.createdAt,
    gift: row.gift && {
      ...scope.sealer.open(row.gift),
      code: showsCode && card && !isVoid ? card.code : null,
      sendOn: sendAt === null ? null : dateAt(sendAt, scope.business.timeZone),
      isSent: row.sentAt !== null,
      isVoid,
      canChange: card?.spent === 0 && !isVoid,
    },
  };
}

export async function purchasesOf(scope: AtBusiness, clientId: string, showsCode = true) {
  const rows = await scope.db
    .selectFrom('purchases')
    .selectAll()
    .where((eb) => eb.and({ clientId, businessId: scope.business.code }))
    .where('status', '!=', 'declined')
    .orderBy('id', 'desc')
    .execute();
  const purchases: Purchase[] = [];
  for (const row of rows) purchases.push(await purchaseView(scope, row, showsCode));
  return { purchases, packages: await heldPackages(scope, scope.business, clientId) };
}
