import type { ReportCell } from '../../../contract/desk/report-shapes';
import { sum } from '../../../domain/pricing/cents';
import { dateOf, dayOf } from '../../../domain/time';
import { giftCardsOf, type Holding, packagesOf, standingOn } from './holdings';
import { type Contents, figuresOf, groupBy, largestFirst, type Subject, sumOf, tableOf } from './subject';

const dayBefore = (date: string) => dateOf(dayOf(date) - 1);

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

/** What is owed on each date of the range. Most balances rest all through it, and are worked out once. */
function owedWithin({ fromDate, toDate }: Subject, holdings: Holding[]) {
  const changes = ({ firstDate, lastDate, sold, used }: Holding) =>
    [firstDate, lastDate, ...[...sold, ...used].map(({ date }) => date)].some(
      (date) => date && date >= fromDate && date <= toDate,
    );
  const owedOn = (date: string, some: Holding[]) => sum(some.map((each) => standingOn(date, each).owed));
  const changing = holdings.filter(changes);
  const resting = owedOn(fromDate, holdings) - owedOn(fromDate, changing);
  return (date: string) => resting + owedOn(date, changing);
}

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
  const owedOn = kinds.map((holdings) => owedWithin(subject, holdings));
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
          return [period, ...withTotal(owedOn.map((owed) => owed(date)))];
        }),
        total: null,
        charts: ['owed'],
      },
    ],
  };
}
