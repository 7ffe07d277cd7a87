import { sum } from '../../../domain/pricing/cents';
import type { Order, ServiceCount } from '../../../domain/pricing/order';
import type { Consumed } from '../../../domain/pricing/price';
import type { Work } from '../../platform/context/context';
import type { Sources } from '../../platform/db/booking-tables';
import type { RedemptionRow, SaleRow } from '../../platform/db/sale-tables';
import { NEVER } from '../../platform/jobs/queue';
import { listRows } from '../rows/rows';

type Balance = Pick<RedemptionRow, 'businessId' | 'kind' | 'source'>;

/** How much of a balance is in use: by everybody, or by the clients named. */
export async function usedOf(
  { db }: Work,
  { businessId, kind, source }: Balance,
  clientIds?: string[],
): Promise<number> {
  let uses = db.selectFrom('redemptions').where((eb) => eb.and({ businessId, kind, source }));
  if (clientIds) uses = uses.where('clientId', 'in', clientIds);
  const { used } = await uses
    .select((eb) => eb.fn.sum<number | null>('amount').as('used'))
    .executeTakeFirstOrThrow();
  return used ?? 0;
}

export const planServiceSource = (membershipCycle: string | undefined, serviceId: string) =>
  `${membershipCycle}/${serviceId}`;

/** So much of one kind of balance. A plan has one for each service. */
export interface Use extends Pick<RedemptionRow, 'kind' | 'amount'> {
  serviceId?: string;
}

export const isFor = (
  use: Omit<Use, 'amount'>,
  { kind, source }: Pick<Balance, 'kind' | 'source'>,
): boolean => use.kind === kind && (!use.serviceId || source.endsWith(`/${use.serviceId}`));

export const usesOf = (consumed: Consumed): Use[] => [
  { kind: 'promo', amount: Number(consumed.promo) },
  { kind: 'giftCard', amount: consumed.giftCard },
  { kind: 'referralCode', amount: Number(consumed.referralCode) },
  { kind: 'referralCoupon', amount: Number(consumed.referralCoupon) },
  { kind: 'credit', amount: consumed.credits },
  { kind: 'freeIv', amount: consumed.freeIvs },
  ...consumed.packageServices.map(
    ({ id, count }): Use => ({ kind: 'package', serviceId: id, amount: count }),
  ),
  ...consumed.membershipServices.map(
    ({ id, count }): Use => ({ kind: 'planService', serviceId: id, amount: count }),
  ),
];

/** What came back to this client's balances after they had run out, and is still good. The first to end is first. */
export async function extensionsOf(work: Work, businessId: string, clientId: string) {
  const rows = await work.db
    .selectFrom('extendedBalances')
    .selectAll()
    .where((eb) => eb.and({ businessId, clientId }))
    .where('goodUntil', '>', work.now())
    .orderBy('goodUntil')
    .execute();
  const extensions = [];
  for (const row of rows)
    extensions.push({ ...row, left: row.ceiling - (await usedOf(work, row, [clientId])) });
  return extensions;
}

export type Extension = Awaited<ReturnType<typeof extensionsOf>>[number];

export const leftIn = (extensions: Extension[], wanted: Omit<Use, 'amount'>): number =>
  sum(extensions.filter((each) => isFor(wanted, each)).map(({ left }) => left));

/** What is left of each service in a client's packages, where that is still good. The first to end is first. */
export async function packageBalances(
  work: Work,
  businessId: string,
  clientId: string,
  extensions: Extension[],
) {
  const rows = await work.db
    .selectFrom('packageServices')
    .selectAll()
    .where((eb) => eb.and({ businessId, clientId }))
    .orderBy('createdAt')
    .execute();
  const balances = [];
  for (const row of rows) {
    const balance = { ...row, kind: 'package', source: `${row.packageId}/${row.serviceId}` } as const;
    if ((row.goodUntil ?? Infinity) > work.now())
      balances.push({ ...balance, left: row.count - (await usedOf(work, balance)) });
    else {
      const extension = extensions.find(({ source }) => source === balance.source);
      if (extension)
        balances.push({ ...balance, left: Math.max(0, extension.left), goodUntil: extension.goodUntil });
    }
  }
  return balances.sort((a, b) => (a.goodUntil ?? NEVER) - (b.goodUntil ?? NEVER));
}

/** The same by service, as an order takes it. */
export const usesLeft = (balances: { serviceId: string; left: number }[]): ServiceCount[] =>
  [...new Set(balances.map(({ serviceId }) => serviceId))].map((id) => ({
    id,
    count: sum(balances.filter(({ serviceId }) => serviceId === id).map(({ left }) => left)),
  }));

/** Spends what pricing a sale consumed, taking first what ends first. Hold the locks of the client and of their codes. */
export async function redeem(
  work: Work,
  { id: saleId, businessId, clientId }: Pick<SaleRow, 'id' | 'businessId' | 'clientId'>,
  spent: Use[],
  sources: Sources,
  giftCards: { source: string; left: number }[] = [],
): Promise<void> {
  const uses = spent.filter(({ amount }) => amount > 0);
  if (uses.length === 0) return;
  // A gift card is named by its code, so no other stands in for it.
  const extensions = (await extensionsOf(work, businessId, clientId)).filter(
    ({ kind }) => kind !== 'giftCard',
  );
  const packages = uses.some(({ kind }) => kind === 'package')
    ? await packageBalances(work, businessId, clientId, extensions)
    : [];
  const rows = uses.flatMap((use) => {
    const { kind, serviceId = '' } = use;
    const usual = {
      promo: sources.promo,
      giftCard: sources.giftCard,
      referralCode: sources.referrer,
      referralCoupon: clientId,
      credit: sources.membershipCycle,
      freeIv: sources.rewardPeriod,
      planService: planServiceSource(sources.membershipCycle, serviceId),
      package: undefined,
    }[kind];
    let wanted = use.amount;
    return [
      ...(kind === 'package' ? packages : extensions).filter((each) => isFor(use, each)),
      ...(kind === 'giftCard' ? giftCards : []),
      { source: usual, left: wanted },
    ].flatMap(({ source, left }) => {
      const amount = Math.min(wanted, left);
      wanted -= amount;
      return source && amount > 0 ? { saleId, businessId, clientId, kind, source, amount } : [];
    });
  });
  // A program is one sale, whose fee and orders may draw on the same code.
  await work.db
    .insertInto('redemptions')
    .values(rows)
    .onConflict((clash) =>
      clash
        .columns(['saleId', 'kind', 'source'])
        .doUpdateSet((eb) => ({ amount: eb('redemptions.amount', '+', eb.ref('excluded.amount')) })),
    )
    .execute();
}

/** The order with each balance cut to what it spent, so that pricing it again can never spend more. */
export function termsAsUsed(order: Order, consumed: Consumed): Order {
  const { membership, rewardClub } = order;
  return {
    ...order,
    packages: consumed.packageServices,
    membership: membership && {
      applies: membership.applies,
      credits: membership.credits && {
        ...membership.credits,
        wanted: consumed.credits,
        balance: consumed.credits,
      },
      services: consumed.membershipServices,
    },
    rewardClub: rewardClub && { ...rewardClub, freeIvs: consumed.freeIvs },
    promo: consumed.promo ? order.promo : null,
    referralCode: consumed.referralCode ? order.referralCode : 0,
    referralCoupon: consumed.referralCoupon ? order.referralCoupon : 0,
    giftCardBalance: consumed.giftCard,
  };
}

/** How much of a sale a gift card has paid, less what has gone back to it. */
export async function giftCardSpent({ db }: Work, saleId: string): Promise<number> {
  const uses = await listRows(db, 'redemptions', { saleId, kind: 'giftCard' });
  return sum(uses.map(({ amount }) => amount));
}
