import { sql } from 'kysely';
import { contains } from '../search-text';
import type { Database } from './database';

type Searcher = Pick<Database, 'db' | 'engine'>;

/** A booking is found by its own words and its client's. */
type Searched = 'bookings' | 'clients';

/** Past this many, it is quicker to go through the records in their order until a page is full. */
const FEW = 1000;
/** What is in so many of the latest records is in too many, and PostgreSQL would gather them all to find that out. */
const SAMPLE = { size: 200, common: 20 };

/** The index and its tables are made from other tables, so a backup leaves them out. */
export const isOfSearchIndex = (table: string): boolean => /^search_(bookings|clients)/.test(table);

function trigramsOf(word: string): string[] {
  const letters = [...word];
  return letters.slice(2).map((_, at) => letters.slice(at, at + 3).join(''));
}

/**
 * A query for the ids of the records that may have all of these words, and of none that cannot. The caller checks
 * them. It is undefined if no word has the three characters that the index needs.
 */
export function mayHave({ engine }: Searcher, searched: Searched, words: string[]) {
  const trigrams = [...new Set(words.flatMap(trigramsOf))];
  if (trigrams.length === 0) return undefined;
  const [texts, index] = [sql.table(`search_${searched}`), sql.table(`search_${searched}_trigrams`)];
  if (engine === 'postgres')
    return sql<{
      id: string;
    }>`select id from ${texts} where trigrams_of(words) collate "C" @> ${trigrams}::text[]`;
  const all = trigrams.map((each) => `"${each.replaceAll('"', '""')}"`).join(' ');
  return sql<{
    id: string;
  }>`select id from ${index}(${all}) as found cross join ${texts} on place = found.rowid`;
}

async function isCommon({ db }: Searcher, searched: Searched, words: string[]): Promise<boolean> {
  const { rows } = await sql<{ count: number }>`
    select count(*) as count
    from (select words from ${sql.table(`search_${searched}`)} order by place desc limit ${SAMPLE.size}) as latest
    where ${sql.join(
      words.map((word) => contains(sql`words`, word)),
      sql` and `,
    )}`.execute(db);
  return (rows[0]?.count ?? 0) >= SAMPLE.common;
}

/** Those ids if they are few, or else undefined. */
export async function fewThatMayHave(searcher: Searcher, searched: Searched, words: string[]) {
  const query = mayHave(searcher, searched, words);
  if (!query || (await isCommon(searcher, searched, words))) return undefined;
  const { rows } = await sql<{ id: string }>`${query} limit ${FEW + 1}`.execute(searcher.db);
  return rows.length > FEW ? undefined : rows.map(({ id }) => id);
}
