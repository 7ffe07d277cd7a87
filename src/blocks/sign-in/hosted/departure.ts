import * as v from 'valibot';
import { useLocation, useSearch } from 'wouter';
import type { Host } from '../../../runtime/host';
import { readStored, writeStored } from '../../../runtime/storage';

const KEY = ':hosted-sign-in';

/** What this tab must remember while the whole page is away at the provider. */
const departure = v.object({ attemptId: v.string(), secret: v.string(), element: v.string() });

export const readDeparture = () => readStored('sessionStorage', KEY, departure);

export const writeDeparture = (value: v.InferOutput<typeof departure> | null) =>
  writeStored('sessionStorage', KEY, value);

/** Tells an element from the others on its page, across a reload. */
export const nameOf = ({ element, api, code }: Host) => `${element.localName} ${api} ${code}`;

/** Where the client is. A route can name their records, so the server keeps it while they are away. */
export function usePlace() {
  const [path, navigate] = useLocation();
  const search = useSearch();
  return {
    park: () => (search ? `${path}?${search}` : path),
    resume: (route: string) => navigate(route, { replace: true }),
  };
}
