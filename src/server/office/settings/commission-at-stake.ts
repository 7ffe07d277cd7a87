import type { Business, Catalog } from '../../../domain/catalog/business-file';
import type { Work } from '../../platform/context/context';
import type { Payee } from '../../platform/db/commission-tables';
import { allEntriesOf, commissionBalance } from '../commission/books';

/** How many of these settings' affiliates and providers the business still owes commission, in its currency. */
export async function unpaidPayees(work: Work, business: Business, { affiliates, businesses }: Catalog) {
  const payees = new Set<Payee>([
    ...affiliates.map(({ key }) => `affiliate ${key}` as const),
    ...businesses.flatMap(({ providers }) => providers.map(({ key }) => `provider ${key}` as const)),
  ]);
  let count = 0;
  for (const payee of payees) {
    const { earned, paid } = await commissionBalance(work, business, payee, allEntriesOf);
    if (earned > paid) count++;
  }
  return count;
}
