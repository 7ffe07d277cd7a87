import { useEffect } from 'react';
import { useHost, useSession, useSignIn, useWidgetState, useWidgetStore } from '../../runtime/context';
import { changeEntries } from '../../runtime/store';
import { useTyped } from '../../runtime/use-typed';
import { CodeScreen } from './code-screen';
import { DetailsScreen } from './details-screen';
import { EmailScreen } from './email-screen';
import type { CodePurpose } from './use-mail-code';

interface SignInProps {
  /** Opens on signing up, which asks for no password. */
  readonly isNew?: boolean | undefined;
  /** Says why the client is being asked. */
  readonly lead?: string | undefined;
  readonly onBack?: (() => void) | undefined;
}

/** Signs a client in or up. Whoever shows it learns from the session when that is done. */
export function SignIn({ isNew, lead, onBack }: SignInProps) {
  const session = useSession();
  const { prefill } = useHost();
  const signIn = useSignIn();
  const store = useWidgetStore();
  const { typed, keep } = useTyped('email');
  const awaited = useWidgetState(({ entries }) => entries.awaitedCode);
  const setAwaited = (awaitedCode: CodePurpose | undefined) => changeEntries(store, { awaitedCode });
  const email = typed.email ?? prefill.email ?? '';

  useEffect(() => {
    const count = (change: number) => session.setState(({ askers }) => ({ askers: askers + change }));
    count(1);
    return () => count(-1);
  }, [session]);

  if (signIn?.complete === false) return <DetailsScreen isAffiliate={!!signIn.isAffiliate} />;
  if (awaited) return <CodeScreen email={email} purpose={awaited} onBack={() => setAwaited(undefined)} />;
  return (
    <EmailScreen
      {...{ isNew, lead, email, onBack }}
      onCodeSent={(address, purpose) => {
        keep({ email: address });
        setAwaited(purpose);
      }}
    />
  );
}
