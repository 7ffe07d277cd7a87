import type { Business } from '../../../domain/catalog/business-file';
import { readRow, updateRow, updateRows } from '../../clinic/rows/rows';
import type { Sale } from '../../clinic/sales/sale';
import { findSale } from '../../clinic/sales/sale';
import type { Work } from '../../platform/context/context';
import type { PurchaseRow } from '../../platform/db/sale-tables';
import { refuse } from '../../platform/refusal';

export const readPurchase = ({ db }: Work, id: string): Promise<PurchaseRow> =>
  readRow(db, 'purchases', { id });

export const updatePurchase = (
  { db }: Work,
  id: string,
  changes: Partial<PurchaseRow>,
): Promise<PurchaseRow> => updateRow(db, 'purchases', { id }, changes);

export const saleOfPurchase = (business: Business, { id, kind, clientId }: PurchaseRow): Sale => ({
  id,
  kind,
  clientId,
  business,
});

/** As `findSale`, for the sale of a package or a gift card. */
export async function findPurchase(scope: Parameters<typeof findSale>[0], id: string): Promise<Sale> {
  const sale = await findSale(scope, id);
  return sale.kind === 'package' || sale.kind === 'giftCard' ? sale : refuse('request.notFound');
}

/** Forgets whom an erased client gave gifts to, and where they bought from. The cards stay good. */
export async function trimPurchases({ db }: Work, clientId: string): Promise<void> {
  await updateRows(db, 'purchases', { clientId }, { gift: null, network: null });
}
