import { sql } from 'kysely';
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

/** Those ids if they are few, or else undefined. */
export async function fewThatMayHave(searcher: Searcher, searched: Searched, words: string[]) {
  const trigrams = words.flatMap(trigramsOf);
  if (trigrams.length === 0) return undefined;
  const { rows: latest } = await sql<{ words: string }>`
    select words from ${sql.table(`search_${searched}`)} order by place desc limit ${SAMPLE.size}`.execute(
    searcher.db,
  );
  const areCommon = (parts: string[]) =>
    latest.filter((row) => parts.every((part) => row.words.includes(part))).length >= SAMPLE.common;
  if (areCommon(words)) return undefined;

  // The index has a long list for each part of "@gmail.com", and those would narrow little.
  const rare = trigrams.filter((each) => !areCommon([each]));
  const query = mayHave(searcher, searched, rare.length > 0 ? rare : trigrams);
  const { rows } = await sql<{ id: string }>`${query} limit ${FEW + 1}`.execute(searcher.db);
  return rows.length > FEW ? undefined : rows.map(({ id }) => id);
}

/**
 * FTS5 only marks what is deleted, so an erased name could be pieced together until this rewrites the index. Its
 * `secure-delete` option would spare that, but in SQLite 3.45 leaves an index that fails its own integrity check.
 */
export async function purgeSearchIndex({ db, engine }: Searcher): Promise<void> {
  if (engine !== 'sqlite') return;
  for (const index of [sql.id('search_bookings_trigrams'), sql.id('search_clients_trigrams')])
    await sql`insert into ${index} (${index}) values ('optimize')`.execute(db);
}
