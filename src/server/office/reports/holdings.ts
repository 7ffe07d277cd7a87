import { sql } from 'kysely';
import { textIn } from '../../../domain/language';
import { worthOfUses } from '../../../domain/shop';
import { dateOf } from '../../../domain/time';
import type { Db } from '../../platform/db/database';
import type { SaleEntryRow } from '../../platform/db/report-tables';
import { fromJson } from '../../platform/json';
import { groupBy, type Subject, sumOf } from './subject';

type Movement = Pick<SaleEntryRow, 'date' | 'amount' | 'refunded' | 'count'>;

/** A gift card, or one service of a package. */
export interface Holding {
  value: number;
  /** A package's uses. A gift card has none. */
  count: number;
  name: string;
  /** Empty for a gift card in the settings, which has always been there. */
  firstDate: string;
  lastDate: string | null | undefined;
  /** The entries of the sale that sold it, and of those that it paid for. */
  sold: Movement[];
  used: Movement[];
}

type Kind = 'giftCard' | 'package';

const ITEMS_A_QUERY = 1000;

/** Word for word as in the index that has only these. */
const ofBalances = sql<boolean>`account in ('giftCardSold', 'giftCardUsed', 'packageSold', 'packageUsed')`;

/** Gives the entries of each of these balances. */
async function entriesOf(db: Db, businessId: string, kind: Kind, items: string[]) {
  const rows = [];
  for (let at = 0; at < items.length; at += ITEMS_A_QUERY) {
    const query = db
      .selectFrom('saleEntries')
      .select(['businessId', 'account', 'item', 'date', 'amount', 'refunded', 'count'])
      .where('item', 'in', items.slice(at, at + ITEMS_A_QUERY))
      .where(ofBalances);
    // Told the business, SQLite would go through all of its years by another index.
    rows.push(...(await query.execute()).filter((row) => row.businessId === businessId));
  }
  const groups = groupBy(rows, ({ account, item }) => `${account} ${item}`);
  return (item: string) => ({
    sold: groups.get(`${kind}Sold ${item}`) ?? [],
    used: groups.get(`${kind}Used ${item}`) ?? [],
  });
}

/** A refund has lowered a sold card's own value since. */
const firstValueOf = (value: number, sold: Movement[]) => sumOf(sold, 'amount') || value;

/** The cards that have moved since the range began, or were still good then with something on them. */
export async function giftCardsOf({
  db,
  business,
  clock,
  fromDate,
  start,
  end,
}: Subject): Promise<Holding[]> {
  const cards = db
    .selectFrom('giftCards')
    .select(['id', 'value', 'until', 'createdAt', 'voidedAt'])
    .where('businessId', '=', business.code)
    .where('createdAt', '<', end);
  const unspent = cards.where('isSpent', '=', 0);
  const standing = unspent.where('voidedAt', 'is', null);
  const issued = await cards
    .where('movedOn', '>=', fromDate)
    .union(unspent.where('voidedAt', '>=', start))
    .union(standing.where('until', 'is', null))
    .union(standing.where('until', '>=', dateOf(clock.dayAt(start) - 1)))
    .execute();
  const all = [
    ...business.giftCards.map(({ code, value, until }) => ({
      id: code,
      value,
      firstDate: '',
      lastDate: until,
    })),
    ...issued.map(({ id, value, until, createdAt, voidedAt }) => ({
      id,
      value,
      firstDate: dateOf(clock.dayAt(createdAt)),
      lastDate: [until, voidedAt === null ? null : dateOf(clock.dayAt(voidedAt) - 1)]
        .filter(Boolean)
        .sort()[0],
    })),
  ];
  const entriesFor = await entriesOf(db, business.code, 'giftCard', [...new Set(all.map(({ id }) => id))]);
  return all.map(({ id, value, ...dates }) => {
    const entries = entriesFor(id);
    return { ...dates, ...entries, value: firstValueOf(value, entries.sold), name: '', count: 0 };
  });
}

/** The same, of packages. */
export async function packagesOf(subject: Subject): Promise<Holding[]> {
  const { db, business, clock, fromDate, start, end, language } = subject;
  const services = db
    .selectFrom('packageServices')
    .select(['packageName', 'value', 'count', 'createdAt', 'goodUntil'])
    .select(sql<string>`package_id || '/' || service_id`.as('item'))
    .where('businessId', '=', business.code)
    .where('createdAt', '<', end);
  const unspent = services.where('isSpent', '=', 0);
  const rows = await services
    .where('movedOn', '>=', fromDate)
    .union(unspent.where('goodUntil', 'is', null))
    .union(unspent.where('goodUntil', '>=', start))
    .execute();
  const entriesFor = await entriesOf(
    db,
    business.code,
    'package',
    rows.map(({ item }) => item),
  );
  return rows.map(({ item, packageName, value, count, createdAt, goodUntil }) => ({
    ...entriesFor(item),
    value,
    count,
    name: textIn(fromJson(packageName), language),
    firstDate: dateOf(clock.dayAt(createdAt)),
    lastDate: goodUntil === null ? null : dateOf(clock.dayAt(goodUntil) - 1),
  }));
}

/** How it stood at the end of a day. */
export function standingOn(date: string, holding: Holding) {
  const { value, count, firstDate, lastDate } = holding;
  const [sold, uses] = [holding.sold, holding.used].map((entries) =>
    entries.filter((each) => each.date <= date),
  );
  const issued = firstDate <= date ? value : 0;
  const granted = sold?.length ? sumOf(sold, 'count') : count;
  const usesLeft = granted - sumOf(uses, 'count');
  const kept = count > 0 ? worthOfUses(holding, granted) : value - sumOf(sold, 'refunded');
  // A package's last use takes any cent that the shares left over.
  const used = count > 0 && usesLeft === 0 ? kept : -sumOf(uses, 'amount');
  const isGood = firstDate <= date && date <= (lastDate ?? date);
  return { issued, used, owed: isGood ? Math.max(0, kept - used) : 0, usesLeft: isGood ? usesLeft : 0 };
}

function marksOf(holding: Pick<Holding, 'value' | 'count' | 'sold' | 'used'>) {
  const movedOn =
    [...holding.sold, ...holding.used]
      .map(({ date }) => date)
      .sort()
      .at(-1) ?? '';
  const { owed, usesLeft } = standingOn(movedOn, { ...holding, name: '', firstDate: '', lastDate: null });
  return { movedOn, isSpent: owed + usesLeft > 0 ? 0 : 1 } as const;
}

// Each row is written before its entries are read. That makes two sales which share a balance take turns.

async function markGiftCard(db: Db, businessId: string, id: string): Promise<void> {
  const card = db.updateTable('giftCards').where((eb) => eb.and({ id, businessId }));
  const row = await card.set({ isSpent: 0 }).returning('value').executeTakeFirst();
  if (!row) return;
  const entries = (await entriesOf(db, businessId, 'giftCard', [id]))(id);
  await card.set(marksOf({ ...entries, value: firstValueOf(row.value, entries.sold), count: 0 })).execute();
}

async function markPackage(db: Db, businessId: string, item: string): Promise<void> {
  const [packageId = '', serviceId = ''] = item.split('/');
  const service = db.updateTable('packageServices').where((eb) => eb.and({ packageId, serviceId }));
  const row = await service.set({ isSpent: 0 }).returning(['value', 'count']).executeTakeFirst();
  if (!row) return;
  const entries = (await entriesOf(db, businessId, 'package', [item]))(item);
  await service.set(marksOf({ ...entries, ...row })).execute();
}

/** Notes how the gift cards and packages that these new entries name now stand. */
export async function markBalances(db: Db, added: SaleEntryRow[]): Promise<void> {
  for (const { account, businessId, item } of added.toSorted((a, b) => a.item.localeCompare(b.item))) {
    if (account === 'giftCardSold' || account === 'giftCardUsed') await markGiftCard(db, businessId, item);
    if (account === 'packageSold' || account === 'packageUsed') await markPackage(db, businessId, item);
  }
}
