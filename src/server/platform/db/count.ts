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

/** One page of a query that selects and orders, and how many rows it finds in all. */
export async function pageOf<Tables, From extends keyof Tables, Row>(
  query: SelectQueryBuilder<Tables, From, Row>,
  page: number,
  pageSize = 20,
) {
  const rows = await query
    .limit(pageSize)
    .offset((page - 1) * pageSize)
    .execute();
  return { rows, total: await countOf(query.clearSelect().clearOrderBy()), pageSize };
}

/** How far to count for a list that grows with the years: ten pages past this one. */
export const countLimit = (page: number, pageSize: number): number => (page + 10) * pageSize;

/** A count that stopped at `most + 1`, as a reply gives it. */
export const totalUpTo = (most: number, count: number) => ({
  total: Math.min(count, most),
  hasMore: count > most,
});
