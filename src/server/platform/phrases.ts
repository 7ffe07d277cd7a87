/** "1 row", "1,200 rows". */
export const counted = (count: number, noun: string): string =>
  `${count.toLocaleString('en-US')} ${noun}${count === 1 ? '' : 's'}`;

const MOST_NAMED = 10;

/** The first few of a list, and how many more there are. */
export function someOf<T>(items: readonly T[], nameOf: (item: T) => string, total = items.length): string {
  const more = total - MOST_NAMED;
  return items.slice(0, MOST_NAMED).map(nameOf).join(', ') + (more > 0 ? ` and ${more} more` : '');
}

export const oneLine = (text: string): string => text.replace(/\s+/g, ' ');
