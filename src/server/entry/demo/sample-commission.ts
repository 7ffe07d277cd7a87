import { wallClock } from '../../../domain/availability/wall-clock';
import type { Business } from '../../../domain/catalog/business-file';
import { commissionOn, type Rate } from '../../../domain/commission';
import { DAY, dateOf } from '../../../domain/time';
import { insertIfNew } from '../../clinic/rows/rows';
import type { Context } from '../../platform/context/context';
import type { EntryRow, Payee } from '../../platform/db/commission-tables';

/** Fictional: how many days ago, and what was kept. The one below zero is a refund. */
const sales = [
  [83, 13_410],
  [76, 17_910],
  [69, 20_610],
  [62, 17_910],
  [55, 13_410],
  [48, 32_238],
  [41, 17_010],
  [34, 20_610],
  [27, 17_910],
  [26, 13_410],
  [22, 20_610],
  [20, 32_238],
  [19, 17_910],
  [17, -13_410],
  [13, 20_610],
  [12, 21_060],
  [9, 13_410],
  [6, 32_238],
  [5, 17_910],
  [2, 20_610],
] as const;

function historyOf({ now }: Context, business: Business, payee: Payee, rate: Rate): EntryRow[] {
  const today = wallClock(business.timeZone).dayAt(now());
  return sales.map(([daysAgo, revenue]) => {
    const kept = Math.abs(revenue);
    return {
      id: `sample ${payee} ${daysAgo}`,
      payee,
      revenue,
      businessId: business.code,
      currency: business.currency,
      date: dateOf(today - daysAgo),
      kind: 'visit',
      reference: 'SAMPLE',
      sales: Math.sign(revenue),
      commission: Math.sign(revenue) * commissionOn(rate, { kept, full: kept, times: 1 }),
    };
  });
}

/** Gives the demo's affiliate and providers a past, with no bookings behind it. A restart adds nothing. */
export async function seedSampleCommission(context: Context): Promise<void> {
  const { db, now } = context;
  const { businesses, affiliates } = await context.catalogs.current();
  const [business] = businesses;
  const [affiliate] = affiliates;
  if (!business || !affiliate?.commission) return;

  const payee: Payee = `affiliate ${affiliate.key}`;
  const entries = [
    ...historyOf(context, business, payee, affiliate.commission),
    ...business.providers.flatMap(({ key, commission: { visits } }) =>
      visits ? historyOf(context, business, `provider ${key}`, visits) : [],
    ),
  ];
  await insertIfNew(db, 'commissionEntries', entries);
  await insertIfNew(db, 'payouts', {
    id: 'sample',
    payee,
    businessId: business.code,
    currency: business.currency,
    idempotencyKey: 'sample',
    name: affiliate.name,
    email: affiliate.email ?? '',
    language: 'en',
    amount: 12_000,
    status: 'paid',
    note: 'A fictional transfer, for the demo.',
    requestedAt: now() - 32 * DAY,
    settledAt: now() - 30 * DAY,
  });
}
