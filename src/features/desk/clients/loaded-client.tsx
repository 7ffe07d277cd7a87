import type { ReactNode } from 'react';
import { Redirect } from 'wouter';
import { Loaded } from '../../../blocks/query/loaded';
import { type DeskClient, getDeskClient } from '../../../contract/desk/clients';
import { deskPaths } from '../../../contract/desk/paths';
import { useQuery } from '../../../runtime/use-query';

interface LoadedClientProps {
  readonly id: string;
  readonly heights: readonly number[];
  readonly once?: boolean;
  children(client: DeskClient): ReactNode;
}

/** A screen about the client in the address. That of a merged record leads to the one that was kept. */
export function LoadedClient({ id, heights, once = false, children }: LoadedClientProps) {
  return (
    <Loaded query={useQuery(getDeskClient, { id }, { once })} screen heights={heights}>
      {(client) =>
        client.id === id ? (
          children(client)
        ) : (
          <Redirect to={`${deskPaths.client(client.id)}?merged`} replace />
        )
      }
    </Loaded>
  );
}
