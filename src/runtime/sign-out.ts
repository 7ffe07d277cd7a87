import type { Host } from './host';
import { endSession, sessionFor } from './session';

type Server = Pick<Host, 'api' | 'code'>;

/** Tells the server that the sign-in is over. If that fails, its token is gone from this tab anyway. */
function revoke({ api, code }: Server): void {
  const { signIn } = sessionFor(api).getState();
  if (signIn) import('./revoke').then((module) => module.revoke({ api, code, signIn })).catch(() => {});
}

export function signOut(server: Server): void {
  revoke(server);
  endSession(sessionFor(server.api));
}

/** Drops a sign-up that was not finished, and keeps the booking that it was for. */
export function abandonSignUp(server: Server): void {
  revoke(server);
  sessionFor(server.api).setState({ signIn: null });
}
