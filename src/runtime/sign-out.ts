import type { Host } from './host';
import { endSession, sessionFor } from './session';
import { announceSignOut, followSignOuts, lastSignOut, sinceSignOut } from './sign-out-news';

type Server = Pick<Host, 'api' | 'code'>;

/** Tells the server that the sign-in is over. If that fails, its token is gone from this tab anyway. */
function revoke({ api, code }: Server): void {
  const { signIn } = sessionFor(api).getState();
  if (signIn) import('./revoke').then((module) => module.revoke({ api, code, signIn })).catch(() => {});
}

function signOutHere(server: Server): void {
  revoke(server);
  endSession(sessionFor(server.api));
}

/** Signs out of every element, frame and tab that can be reached. */
export function signOut(server: Server): void {
  const since = sessionFor(server.api).getState().signIn?.since ?? 0;
  signOutHere(server);
  announceSignOut(server.api, Math.max(since, sinceSignOut(server.api)) + 1);
}

const followed = new Set<string>();

/**
 * Ends this tab's sign-in when the client signs out elsewhere, or has done so while it was away. A tab with no sign-in
 * may hold their address all the same.
 */
export function joinSignOuts(server: Server): void {
  const { api } = server;
  if (followed.has(api)) return;
  followed.add(api);
  let known = lastSignOut(api);
  followSignOuts(api, (at) => {
    const { signIn } = sessionFor(api).getState();
    if (at > (signIn ? (signIn.since ?? 0) : known)) signOutHere(server);
    known = at;
  });
}

/** Drops a sign-up that was not finished, and keeps the booking that it was for. */
export function abandonSignUp(server: Server): void {
  revoke(server);
  sessionFor(server.api).setState({ signIn: null });
}
