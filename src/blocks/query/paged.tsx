import { type ReactNode, useState } from 'react';
import type { Call, InputOf, OutputOf } from '../../contract/call';
import { useQuery } from '../../runtime/use-query';
import { Spoken } from '../../ui/spoken';
import { Loaded, QueryFailure } from './loaded';
import { Pager } from './pager';

interface Page {
  total: number;
  pageSize: number;
  hasMore?: boolean;
}

interface PagedProps<C extends Call> {
  /** It takes a `page`, and says how many there are in all. */
  readonly call: OutputOf<C> extends Page ? C : never;
  readonly filter?: Omit<InputOf<C>, 'page'>;
  readonly refreshInterval?: number;
  /** Of the skeleton's blocks. */
  readonly heights: readonly number[];
  /** Stands in for a list with nothing in it. */
  readonly empty: ReactNode;
  children(page: OutputOf<C>): ReactNode;
}

/** Reads a list a page at a time, with the buttons that turn the pages. */
export function Paged<C extends Call>({ call, filter, heights, empty, children, ...poll }: PagedProps<C>) {
  const [page, setPage] = useState(1);
  const query = useQuery<C>(call, { ...filter, page }, { ...poll, keepPreviousData: true });
  const paging = query.data as Page | undefined;
  return (
    <>
      <Loaded query={query} heights={heights}>
        {(found) => {
          const { total, pageSize, hasMore = false } = found as Page;
          return (
            <>
              <QueryFailure query={query} />
              {total > 0 && children(found)}
              <Pager page={page} size={pageSize} total={total} hasMore={hasMore} onPage={setPage} />
            </>
          );
        }}
      </Loaded>
      <Spoken>{paging?.total === 0 && empty}</Spoken>
    </>
  );
}
