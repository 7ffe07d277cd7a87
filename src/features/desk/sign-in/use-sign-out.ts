import { signOutOfDesk } from '../../../contract/desk/sign-in';
import { useSession } from '../../../runtime/context';
import { endSession } from '../../../runtime/session';
import { useSend } from '../../../runtime/use-send';
import { forgetEdits } from '../settings/kit/stored-drafts';

export function useSignOut() {
  const send = useSend();
  const session = useSession();
  return () => {
    // If the server cannot be told, the sign-in lapses there by itself.
    send(signOutOfDesk, {}, { detached: true }).catch(() => {});
    forgetEdits();
    endSession(session);
  };
}
