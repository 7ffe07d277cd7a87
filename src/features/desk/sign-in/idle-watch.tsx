import { useEffect, useEffectEvent, useState } from 'react';
import { getDeskSession, staySignedIn } from '../../../contract/desk/sign-in';
import { useSession } from '../../../runtime/context';
import { expireSession } from '../../../runtime/session';
import { useShellText } from '../../../runtime/shell-text';
import { refresh } from '../../../runtime/use-query';
import { useSend } from '../../../runtime/use-send';
import { FormDialog } from '../../../ui/form-dialog';
import { useText } from '../text';
import { useSignOut } from './use-sign-out';

const REPORT_EVERY = 60_000;
const WARNING = 120_000;

/** Tells the server of activity, warns before an idle sign-in lapses, and clears the screen when it does. */
export function IdleWatch({ secondsLeft }: { readonly secondsLeft: number }) {
  const t = useText();
  const shell = useShellText();
  const send = useSend();
  const session = useSession();
  const signOut = useSignOut();
  const [warns, setWarns] = useState(false);

  function stay() {
    setWarns(false);
    send(staySignedIn, {}).then(
      () => refresh(getDeskSession),
      () => {},
    );
  }

  const report = useEffectEvent(stay);
  useEffect(() => {
    if (warns) return;
    const listening = new AbortController();
    let reportedAt = 0;
    function onActivity() {
      if (Date.now() - reportedAt < REPORT_EVERY) return;
      reportedAt = Date.now();
      report();
    }
    for (const type of ['pointerdown', 'keydown'])
      addEventListener(type, onActivity, { capture: true, signal: listening.signal });
    return () => listening.abort();
  }, [warns]);

  // The screen clears by this clock too, so that a client's record does not stay up while the network is down.
  useEffect(() => {
    const { signIn } = session.getState();
    const timers = [
      setTimeout(setWarns, secondsLeft * 1000 - WARNING, true),
      setTimeout(() => signIn && expireSession(session, signIn), secondsLeft * 1000),
    ];
    return () => timers.forEach(clearTimeout);
  }, [secondsLeft, session]);

  return (
    warns && (
      <FormDialog
        title={t('idle.title')}
        action={t('idle.stay')}
        dismiss={shell('logout')}
        onSubmit={stay}
        onClose={stay}
        onDismiss={signOut}
      >
        <p>{t('idle.text')}</p>
      </FormDialog>
    )
  );
}
