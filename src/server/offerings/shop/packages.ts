import { dateAt } from '../../../domain/availability/wall-clock';
import { sum } from '../../../domain/pricing/cents';
import { usesToRefund, worthOfUses } from '../../../domain/shop';
import { dateOf, dayOf } from '../../../domain/time';
import { endOfDay, grantPackage } from '../../clinic/benefits/packages';
import { readSale } from '../../clinic/sales/sale';
import type { Work } from '../../platform/context/context';
import { fromJson, toJson } from '../../platform/json';
import { readPurchase } from './records';
import { salesOf } from './sale';

/** Each service of a package that is paid for. Its `value` has the tax in it, since a refund gives that back too. */
async function standingOf(work: Work, id: string) {
  const { businessId, status, package: sold } = await readPurchase(work, id);
  const shares = [];
  for (const { id: serviceId, count, value, tax } of sold && status === 'paid'
    ? fromJson(sold).services
    : []) {
    const balance = { businessId, kind: 'package', source: `${id}/${serviceId}` } as const;
    const uses = await work.db
      .selectFrom('redemptions')
      .select(['saleId', 'amount'])
      .where((eb) => eb.and(balance))
      .execute();
    const gone = sum(uses.map(({ amount }) => amount));
    const refunded = uses.find(({ saleId }) => saleId === id)?.amount ?? 0;
    shares.push({ balance, count, value: value + tax, left: count - gone, refunded, used: gone - refunded });
  }
  return shares;
}

export const packageSales = salesOf({
  async deliver(work, business, { id, businessId, clientId, package: sold }) {
    if (!sold) return;
    const { name, validDays, services } = fromJson(sold);
    const today = dayOf(dateAt(work.now(), business.timeZone));
    await grantPackage(
      work,
      services.map(({ id: serviceId, count, value }) => ({
        packageId: id,
        serviceId,
        businessId,
        clientId,
        count,
        value,
        packageName: toJson(name),
        usedElsewhere: 0,
        goodUntil: validDays ? endOfDay(business, dateOf(today + validDays)) : null,
        createdAt: work.now(),
      })),
    );
  },

  spentOf: async (work, { id }) =>
    sum((await standingOf(work, id)).map((share) => worthOfUses(share, share.used))),

  /** Takes away the uses that have been refunded. */
  async keepTime(work, { id, clientId }) {
    const { forgiven } = await readSale(work, id);
    const shares = forgiven > 0 ? await standingOf(work, id) : [];
    const more = usesToRefund(shares, forgiven);
    for (const [at, { balance, refunded }] of shares.entries()) {
      const amount = refunded + (more[at] ?? 0);
      if (amount === refunded) continue;
      await work.db
        .insertInto('redemptions')
        .values({ ...balance, saleId: id, clientId, amount })
        .onConflict((clash) => clash.columns(['saleId', 'kind', 'source']).doUpdateSet({ amount }))
        .execute();
    }
  },
});
