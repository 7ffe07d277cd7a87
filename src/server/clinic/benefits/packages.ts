// A package's last day is the last on which a visit can be booked with it. The visit itself may be later.

import { sql } from 'kysely';
import type { HeldPackage } from '../../../contract/bill';
import { dateAt, wallClock } from '../../../domain/availability/wall-clock';
import type { Business } from '../../../domain/catalog/business-file';
import { worthOfUses } from '../../../domain/shop';
import { dateOf, dayOf } from '../../../domain/time';
import type { Work } from '../../platform/context/context';
import type { PackageServiceRow, RedemptionRow } from '../../platform/db/sale-tables';
import { fromJson } from '../../platform/json';
import { insertRows, readRow } from '../rows/rows';
import { extensionsOf, packageBalances } from './redemptions';

export const endOfDay = ({ timeZone }: Business, date: string): number =>
  wallClock(timeZone).instantAt(dayOf(date) + 1);

/** The last whole day before an instant. */
const lastDayBefore = ({ timeZone }: Business, end: number): string =>
  dateOf(dayOf(dateAt(end, timeZone)) - 1);

/** Balances by the package that they belong to. One with nothing left is left out. */
export function asPackages(
  business: Business,
  balances: Awaited<ReturnType<typeof packageBalances>>,
): HeldPackage[] {
  const held = new Map<string, HeldPackage>();
  for (const balance of balances) {
    const { packageId: id, serviceId, goodUntil } = balance;
    const service = business.services.find(({ key }) => key === serviceId);
    const lastDay = goodUntil === null ? null : lastDayBefore(business, goodUntil);
    const entry = held.get(id) ?? { id, name: fromJson(balance.packageName), lastDay, services: [] };
    entry.services.push({
      id: serviceId,
      name: service?.name ?? serviceId,
      count: balance.count + balance.usedElsewhere,
      left: balance.left,
    });
    held.set(id, entry);
  }
  return [...held.values()].filter(({ services }) => services.some(({ left }) => left > 0));
}

/** A client's packages that are still good, the first to end first. */
export async function heldPackages(work: Work, business: Business, clientId: string): Promise<HeldPackage[]> {
  const extensions = await extensionsOf(work, business.code, clientId);
  return asPackages(business, await packageBalances(work, business.code, clientId, extensions));
}

/** The service of a package that a redemption's `source` names. */
export function packageServiceAt({ db }: Work, source: string): Promise<PackageServiceRow> {
  const [packageId = '', serviceId = ''] = source.split('/');
  return readRow(db, 'packageServices', { packageId, serviceId });
}

/** The uses of packages among these redemptions, each with what was paid for it, before tax. */
export async function packageUsesIn(work: Work, redemptions: RedemptionRow[]) {
  const uses = [];
  for (const { source, amount } of redemptions.filter(({ kind }) => kind === 'package')) {
    const share = await packageServiceAt(work, source);
    uses.push({ source, serviceId: share.serviceId, count: amount, worth: worthOfUses(share, amount) });
  }
  return uses;
}

export async function grantPackage({ db }: Work, services: PackageServiceRow[]): Promise<void> {
  await insertRows(db, 'packageServices', services);
}

/** It runs out now, with anything that has come back to it. Hold the client's lock. */
export async function endPackage({ db, now }: Work, packageId: string, clientId: string): Promise<void> {
  const ended = await db
    .updateTable('packageServices')
    // One that ran out earlier keeps its day, which the reports have counted.
    .set((eb) => ({
      goodUntil: eb.case().when('goodUntil', '<', now()).then(eb.ref('goodUntil')).else(sql.lit(now())).end(),
    }))
    .where('packageId', '=', packageId)
    .returning('serviceId')
    .execute();
  const sources = ended.map(({ serviceId }) => `${packageId}/${serviceId}`);
  await db
    .deleteFrom('extendedBalances')
    .where((eb) => eb.and({ clientId, kind: 'package' }))
    .where('source', 'in', sources)
    .execute();
}
