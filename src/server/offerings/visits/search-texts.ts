import type { BookedVisit } from '../../platform/db/booking-tables';
import { searchWords } from '../../platform/search-text';

/** Both texts are kept in an index, and PostgreSQL refuses an entry of over 2,704 bytes. */
const MOST_BYTES = { visit: 1500, party: 900 };

function wordsOf(texts: string[], mostBytes: number): string {
  const words = new Set(searchWords(texts.join(' ')));
  return Buffer.from([...words].join(' ')).toString('utf8', 0, mostBytes);
}

export function searchTextOf(reference: string, { lines, providerName, facility }: BookedVisit): string {
  const services = lines.flatMap(({ name }) => (typeof name === 'string' ? name : Object.values(name)));
  return wordsOf([reference, providerName, facility?.name ?? '', ...services], MOST_BYTES.visit);
}

/** Only the desk searches by who comes. */
export const partyTextOf = (seats: { name: string }[]): string =>
  wordsOf(
    seats.map(({ name }) => name),
    MOST_BYTES.party,
  );
