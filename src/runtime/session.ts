import * as v from 'valibot';
import { createStore, type StoreApi } from 'zustand';
import { KEY_PREFIX, readStored, writeStored } from './storage';
import { forgetClient } from './store';

const signIn = v.object({
  token: v.string(),
  clientId: v.string(),
  /** False until a new client has given their name and phone. */
  complete: v.boolean(),
  isAffiliate: v.optional(v.boolean()),
  /** A sign-out that is announced after this instant ends it. */
  since: v.optional(v.number()),
  /** The client has asked to stay signed in on this device. */
  stays: v.optional(v.boolean()),
});

type SignIn = v.InferOutput<typeof signIn>;

interface SessionState {
  signIn: SignIn | null;
  /** Whose sign-in the server stopped accepting, until somebody signs in again. */
  expiredClientId?: string | undefined;
  /** It was ended on purpose, from another device. */
  wasRevoked?: boolean;
  /** The client has been told of that. */
  isLapseKnown?: boolean;
  /** How many screens are asking for a sign-in. */
  askers: number;
  /** Counts sign-outs. Screens are keyed by it, so nothing of one client outlives them. */
  epoch: number;
}

export type Session = StoreApi<SessionState>;

const sessions = new Map<string, Session>();

export const createSession = (start?: Partial<SessionState>) =>
  createStore<SessionState>(() => ({ signIn: null, askers: 0, epoch: 0, ...start }));

/** The one sign-in that this tab has with a server. */
export function sessionFor(api: string): Session {
  const known = sessions.get(api);
  if (known) return known;

  const [key, lapseKey] = [`:sign-in:${api}`, `:lapsed:${api}`];
  const session = createSession({
    signIn: readStored('sessionStorage', key, signIn) ?? readStored('localStorage', key, signIn) ?? null,
    expiredClientId: readStored('sessionStorage', lapseKey, v.string()),
    isLapseKnown: true,
  });
  session.subscribe((state, before) => {
    if (state.epoch !== before.epoch) forgetClient(api);
    writeStored('sessionStorage', lapseKey, state.expiredClientId ?? null);
    if (state.signIn === before.signIn) return;
    writeStored('sessionStorage', key, state.signIn);
    if (state.signIn?.stays || before.signIn?.stays)
      writeStored('localStorage', key, state.signIn?.stays ? state.signIn : null);
  });
  // The frames of a tab's isolated elements have one sessionStorage, and so sign in together.
  addEventListener('storage', ({ key: changed, newValue }) => {
    const shared = changed === KEY_PREFIX + key && newValue && readStored('sessionStorage', key, signIn);
    if (shared) beginSession(session, shared);
  });
  sessions.set(api, session);
  return session;
}

export function beginSession(session: Session, signIn: SignIn): void {
  const { signIn: current, expiredClientId = current?.complete && current.clientId } = session.getState();
  if (expiredClientId && expiredClientId !== signIn.clientId) endSession(session);
  session.setState({ signIn, expiredClientId: undefined });
}

/** Keeps the draft, so that the same client can sign in again and carry on. */
export function expireSession(session: Session, expired: SignIn, wasRevoked = false): void {
  if (session.getState().signIn?.token !== expired.token) return;
  session.setState({ signIn: null, expiredClientId: expired.clientId, wasRevoked, isLapseKnown: false });
}

export function endSession(session: Session): void {
  session.setState(({ epoch }) => ({ signIn: null, expiredClientId: undefined, epoch: epoch + 1 }));
}
