import type { ComponentProps } from 'react';
import { Activity, type ReactNode } from 'react';
import { Redirect, useLocation, useSearch } from 'wouter';
import { useStore } from 'zustand';
import { loginThen } from '../../../blocks/sign-in/login-path';
import { SignIn } from '../../../blocks/sign-in/sign-in';
import { accountPaths } from '../../../contract/account-paths';
import { paths } from '../../../contract/paths';
import { useClientId, useSession, useSignIn, useWidgetState } from '../../../runtime/context';
import { useShellText } from '../../../runtime/shell-text';
import { useGoBack } from '../../../runtime/use-go-back';
import { AlertScreen } from '../../../ui/alert-screen';

/** Says that the client has to sign in, and afterwards leads to `then`. */
export function Unauthorized({ then }: { readonly then: string }) {
  const t = useShellText();
  const [, navigate] = useLocation();
  return (
    <AlertScreen
      title={t('unauthorized.title')}
      text={t('unauthorized.text')}
      action={t('login')}
      onAction={() => navigate(loginThen(then), { replace: true })}
    />
  );
}

interface GateProps extends Pick<ComponentProps<typeof SignIn>, 'lead' | 'onBack'> {
  readonly children: ReactNode;
}

function Gate({ isOpen, children, ...asking }: GateProps & { readonly isOpen: boolean }) {
  const hasExpired = useStore(useSession(), (session) => !!session.expiredClientId && !session.wasRevoked);
  return (
    <>
      {!isOpen && <SignIn {...asking} />}
      {/* Hidden and not removed, so that what was typed is still there after signing in again. */}
      {(isOpen || hasExpired) && <Activity mode={isOpen ? 'visible' : 'hidden'}>{children}</Activity>}
    </>
  );
}

/** Shows its screen to a client who is signed in, and asks anyone else to be. */
export const ForClients = (props: GateProps) => <Gate isOpen={!!useClientId()} {...props} />;

/** The same for a client or an affiliate. */
export function ForAccounts({ children }: GateProps) {
  const signIn = useSignIn();
  return <Gate isOpen={!!(signIn?.complete || signIn?.isAffiliate)}>{children}</Gate>;
}

export function SignInRoute({ isNew }: { readonly isNew?: boolean }) {
  const goBack = useGoBack();
  const signIn = useSignIn();
  const asked = new URLSearchParams(useSearch()).get('then');
  const isBooking = useWidgetState(({ draft }) => draft.lines.length > 0);
  const forClient = isBooking || isNew ? paths.home : paths.appointments;
  // An account that is both gets the client's side.
  const usual = signIn?.complete ? forClient : signIn?.isAffiliate && accountPaths.affiliateDashboard;

  if (usual) return <Redirect to={asked?.startsWith(paths.home) ? asked : usual} replace />;
  return <SignIn isNew={isNew} onBack={() => goBack(paths.home)} />;
}
