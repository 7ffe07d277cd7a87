import { sql } from 'kysely';
import type { Business } from '../../../domain/catalog/business-file';
import type { Affected } from '../../../domain/findings';
import { fullName } from '../../clinic/clients/clients';
import type { Work } from '../../platform/context/context';

/** The clients whose packages still have a use of this service. */
export async function packageHolders(
  { db, now }: Work,
  { code, timeZone }: Business,
  serviceId: string,
): Promise<Affected[]> {
  const balance = {
    businessId: code,
    kind: 'package',
    source: sql<string>`held.package_id || '/' || held.service_id`,
  } as const;
  const used = db
    .selectFrom('redemptions')
    .select(sql<number>`coalesce(sum(amount), 0)`.as('used'))
    .where((eb) => eb.and(balance));
  const extension = db
    .selectFrom('extendedBalances')
    .select('source')
    .where((eb) => eb.and(balance))
    .where('goodUntil', '>', now());
  const holders = await db
    .selectFrom('packageServices as held')
    .innerJoin('clients', 'clients.id', 'held.clientId')
    .select(['clients.id', 'firstName', 'lastName'])
    .distinct()
    .where('held.businessId', '=', code)
    .where('held.serviceId', '=', serviceId)
    .where('held.count', '>', used)
    .where((eb) =>
      eb.or([eb('held.goodUntil', 'is', null), eb('held.goodUntil', '>', now()), eb.exists(extension)]),
    )
    .orderBy('lastName')
    .orderBy('clients.id')
    .execute();
  return holders.map((client) => ({
    kind: 'client',
    id: client.id,
    reference: fullName(client),
    start: null,
    timeZone,
  }));
}
