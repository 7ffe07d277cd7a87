import type { Client } from '../../contract/sign-in';
import { staySignedIn } from '../../contract/sign-in';
import { useHost } from '../../runtime/context';
import { beginSession } from '../../runtime/session';
import { sinceSignOut } from '../../runtime/sign-out-news';
import { changeEntries } from '../../runtime/store';
import { useSend } from '../../runtime/use-send';

/** What is typed to sign in, which the account holds from then on. */
const SIGN_IN_FIELDS = ['email', 'firstName', 'lastName', 'phone'];

export function useBeginSession() {
  const { api, store, session } = useHost();
  const send = useSend();

  async function stay(token: string) {
    await send(staySignedIn, {}, { detached: true });
    const { signIn } = session.getState();
    if (signIn?.token === token) session.setState({ signIn: { ...signIn, stays: true } });
  }

  return ({ token, client }: { token: string; client: Client }) => {
    const { staysSignedIn } = store.getState().entries;
    const { id: clientId, firstName, isAffiliate } = client;
    const complete = firstName !== '';
    beginSession(session, { token, clientId, complete, isAffiliate, since: sinceSignOut(api) });

    const typed = Object.entries(store.getState().entries.typed ?? {});
    const rest = Object.fromEntries(typed.filter(([name]) => !SIGN_IN_FIELDS.includes(name)));
    changeEntries(store, { awaitedCode: undefined, ...((complete || isAffiliate) && { typed: rest }) });
    // If this fails, the sign-in lasts as long as the tab does.
    if (complete && staysSignedIn) stay(token).catch(() => {});
  };
}
