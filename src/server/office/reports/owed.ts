import type { ReportCell } from '../../../contract/desk/report-shapes';
import { textIn } from '../../../domain/language';
import { sum } from '../../../domain/pricing/cents';
import { worthOfUses } from '../../../domain/shop';
import { dateOf, dayOf } from '../../../domain/time';
import type { SaleEntryRow } from '../../platform/db/report-tables';
import { fromJson } from '../../platform/json';
import { type Contents, figuresOf, groupBy, largestFirst, type Subject, sumOf, tableOf } from './subject';

type Movement = Pick<SaleEntryRow, 'date' | 'amount' | 'refunded' | 'count'>;

/** A gift card, or one service of a package. */
interface Holding {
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

const dayBefore = (date: string) => dateOf(dayOf(date) - 1);

/** Gives the entries of a balance, up to the end of the range. */
async function entriesOf({ db, business, toDate }: Subject, kind: 'giftCard' | 'package') {
  const rows = await db
    .selectFrom('saleEntries')
    .select(['account', 'item', 'date', 'amount', 'refunded', 'count'])
    .where('businessId', '=', business.code)
    .where('account', 'in', [`${kind}Sold`, `${kind}Used`])
    .where('date', '<=', toDate)
    .execute();
  const groups = groupBy(rows, ({ account, item }) => `${account} ${item}`);
  return (item: string) => ({
    sold: groups.get(`${kind}Sold ${item}`) ?? [],
    used: groups.get(`${kind}Used ${item}`) ?? [],
  });
}

async function giftCardsOf(subject: Subject): Promise<Holding[]> {
  const { db, business, clock, end } = subject;
  const entriesFor = await entriesOf(subject, 'giftCard');
  const issued = await db
    .selectFrom('giftCards')
    .select(['id', 'value', 'until', 'createdAt', 'voidedAt'])
    .where('businessId', '=', business.code)
    .where('createdAt', '<', end)
    .execute();
  return [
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
  ].map(({ id, value, ...dates }) => {
    const entries = entriesFor(id);
    // A refund has lowered a sold card's own value since.
    return { ...dates, ...entries, value: sumOf(entries.sold, 'amount') || value, name: '', count: 0 };
  });
}

async function packagesOf(subject: Subject): Promise<Holding[]> {
  const { db, business, clock, end, language } = subject;
  const entriesFor = await entriesOf(subject, 'package');
  const rows = await db
    .selectFrom('packageServices')
    .selectAll()
    .where('businessId', '=', business.code)
    .where('createdAt', '<', end)
    .execute();
  return rows.map(({ packageId, serviceId, packageName, value, count, createdAt, goodUntil }) => ({
    ...entriesFor(`${packageId}/${serviceId}`),
    value,
    count,
    name: textIn(fromJson(packageName), language),
    firstDate: dateOf(clock.dayAt(createdAt)),
    lastDate: goodUntil === null ? null : dateOf(clock.dayAt(goodUntil) - 1),
  }));
}

/** How it stood at the end of a day. */
function standingOn(date: string, holding: Holding) {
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

function movementsOf({ fromDate, toDate }: Subject, holdings: Holding[]) {
  const before = holdings.map((each) => standingOn(dayBefore(fromDate), each));
  const after = holdings.map((each) => standingOn(toDate, each));
  const [opening, closing] = [sumOf(before, 'owed'), sumOf(after, 'owed')];
  const issued = sumOf(after, 'issued') - sumOf(before, 'issued');
  const used = sumOf(before, 'used') - sumOf(after, 'used');
  return { opening, issued, used, lapsed: closing - opening - issued - used, closing };
}

/** Leaves out what was over and done with before the range. */
const stillOf = ({ fromDate }: Subject, holdings: Holding[], eve = dayBefore(fromDate)) =>
  holdings.filter((each) => {
    const { owed, usesLeft } = standingOn(eve, each);
    return owed + usesLeft > 0 || each.firstDate > eve || each.used.some(({ date }) => date > eve);
  });

export async function stillOwed(subject: Subject): Promise<Contents> {
  const { periods, toDate } = subject;
  const kinds = [
    stillOf(subject, await giftCardsOf(subject)),
    stillOf(subject, await packagesOf(subject)),
  ] as const;
  const withTotal = (amounts: number[]) => [...amounts, sum(amounts)];
  const [cards, packages] = [movementsOf(subject, kinds[0]), movementsOf(subject, kinds[1])];
  const rowOf = (code: keyof typeof cards): ReportCell[] => [
    { code },
    ...withTotal([cards[code], packages[code]]),
  ];
  const held = kinds[1]
    .map((each) => ({ ...standingOn(toDate, each), name: each.name }))
    .filter(({ usesLeft }) => usesLeft > 0);

  return {
    figures: figuresOf({
      giftCards: cards.closing,
      packages: packages.closing,
      owed: cards.closing + packages.closing,
    }),
    tables: [
      {
        key: 'owedMovements',
        columns: ['item', 'giftCards', 'packages', 'owed'],
        rows: (['opening', 'issued', 'used', 'lapsed'] as const).map(rowOf),
        total: rowOf('closing'),
        charts: [],
      },
      largestFirst(
        tableOf({
          key: 'owedByPackage',
          heads: ['package'],
          groups: [...groupBy(held, ({ name }) => name)].map(([name, rows]) => [[name], rows]),
          measure: (rows) => ({ usesLeft: sumOf(rows, 'usesLeft'), owed: sumOf(rows, 'owed') }),
        }),
      ),
      {
        key: 'owedByPeriod',
        columns: ['period', 'giftCards', 'packages', 'owed'],
        rows: periods.map((period) => {
          // As a text, this is at or after every date of the period.
          const date = toDate.startsWith(period) ? toDate : `${period}-31`.slice(0, 10);
          return [
            period,
            ...withTotal(
              kinds.map((holdings) =>
                sumOf(
                  holdings.map((each) => standingOn(date, each)),
                  'owed',
                ),
              ),
            ),
          ];
        }),
        total: null,
        charts: ['owed'],
      },
    ],
  };
}
