import type { SelectQueryBuilder } from 'kysely';

/** How many rows a query finds. The query must not yet select, order or limit anything. */
export async function countOf<Tables, From extends keyof Tables>(
  query: SelectQueryBuilder<Tables, From, object>,
): Promise<number> {
  const { total } = await query
    .select((eb) => eb.fn.countAll<number>().as('total'))
    .$castTo<{ total: number }>()
    .executeTakeFirstOrThrow();
  return total;
}

/** How far to count for a list that grows with the years: ten pages past this one. */
export const countLimit = (page: number, pageSize: number): number => (page + 10) * pageSize;

/** A count that stopped at `most + 1`, as a reply gives it. */
export const totalUpTo = (most: number, count: number) => ({
  total: Math.min(count, most),
  hasMore: count > most,
});
