import type { Order } from '../../../domain/pricing/order';
import type { Consumed } from '../../../domain/pricing/price';
import type { Work } from '../../context';
import type { BookingRow, RedemptionRow, Sources } from '../../db/tables';

type Balance = Pick<RedemptionRow, 'businessId' | 'kind' | 'source'> & { clientId?: string };

/** How much of a balance is in use: by everybody, or by the one client named. */
export async function usedOf({ db }: Work, balance: Balance): Promise<number> {
  const { used } = await db
    .selectFrom('redemptions')
    .select((eb) => eb.fn.sum<number | null>('amount').as('used'))
    .where((eb) => eb.and(balance))
    .executeTakeFirstOrThrow();
  return used ?? 0;
}

export const planServiceSource = (membershipCycle: string | undefined, serviceId: string) =>
  `${membershipCycle}/${serviceId}`;

/** Spends what pricing a booking consumed. Hold the locks of the client and of their codes. */
export async function redeem(
  { db }: Work,
  booking: BookingRow,
  consumed: Consumed,
  sources: Sources,
): Promise<void> {
  const { id: bookingId, businessId, clientId } = booking;
  const uses: [RedemptionRow['kind'], string | undefined, number][] = [
    ['promo', sources.promo, Number(consumed.promo)],
    ['giftCard', sources.giftCard, consumed.giftCard],
    ['referralCode', sources.referrer, Number(consumed.referralCode)],
    ['referralCoupon', clientId, Number(consumed.referralCoupon)],
    ['credit', sources.membershipCycle, consumed.credits],
    ['freeIv', sources.rewardPeriod, consumed.freeIvs],
  ];
  for (const { id, count } of consumed.membershipServices) {
    uses.push(['planService', planServiceSource(sources.membershipCycle, id), count]);
  }

  const rows = uses.flatMap(([kind, source, amount]) =>
    source && amount > 0 ? { bookingId, businessId, clientId, kind, source, amount } : [],
  );
  if (rows.length > 0) await db.insertInto('redemptions').values(rows).execute();
}

export async function giveBack({ db }: Work, bookingId: string): Promise<void> {
  await db.deleteFrom('redemptions').where('bookingId', '=', bookingId).execute();
}

/** Gives back all but `amount` of what a gift card paid. */
export async function keepOfGiftCard({ db }: Work, bookingId: string, amount: number): Promise<void> {
  await db
    .updateTable('redemptions')
    .set({ amount })
    .where('bookingId', '=', bookingId)
    .where('kind', '=', 'giftCard')
    .execute();
}

/** The order with each balance cut to what it spent, so that pricing it again can never spend more. */
export function termsAsUsed(order: Order, consumed: Consumed): Order {
  const { membership, rewardClub } = order;
  return {
    ...order,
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
