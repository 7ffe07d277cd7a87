import { createContext } from 'react';
import type { DeskSession } from '../../contract/desk/sign-in';
import { useProvided } from '../../runtime/context';
import { useTimeFormat } from '../../runtime/use-time-format';

interface Desk extends DeskSession {
  /** The one that is being worked on. */
  business: DeskSession['businesses'][number];
}

export const DeskContext = createContext<Desk | null>(null);
export const useDesk = () => useProvided(DeskContext);

/** Shows instants by the clinic's clock, wherever its staff happen to be. */
export const useClinicTime = () => useTimeFormat(useDesk().business.timeZone);

/** For screens that lie open while clients book and colleagues work. */
export const POLL = { refreshInterval: 30_000 };
