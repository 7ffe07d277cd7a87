import type { ReactNode } from 'react';
import { Redirect, useLocation, useSearch } from 'wouter';
import { useStore } from 'zustand';
import { SignIn } from '../blocks/sign-in/sign-in';
import { useClientId, useSession, useWidgetState } from '../runtime/context';
import { paths } from '../runtime/paths';
import { useShellText } from '../runtime/shell-text';
import { AlertScreen } from '../ui/alert-screen';

/** Says that the client has to sign in, and afterwards leads to `then`. */
export function Unauthorized({ then }: { readonly then: string }) {
  const t = useShellText();
  const [, navigate] = useLocation();
  return (
    <AlertScreen
      title={t('unauthorized.title')}
      text={t('unauthorized.text')}
      action={t('login')}
      onAction={() => navigate(`${paths.login}?then=${encodeURIComponent(then)}`, { replace: true })}
    />
  );
}

/** Shows its screen to a client who is signed in, and asks anyone else to be. */
export function ForClients({ children }: { readonly children: ReactNode }) {
  const [path] = useLocation();
  const search = useSearch();
  const expired = useStore(useSession(), (session) => !!session.expiredClientId);
  if (useClientId()) return children;
  return expired ? <Unauthorized then={`${path}?${search}`} /> : <SignIn />;
}

export function SignInRoute({ isNew }: { readonly isNew?: boolean }) {
  const [, navigate] = useLocation();
  const asked = new URLSearchParams(useSearch()).get('then');
  const isBooking = useWidgetState(({ draft }) => draft.lines.length > 0);
  const usual = isBooking || isNew ? paths.home : paths.appointments;

  if (useClientId()) return <Redirect to={asked?.startsWith(paths.home) ? asked : usual} replace />;
  return <SignIn isNew={isNew} onBack={() => navigate(paths.home)} />;
}
