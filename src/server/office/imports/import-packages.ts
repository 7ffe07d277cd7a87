import { setTimeout as pause } from 'node:timers/promises';
import { dateAt } from '../../../domain/availability/wall-clock';
import type { Business } from '../../../domain/catalog/business-file';
import { textIn } from '../../../domain/language';
import { sharesOfPackage, worthOfUses } from '../../../domain/shop';
import { endOfDay, grantPackage } from '../../clinic/benefits/packages';
import { findClient } from '../../clinic/clients/clients';
import { sharesOf } from '../../offerings/shop/offers';
import type { Visitor } from '../../offerings/visits/imported';
import type { Work } from '../../platform/context/context';
import { inTransaction } from '../../platform/context/context';
import type { PackageServiceRow } from '../../platform/db/sale-tables';
import { newId } from '../../platform/ids';
import { fromJson, toJson } from '../../platform/json';
import type { Person } from './appointments/visitors';
import { visitorFinder, visitorFor, withoutErased } from './appointments/visitors';
import { unanimous } from './cells';
import type { Importer } from './importer';
import type { CarriedBalance, PackageField } from './package-rows';
import { packageLayout, readBalances } from './package-rows';
import { CLIENT_IMPORT_LOCK } from './place-clients';

const IMPORTED = 'imported-';

/** Rows of one client, name and last day, each for another service. */
interface CarriedPackage {
  visitor: Visitor;
  person: Person;
  balances: CarriedBalance[];
}

/** A price that every row repeats is the whole package's. With none, it is as the settings would sell it. */
function pricesOf(business: Business, balances: CarriedBalance[]): number[] {
  const singly = balances.map(({ service, count }) => ({
    count,
    unitPrice: service.price ?? service.callOutPrice ?? 0,
  }));
  const whole = unanimous(balances.map(({ price }) => price));
  if (whole !== undefined) return sharesOfPackage(whole, singly).map(({ value }) => value);
  return balances.map(({ name, service, count, price }) => {
    const listed = business.packages.find((each) => each.name === name);
    const share = listed && sharesOf(business, listed).find(({ id }) => id === service.key);
    return (
      price ?? worthOfUses(share ?? { count: 1, value: service.price ?? service.callOutPrice ?? 0 }, count)
    );
  });
}

/** How many balances of this name and service the client has from earlier imports. */
async function importedBefore(
  { db }: Work,
  { code }: Business,
  clientId: string,
  { name, service }: CarriedBalance,
) {
  const same = { businessId: code, clientId, serviceId: service.key };
  const rows = await db
    .selectFrom('packageServices')
    .select('packageName')
    .where((eb) => eb.and(same))
    .where('packageId', 'like', `${IMPORTED}%`)
    .execute();
  return rows.filter(({ packageName }) => textIn(fromJson(packageName), 'en') === textIn(name, 'en')).length;
}

/** A balance that is there already stays as it is, since some of it may have been used here. */
export const packageImporter: Importer<PackageField> = {
  layout: packageLayout,

  async run(job, to) {
    const { context, business } = to;
    const listed = await readBalances(job, business, dateAt(context.now(), business.timeZone));
    job.refuseIfUnsettled();
    const balances = await withoutErased(job, to, listed);

    const find = visitorFinder(context, business);
    const packages = new Map<string, CarriedPackage>();
    const alike = new Map<string, CarriedBalance[]>();
    /** How many of the same client, name and service came before each in the file. */
    const places = new Map<CarriedBalance, number>();
    for (const balance of balances) {
      const { line, person, name, service, left, count, price, until } = balance;
      const visitor = await find(person);
      const title = textIn(name, business.language);
      const key = JSON.stringify([visitor.client.id, title, service.key]);
      const earlier = alike.get(key) ?? [];
      const twin = earlier.find(
        (each) => each.left === left && each.count === count && each.until === until && each.price === price,
      );
      if (twin) job.note({ code: 'samePackage', line, values: { line: twin.line } });
      else if (!(await findClient(context, visitor.client.id)))
        job.note({ code: 'packageClient', line, values: { name: visitor.name } });
      alike.set(key, [...earlier, balance]);
      places.set(balance, earlier.length);
      const group = JSON.stringify([
        visitor.client.id,
        title,
        until,
        earlier.filter((each) => each.until === until).length,
      ]);
      packages.set(group, { visitor, person, balances: [...(packages.get(group)?.balances ?? []), balance] });
      job.show({
        name: visitor.name,
        package: title,
        service: textIn(service.name, business.language),
        left: `${left}/${count}`,
        until: until ?? '',
      });
    }

    async function add(work: Work, { visitor, person, balances: own }: CarriedPackage): Promise<number> {
      const clientId = job.dryRun
        ? visitor.client.id
        : (await visitorFor(work, business, person, false)).client.id;
      const packageId = IMPORTED + newId();
      const prices = pricesOf(business, own);
      const rows: PackageServiceRow[] = [];
      for (const [at, balance] of own.entries()) {
        if ((await importedBefore(work, business, clientId, balance)) > (places.get(balance) ?? 0)) continue;
        const { name, service, left, count, until } = balance;
        rows.push({
          packageId,
          clientId,
          businessId: business.code,
          serviceId: service.key,
          packageName: toJson(name),
          count: left,
          usedElsewhere: count - left,
          value: worthOfUses({ count, value: prices[at] ?? 0 }, left),
          goodUntil: until ? endOfDay(business, until) : null,
          createdAt: work.now(),
        });
      }
      if (rows.length > 0 && !job.dryRun) await grantPackage(work, rows);
      return rows.length;
    }

    let added = 0;
    for (const [at, each] of [...packages.values()].entries()) {
      const locks = { client: each.visitor.client.id, ...CLIENT_IMPORT_LOCK };
      added += await (job.dryRun
        ? add(context, each)
        : inTransaction(context, locks, (work) => add(work, each)));
      job.progress(job.dryRun ? 'compared' : 'imported', at + 1, packages.size);
      await pause();
    }
    return { added, known: balances.length - added, leftOut: job.table.count - balances.length };
  },
};
