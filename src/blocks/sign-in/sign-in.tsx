import { useState } from 'react';
import { useStore } from 'zustand';
import { useSession } from '../../runtime/context';
import { CodeScreen } from './code-screen';
import { DetailsScreen } from './details-screen';
import { EmailScreen } from './email-screen';

interface SignInProps {
  /** Opens on signing up, which asks for no password. */
  readonly isNew?: boolean | undefined;
  /** Says why the client is being asked. */
  readonly lead?: string | undefined;
  readonly onBack?: (() => void) | undefined;
}

/** Signs a client in or up. Whoever shows it learns from the session when that is done. */
export function SignIn({ isNew, lead, onBack }: SignInProps) {
  const unfinished = useStore(useSession(), ({ signIn }) => signIn?.complete === false);
  const [email, setEmail] = useState('');
  const [codeSent, setCodeSent] = useState(false);

  if (unfinished) return <DetailsScreen />;
  if (codeSent) return <CodeScreen email={email} onBack={() => setCodeSent(false)} />;
  return (
    <EmailScreen
      {...{ isNew, lead, email, onBack }}
      onCodeSent={(address) => {
        setEmail(address);
        setCodeSent(true);
      }}
    />
  );
}
