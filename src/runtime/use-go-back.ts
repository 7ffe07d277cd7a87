import { useLocation } from 'wouter';
import type { Move } from './history';

const BACK = 'back';

/**
 * What a Back button does. Where the screen is in the browser's history it returns there, and otherwise the
 * screen takes this one's place, so that the browser's own Back never leads forward.
 */
export function useGoBack(): (to: string) => void {
  const [, navigate] = useLocation();
  return (to) => navigate(to, { replace: true, state: BACK });
}

/** The move that a call of the router's `navigate` asks for. */
export const moveOf = (options?: { replace?: boolean; state?: unknown }): Move =>
  options?.state === BACK ? 'back' : options?.replace ? 'replace' : 'push';
