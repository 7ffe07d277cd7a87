import { dateAt } from '../../../domain/availability/wall-clock';
import type { Business } from '../../../domain/catalog/business-file';
import { ledgerOf } from '../../../domain/payment-steps';
import { sum } from '../../../domain/pricing/cents';
import { insertRows, listRows } from '../../clinic/rows/rows';
import { statementOf } from '../../clinic/sales/ledger';
import { readSale } from '../../clinic/sales/sale';
import { type Context, inTransaction, type Work } from '../../platform/context/context';
import type { Listeners, SaleStanding } from '../../platform/context/events';
import type { AttemptRow } from '../../platform/db/sale-tables';
import { enqueue, type Payloads } from '../../platform/jobs/queue';
import { markBalances } from './holdings';
import { partsOf } from './parts';
import { billedFor, entriesToAdd, type Facts } from './position';

/** Few enough that a request never waits long behind them. */
const SALES_AT_A_TIME = 25;

async function factsOf(work: Work, sale: SaleStanding): Promise<Facts> {
  const { due, kept, refundDue } = sale.balance;
  const { takesAtDesk, cardId } = sale.terms.price;
  const redemptions = await work.db
    .selectFrom('redemptions')
    .selectAll()
    .where('saleId', '=', sale.id)
    .orderBy('source')
    .execute();
  const parts = await partsOf[sale.kind](work, { ...sale, redemptions });
  const giftCards = redemptions.filter(({ kind }) => kind === 'giftCard');
  const byGiftCard = sum(giftCards.map(({ amount }) => amount));
  // A visit's fee counts only as far as it is paid, and what a hosted checkout has sent back is not asked for again.
  const isFee = sale.kind === 'visit' && parts.some(({ account }) => account.endsWith('Fee'));
  const stands = (takesAtDesk || cardId) && !isFee ? due : Math.min(due, kept);
  const refunded = Math.max(billedFor(parts) - byGiftCard - stands, 0);
  return { parts, refunded, giftCards, kept, refundDue };
}

const toGiftCards = (attempts: AttemptRow[]) =>
  sum(attempts.map(({ tender, amount }) => (tender === 'giftCard' ? amount : 0)));

/** How an old sale stood after each thing that happened to it, as far as its payments tell. */
function pastOf(facts: Facts, { attempts }: SaleStanding): [time: number, facts: Facts][] {
  const times = [...facts.parts.map(({ at }) => at), ...attempts.map(({ createdAt }) => createdAt)];
  return [...new Set(times)]
    .sort((a, b) => a - b)
    .map((time) => {
      const made = attempts.filter(({ createdAt }) => createdAt <= time);
      const ledger = ledgerOf(made);
      const parts = facts.parts.filter(({ at }) => at <= time);
      const refunded = Math.min(facts.refunded, ledger.refunded + toGiftCards(made), billedFor(parts));
      // Once all of a gift card's part has gone back, nothing says which card that was.
      const [{ source, amount } = { source: '', amount: 0 }, ...others] = facts.giftCards;
      const giftCards = [{ source, amount: amount + toGiftCards(attempts) - toGiftCards(made) }, ...others];
      return [time, { parts, giftCards, refunded, kept: ledger.paid - ledger.refunded, refundDue: 0 }];
    });
}

/** Writes down how a sale differs from its entries. It is safe to repeat. Hold the client's lock. */
async function count(work: Work, { code, timeZone }: Business, sale: SaleStanding): Promise<void> {
  const { db } = work;
  const isOld = await db
    .deleteFrom('uncountedSales')
    .where((eb) => eb.and({ businessId: code, id: sale.id }))
    .returning('id')
    .executeTakeFirst();
  const facts = await factsOf(work, sale);
  const entries = await listRows(db, 'saleEntries', { saleId: sale.id });
  const written = entries.length;

  for (const [time, then] of [...(isOld ? pastOf(facts, sale) : []), [work.now(), facts] as const]) {
    for (const entry of entriesToAdd(then, entries))
      entries.push({ ...entry, saleId: sale.id, businessId: code, date: dateAt(time, timeZone) });
  }
  const added = entries.slice(written);
  if (added.length === 0) return;
  await insertRows(db, 'saleEntries', added);
  await markBalances(db, added);
}

export const saleEntries: Listeners = {
  'sale.changed': (work, business, { statement }) => count(work, business, statement),
};

/** Counts a few sales from before an upgrade, the newest first, and queues itself for the rest. */
export async function countOldSales(
  context: Context,
  { businessId }: Payloads['countOldSales'],
): Promise<void> {
  const business = await context.catalogs.business(businessId);
  const sales = await context.db
    .selectFrom('uncountedSales as old')
    .innerJoin('sales', 'sales.id', 'old.id')
    .select(['old.id', 'clientId'])
    .where('old.businessId', '=', businessId)
    .orderBy('old.id', 'desc')
    .limit(SALES_AT_A_TIME)
    .execute();
  if (sales.length === 0) return;

  await inTransaction(context, { clients: sales.map(({ clientId }) => clientId) }, async (work) => {
    for (const { id, clientId } of sales) {
      const sale = await readSale(work, id);
      // One whose client was merged meanwhile is under another lock, and waits for the next turn.
      if (sale.clientId === clientId)
        await count(work, business, await statementOf(work, { ...sale, business }));
    }
    await enqueue(work, { kind: 'countOldSales', businessId, payload: { businessId } });
  });
}
