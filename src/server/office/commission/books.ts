import type { Balance } from '../../../contract/commission-shapes';
import { dateAt } from '../../../domain/availability/wall-clock';
import type { Business } from '../../../domain/catalog/business-file';
import type { Work } from '../../platform/context/context';
import type { Payee } from '../../platform/db/commission-tables';

export const kindOf = (payee: Payee) => (payee.startsWith('affiliate ') ? 'affiliate' : 'provider');

// A payee has separate books with each business, in its currency, so no sum ever mixes two.

export const allEntriesOf = ({ db }: Work, { code, currency }: Business, payee: Payee) =>
  db.selectFrom('commissionEntries').where((eb) => eb.and({ payee, businessId: code, currency }));

/** Those that the payee sees. An affiliate's move at midnight, or polling would tell when each client came. */
export const entriesOf: typeof allEntriesOf = (work, business, payee) =>
  allEntriesOf(work, business, payee).$if(kindOf(payee) === 'affiliate', (entries) =>
    entries.where('date', '<', dateAt(work.now(), business.timeZone)),
  );

export async function commissionBalance(
  work: Work,
  business: Business,
  payee: Payee,
  counted = entriesOf,
): Promise<Balance> {
  const { code: businessId, name: businessName, currency, timeZone } = business;
  const entries = await counted(work, business, payee)
    .select((eb) => eb.fn.sum<number | null>('commission').as('total'))
    .executeTakeFirstOrThrow();
  const payouts = await work.db
    .selectFrom('payouts')
    .select((eb) => ['status', eb.fn.sum<number>('amount').as('total')])
    .where((eb) => eb.and({ payee, businessId, currency }))
    .groupBy('status')
    .execute();
  const totalOf = (wanted: string) => payouts.find(({ status }) => status === wanted)?.total ?? 0;

  const [earned, paid, pending] = [entries.total ?? 0, totalOf('paid'), totalOf('pending')];
  const today = dateAt(work.now(), timeZone);
  return {
    businessId,
    businessName,
    currency,
    today,
    earned,
    paid,
    pending,
    available: earned - paid - pending,
  };
}
